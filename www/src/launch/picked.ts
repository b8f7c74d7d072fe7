// Games whose start or opponent is picked for the player.

import { againstRival, asMatch, startTableFor } from "../engine/deferred";
import type { Setup, StartTable } from "../engine/types";
import { ratings } from "../storage/progress";
import { later, useLater } from "../text";
import { button, h } from "../ui/dom";
import { go } from "../ui/router";
import { sheet } from "../ui/sheet";
import { fetchPart } from "../ui/toast";

/** What is picked afresh for a game. */
export interface Picks {
  /** A mid-game start, to be played from both sides. */
  match: boolean;
  /** An opponent at the player's level. */
  rival: boolean;
}

/** A rated match that is unfinished, and the two ways to be done with it. */
export interface OpenMatch {
  address: string;
  resign(): Promise<void>;
}

const STARTS: Record<StartTable, () => Promise<{ default: string }>> = {
  standard: () => import("../../../src/starts/standard.txt?raw"),
  double: () => import("../../../src/starts/double.txt?raw"),
  diagonal: () => import("../../../src/starts/diagonal.txt?raw"),
  standard9: () => import("../../../src/starts/standard9.txt?raw"),
};

export const matchFrom = async (setup: Setup): Promise<Setup> =>
  asMatch(setup, (await STARTS[startTableFor(setup)]()).default);

/** Rated matches are played one at a time, so that none is lost without the player's word. */
export async function startPicked(
  setup: Setup,
  picks: Picks,
  start: (setup: Setup) => void,
  openMatch: (id: string) => OpenMatch,
): Promise<void> {
  const [chosen, history] = await Promise.all([
    picks.match ? matchFrom(setup) : setup,
    picks.rival ? ratings() : undefined,
  ]);
  if (!history) return start(chosen);
  if (!history.open || !picks.match) return start(againstRival(chosen, history.nextOpponent));
  await useLater();
  const [{ address, resign }, words] = [openMatch(history.open), later.rated];
  // Two devices may each have begun one. To ask again about the other would look as if nothing had happened.
  const startAnew = (): unknown =>
    fetchPart(async () => {
      await resign();
      start(againstRival(chosen, (await ratings()).nextOpponent));
    });
  sheet(words.openTitle, (close) => [
    h("p", {}, words.open),
    h(
      "div",
      { class: "buttons" },
      button(words.goOn, () => go(address), "primary"),
      button(words.resignIt, () => [close(), startAnew()]),
    ),
  ]);
}
