// The details and figures of a game, which Home and the first moves do without.

import { match, variant } from "../engine/match";
import { boardOf } from "../engine/play";
import { rivalOf } from "../engine/setup";
import type { Aids, BoardView, PlayerRating, Setup } from "../engine/types";
import { listed, t } from "../text";
import { boardDetails } from "./games";

/** How many squares a side of Jintori ends with if it leads by `lead`, and how many the other side does. */
export function squaresAt({ scores: [blue = 0, red = 0], open }: BoardView, lead: number): [number, number] {
  const own = Math.round((blue + red + open + lead) / 2);
  return [own, blue + red + open - own];
}

/** What a lead comes to, as messages choose by it. "other" is a draw. */
export const outlookOf = (lead: number): "win" | "loss" | "other" =>
  lead > 0 ? "win" : lead < 0 ? "loss" : "other";

/** The par of a challenge or a stage, as the squares that the player can end with. */
export function parOf(setup: Setup | null): number | undefined {
  const [kind, start] = [setup?.kind, variant(setup?.board, "fixed")];
  const lead = (variant(kind, "challenge") ?? variant(kind, "stage"))?.par;
  return start && lead !== undefined
    ? squaresAt(boardOf(start), lead)[0]
    : variant(kind, "sentChallenge")?.squares;
}

/** The choices that tell one game of a kind from another. */
export function gameDetails(setup: Setup): string[] {
  const { kind, board, players, transport } = setup;
  const details = (): string[] => boardDetails(board);
  const par = (): string[] => [t.challenge.par({ squares: parOf(setup) ?? 0 })];
  const level = players[1]?.cpu;
  const who = variant(board, "territories")
    ? t.seats({ seats: players.length })
    : rivalOf(setup)
      ? t.rival
      : level
        ? t.cpus[level]
        : t.home.twoPlayers;
  const withWho = (): string[] => [who, ...details()];
  return match(kind, {
    casual: transport === "local" ? withWho : details,
    rated: withWho,
    daily: withWho,
    challenge: par,
    stage: par,
    hostMatch: details,
    retry: details,
    rematch: details,
    custom: details,
    sentChallenge: details,
  });
}

/** A rating says how sure it is. */
export const ratingText = ({ rating, provisional }: Pick<PlayerRating, "rating" | "provisional">): string =>
  provisional ? t.about({ rating }) : String(rating);

export function aidsUsed(aids: Aids): string | false {
  const used = (["hint", "overlay", "undo"] as const).filter((aid) => aids[aid]);
  return used.length > 0 && t.result.used({ aids: listed(used.map((aid) => t.result.aids[aid])) });
}
