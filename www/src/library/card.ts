// A game in a list.

import { diagram } from "../board/picture";
import { variant } from "../engine/match";
import { boardOf, today } from "../engine/play";
import { isMatch } from "../engine/setup";
import type { Ending, GameSummary } from "../engine/types";
import { FULL_DATE, formatDate } from "../labels/dates";
import { parOf } from "../labels/details";
import { gameTitle } from "../labels/games";
import { endedEarly, seatName, whoAre } from "../labels/seats";
import { gameAddress } from "../launch/addresses";
import { crest } from "../players/crest";
import { later, listed, scoreText, sentences, t } from "../text";
import { button, h } from "../ui/dom";
import { iconButton } from "../ui/icons";
import { go } from "../ui/router";
import { starRow } from "../ui/stars";
import { type Deletion, openActions } from "./actions";

const unseen = new WeakMap<Element, GameSummary>();

/** Boards are drawn as they come near the screen. */
const nearScreen = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      const game = unseen.get(target);
      nearScreen.unobserve(target);
      if (!game) continue;
      const view = { ...boardOf(game.record), recent: [] };
      target.prepend(diagram({ view, colours: game.players.map(({ colour }) => colour) }));
    }
  },
  { rootMargin: "100px" },
);

function opponents(game: GameSummary): string {
  const { players, ownSeat } = game;
  const others = players.flatMap((_, seat) => (seat === ownSeat ? [] : [seatName(game, seat)]));
  if (others.length === 0) return later.games.solo;
  return ownSeat === null
    ? listed(others)
    : later.games.against({ names: listed(others), several: others.length > 1 });
}

/** A challenge is played for its par, and not to win. */
const challengePar = ({ setup }: GameSummary): number | undefined =>
  variant(setup.kind, "stage") ? undefined : parOf(setup);

/** Who won and how, as the result screen said it. */
function verdict(game: GameSummary, ending: Ending): string {
  const [{ scores, ownSeat, winners, result }, words] = [game, later.games];
  const [par, own] = [challengePar(game), scores[ownSeat ?? 0] ?? 0];
  const won = whoAre(game, winners);
  if (game.isCalledOff) return later.live.calledOff({ match: isMatch(game.setup) });
  if ("seat" in ending)
    return ending.seat === ownSeat
      ? ending.kind === "timeout"
        ? later.clocks.lostOnTime
        : words.resigned
      : sentences([endedEarly(game, ending), result ? words.results[result] : words.winners(won)]);
  if (par !== undefined) return later.daily.shortOfPar({ squares: Math.max(par - own, 0) });
  if (game.isForfeited) return words.forfeited;
  if (scores.length === 1) return "";
  if (ownSeat !== null)
    return words.results[winners.includes(ownSeat) ? (winners.length > 1 ? "drawn" : "won") : "lost"];
  return winners.length === scores.length ? words.results.drawn : words.winners(won);
}

function standing(game: GameSummary): string {
  const [{ ending, scores, ownSeat, awaitsPerson, category, server }, words] = [game, later.games];
  const ownFirst =
    ownSeat === null ? scores : [scores[ownSeat] ?? 0, ...scores.filter((_, seat) => seat !== ownSeat)];
  const score = scoreText(ownFirst);
  if (ending) return [verdict(game, ending), ending.kind === "counted" && score].filter(Boolean).join(" ");
  if (server === "gone") return words.gone({ score });
  return category === "link" ? (awaitsPerson ? words.yourMove : words.theirMove)({ score }) : score;
}

/** With `onDelete`, it has a menu. */
export function gameCard(
  game: GameSummary,
  signal: AbortSignal,
  onDelete?: (deletion: Deletion) => void,
): HTMLElement {
  const picture = h("span", { class: "thumbnail" });
  const result = challengePar(game) === undefined ? game.result : null;
  const rival = game.players.find((player) => player.cpu);
  if (rival)
    picture.append(crest(rival, result === "won" ? "troubled" : result === "lost" ? "pleased" : "calm"));
  unseen.set(picture, game);
  nearScreen.observe(picture);
  signal.addEventListener("abort", () => nearScreen.unobserve(picture));
  const title = opponents(game);
  const date = formatDate(game.date, game.date.startsWith(today().slice(0, 4)) ? undefined : FULL_DATE);
  const kind =
    game.category === "daily"
      ? t.daily[variant(game.setup.kind, "daily") ? "board" : "challenge"]
      : gameTitle(game.setup);
  const words = h(
    "span",
    { class: "about" },
    h("b", {}, title),
    " ",
    h(
      "span",
      { class: result ?? (game.category === "link" && game.awaitsPerson && "your-move") },
      standing(game),
    ),
    game.stars > 0 && starRow(game.stars),
    " ",
    h(
      "span",
      { class: "note" },
      [kind, game.isPractice && later.games.practice, game.isUnsent && later.games.unsent, date]
        .filter(Boolean)
        .join(" · "),
    ),
  );
  return h(
    "li",
    { "data-game": game.id },
    button([picture, words], () => go(gameAddress(game.id))),
    onDelete && iconButton("more", t.game.more, () => openActions(game, title, onDelete, signal)),
  );
}
