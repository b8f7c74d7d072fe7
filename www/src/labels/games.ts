// What the page calls games.

import { match, variant } from "../engine/match";
import { boardOf } from "../engine/play";
import { isMatch } from "../engine/setup";
import type { BoardSetup, BoardView, Position, Setup } from "../engine/types";
import { t } from "../text";
import { formatDate } from "./dates";

export const gameName = ({ game }: BoardView): string =>
  game.kind === "jintori" ? t.title : t.territories.name;

/** The last host's match is the finale. */
export const hostMatchTitle = (number: number): string =>
  number === t.hosts.length ? t.journey.finale : t.journey.match({ host: t.hosts[number - 1] ?? "" });

export function gameTitle(setup: Setup): string {
  const { kind, board, transport } = setup;
  const byKind = (): string =>
    match(kind, {
      casual: () => (variant(board, "territories") ? t.territories.name : isMatch(setup) ? t.match : t.title),
      rated: () => (isMatch(setup) ? t.ratedMatch : t.title),
      daily: ({ date }) => t.daily.titled({ date: formatDate(date) }),
      challenge: ({ date }) => t.challenge.titled({ date: formatDate(date) }),
      stage: ({ number }) => t.journey.stage({ number }),
      hostMatch: ({ number }) => hostMatchTitle(number),
      retry: () => t.retry,
      rematch: () => t.rematch,
      custom: () => t.custom,
      sentChallenge: () => t.custom,
    });
  return match(transport, {
    local: byKind,
    link: () => (isMatch(setup) ? t.links.matchByLink : t.links.byLink),
    live: () => (isMatch(setup) ? t.links.liveMatch : t.links.live),
  });
}

function positionDetails(start: Position): string[] {
  const view = boardOf(start);
  return [
    `${view.width}×${view.height}`,
    view.game.kind === "jintori" ? t.rules[view.game.rules] : gameName(view),
  ];
}

export const boardDetails = (board: BoardSetup): string[] =>
  match(board, {
    corners: ({ size, rules }) => [t.size({ side: size }), t.rules[rules]],
    midGame: ({ opening }) => positionDetails(opening.start),
    territories: ({ size }) => [t.size({ side: size })],
    fixed: positionDetails,
  });
