// How any feature leads to a game.

import { library } from "../engine/play";
import type { Dealt, Found, Sequel, Setup } from "../engine/types";
import { archivedGame } from "../storage/games";
import { t } from "../text";
import { deadEnd } from "../ui/frame";
import type { MenuItem } from "../ui/menu";
import { go, type Query, type Screen, withQuery } from "../ui/router";

/** The archive can't hold this one yet, so its screen need not wait for an answer. */
let justDealt: string | undefined;

export const gameAddress = (id: string): string => `/game/${id}`;

/** Nothing is kept of a game until someone moves, so its address holds the deal. */
function dealAddress({ id, code }: Dealt): string {
  justDealt = id;
  return `${gameAddress(id)}?deal=${code}`;
}

/** With `byLink`, the second of two people is on another device. */
export function startGame(setup: Setup, byLink = false): void {
  go(dealAddress(library.deal(setup, byLink)));
}

/** Starts a game that follows from the open one. With `replace`, Back skips the screen that is left. */
export function startSequel(sequel: Sequel, replace: boolean): void {
  const { setup } = library.view();
  const again = sequel === "again" || sequel === "sameBoard";
  go(
    again && dateOf(setup) ? dailyAddress(setup, { again: 1 }) : dealAddress(library.dealSequel(sequel)),
    replace,
  );
}

/** The date of a daily game, and nothing for any other. */
export function dateOf(setup: Setup | null): string | undefined {
  if (setup && "daily" in setup) return setup.daily.date;
  return setup && "challenge" in setup ? setup.challenge.date : undefined;
}

/** The address of exactly this daily game. */
export function dailyAddress(setup: Setup, query: Query = {}): string {
  if (!("daily" in setup)) return withQuery(`/daily/${dateOf(setup)}/challenge`, query);
  const { date, ...board } = setup.daily;
  return withQuery(`/daily/${date}/board`, { ...board, ...query });
}

export interface FoundGame extends Found {
  /** Makes it the tab's open game. That is a step of its own, as the screen still shown may be playing another. */
  open(): void;
}

export async function findGame(id: string, deal = ""): Promise<FoundGame | undefined> {
  const archived = id === justDealt ? [] : await archivedGame(id);
  justDealt = undefined;
  const found = library.find(id, archived, deal);
  // Local storage may pass the game on to the archive before it is opened.
  return found && { ...found, open: () => library.open(id, deal ? archived : [found.row], deal) };
}

export const noSuchGame = (): Screen => deadEnd(t.lost.game, t.lost.aboutGame);

/** The ways to play the open game's board again. */
export function rematchItems(players: number, replace: boolean): MenuItem[] {
  const same = { label: t.result.sameBoard, act: () => startSequel("sameBoard", replace) };
  const swapped = { label: t.result.swappedSides, act: () => startSequel("swappedSides", replace) };
  return players > 1 ? [same, swapped] : [same];
}
