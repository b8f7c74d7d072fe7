// What the screens ask of the library.

import { dayStatus, library, limits, summaries, today } from "../engine/play";
import type { DayStatus, Filter, GameSummary, Row, Streak } from "../engine/types";
import * as archive from "./archive";
import { sync } from "./sync";

async function rowsUnder(prefix: string): Promise<Row[]> {
  await sync();
  return archive.readable(await archive.range(prefix));
}

/** The archive's copy of a game, if it has one. */
export async function archivedGame(id: string): Promise<Row[]> {
  const key = library.gameKey(id);
  return archive.readable((await archive.range(key, "", 1)).filter((row) => row.key === key));
}

/** The latest `limit` games of a list, newest first. */
export async function listGames(filter: Filter, limit: number): Promise<GameSummary[]> {
  await sync();
  const rows = await archive.readable(await archive.latest(library.listTag(filter), limit));
  return summaries(rows, filter)
    .sort((a, b) => b.time - a.time)
    .slice(0, limit);
}

export async function hasGames(): Promise<boolean> {
  await sync();
  const latest = (over: boolean): Promise<Row[]> =>
    archive.latest(library.listTag({ over, category: null, result: null }), 1);
  return (await Promise.all([latest(false), latest(true)])).flat().length > 0;
}

export const countWins = (): Promise<number> =>
  archive.count(library.listTag({ over: true, category: null, result: "won" }));

/** How many games with friends wait for the player's move. */
export async function countTurns(): Promise<number> {
  const games = await listGames({ over: false, category: "link", result: null }, limits().localUnfinished);
  return games.filter((game) => game.awaitsPerson).length;
}

/** The player's own games of a date. */
export const gamesOn = (date: string): Promise<Row[]> => rowsUnder(library.key(`game.${date}`));

/** Those, and their friends' results. */
export async function rowsOn(date: string): Promise<Row[]> {
  return [...(await gamesOn(date)), ...(await rowsUnder(library.key(`friend.${date}`)))];
}

export const statusOn = async (date: string): Promise<DayStatus> => dayStatus(await gamesOn(date));

/** The keys of the finished daily games or, with `inTime`, of those that keep their day. */
export async function dailyKeys(inTime: boolean): Promise<string[]> {
  await sync();
  return archive.keysTagged(library.dailyTag(inTime));
}

export function dateInKey(key: string): string {
  const start = key.indexOf(".game.") + ".game.".length;
  return key.slice(start, start + "YYYY-MM-DD".length);
}

export async function streak(): Promise<Streak> {
  return library.streak([...new Set((await dailyKeys(true)).map(dateInKey))]);
}

/** This player's latest `limit` tags that start with `name`. */
export async function tagsUnder(name: string, limit?: number): Promise<string[]> {
  await sync();
  return archive.tags(library.key(name), limit);
}

/** The stars of each stage of Journey, from the first to the furthest that has any. */
export async function starsByStage(): Promise<number[]> {
  const stars: number[] = [];
  for (const tag of await tagsUnder("star.")) {
    const index = Number(tag.split(".").at(-2)) - 1;
    stars[index] = (stars[index] ?? 0) + 1;
  }
  return Array.from(stars, (count) => count ?? 0);
}

/** Enough to reach past a week of those that are still to come. */
const RECENT_MISTAKES = 200;
const MISTAKES_AT_ONCE = 5;

/** The ids of the games whose mistakes are due as puzzles, the latest first. */
export async function dueMistakes(): Promise<string[]> {
  const tags = (await tagsUnder("mistake.", RECENT_MISTAKES)).reverse();
  const dated = tags.map((tag) => tag.match(/mistake\.(.{10})\.(.*)/) ?? []);
  return dated.flatMap(([, due = "", id = ""]) => (due <= today() ? [id] : [])).slice(0, MISTAKES_AT_ONCE);
}
