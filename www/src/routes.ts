// Home and the game, which are all that the first load holds. Every other address is a feature's.

import { coachTools } from "./coach/tools";
import { rivalOf } from "./engine/setup";
import { lull } from "./engine/tasks";
import type { Setup } from "./engine/types";
import { gameScreen } from "./game/screen";
import { home } from "./home/screen";
import { findGame, openGame } from "./launch/addresses";
import { probe } from "./server/probe";
import { noteChanges, onActivity } from "./storage/events";
import { library } from "./storage/library";
import { opened } from "./storage/opening";
import type { Place } from "./ui/places";
import type { Destination, Screen } from "./ui/router";

let usesFeatures = false;

function features(): Promise<typeof import("./features")> {
  usesFeatures = true;
  return import("./features");
}

function tend(): void {
  features()
    .then(({ tendInBackground }) => tendInBackground())
    .catch(console.warn);
}

let hasLookedForKeys = false;

/** Starts the work that no screen waits for, once there is any. A newcomer may be a player whose storage was erased. */
export function afterScreen(signal: AbortSignal): void {
  if (library.hasHistory() || library.players().length > 1) {
    // Fetching that code would hold up Home and the first tap. If the screen is left, the next one asks again.
    if (usesFeatures) tend();
    else lull().then(() => signal.aborted || tend());
  } else if (!hasLookedForKeys)
    probe()
      .then(async (found) => {
        if (found === "present" && (await (await import("./server/api")).keysInCookies()).length > 0) tend();
        hasLookedForKeys = found !== "unreachable";
      })
      .catch(console.warn);
}

onActivity("result", tend);
onActivity("online", tend);

/** One person's single game against a level or bots needs no feature. */
const isPlain = (setup: Setup): boolean =>
  setup.kind === "casual" &&
  setup.transport === "local" &&
  !setup.format &&
  !rivalOf(setup) &&
  setup.players.filter(({ cpu }) => !cpu).length < 2;

async function game(id: string, query: URLSearchParams): Promise<Screen> {
  const found = await findGame(id, query.get("deal") ?? "");
  if (!found) return (await import("./ui/page")).noSuchGame();
  const { setup, deleted } = found.summary;
  if (deleted) return (await features()).deletedScreen(found);
  const plugins = isPlain(setup) ? [] : await (await features()).pluginsFor(setup);
  return gameScreen(() => openGame(found), [coachTools, ...plugins], query);
}

/** The first words of the addresses under each place but Home. */
const PLACES: [Place, RegExp][] = [
  ["learn", /^\/(learn|journey|puzzles|run|help|territories\/)/],
  ["friends", /^\/(friends|group|join|live|room|day)/],
  ["you", /^\/(you|progress|games|calendar|backup|device|recover)/],
];

export const placeOf = (address: string): Place =>
  PLACES.find(([, pattern]) => pattern.test(address))?.[0] ?? "home";

/** Punctuation that a sentence has stuck to the end of a link, as it is or as a browser escapes it. */
const STUCK =
  /(?:[.,;:!?)\]}'*]|%(?:22|3E|5D|7D|C2%BB|E2%80%(?:9[9D]|A6)|E3%80%8[12DF]|EF%BC%(?:8[19C]|9F)))+$/i;

/** So much of an address's end is looked at for it. */
const STUCK_LENGTH = 40;

async function destinationOf(address: string): Promise<Destination> {
  const stuck = address.startsWith("/") && address.slice(-STUCK_LENGTH).match(STUCK)?.[0];
  if (stuck) return address.slice(0, -stuck.length);
  const [path = "", query] = address.split("?");
  if (path === "/") return home;
  await opened;
  const id = path.match(/^\/game\/([\w~.-]+)\/?$/)?.[1];
  if (id) return game(id, new URLSearchParams(query));
  return (await features()).resolveFeature(address);
}

/** A screen hears of changes once it is drawn, and is then told of any that came while its data was being read. */
export async function resolve(address: string): Promise<Destination> {
  const repeatChanges = noteChanges();
  const found = await destinationOf(address);
  if (typeof found !== "function") return found;
  return (signal) => {
    repeatChanges();
    return found(signal);
  };
}
