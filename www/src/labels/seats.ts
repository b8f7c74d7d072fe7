// What the page calls players.

import { match } from "../engine/match";
import type { Ending, Persona, Player, Seat } from "../engine/types";
import { direction, enumerated, listed, t } from "../text";
import { RIGHT_TO_LEFT } from "../text/bidi";
import { type Child, h } from "../ui/dom";

/** A game's players, and the seat of the one who is looking, if there is just one. */
export interface Seating {
  players: Player[];
  ownSeat: Seat | null;
}

/** A name of this many characters fits anywhere. */
const SHORT_NAME = 6;

/** Keeps a name from pulling the words and numbers beside it out of order, where either runs from the right. */
export const isolated = (name: string): string =>
  name && (direction === "rtl" || RIGHT_TO_LEFT.test(name)) ? `\u2068${name}\u2069` : name;

/** A typed name, as a sentence or a list may show it. */
export const personName = (name: string): string =>
  name.toLowerCase() === t.you.toLowerCase() ? t.quotedName({ name }) : isolated(name);

/** Names for a list, in which each one that has come before gets a number. */
export function toldApart(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const number = (seen.get(name.toLowerCase()) ?? 0) + 1;
    seen.set(name.toLowerCase(), number);
    return number > 1 ? t.namesake({ name, number }) : name;
  });
}

/** A stage's chapter of Journey, from 0. */
export const chapterOf = (stage: number): number => Math.floor((stage - 1) / 10);

/** The host whom a persona stands for, from 0, unless it is the rated opponent. */
export const hostOf = (persona: Persona): number | undefined =>
  match<Persona, number | undefined>(persona, {
    rated: () => undefined,
    host: chapterOf,
    matchHost: (number) => number - 1,
  });

const personaName = (persona: Persona): string => t.hosts[hostOf(persona) ?? -1] ?? t.rival;

/** A player's one name: their level or bot, the name that was typed, "You", or else their colour. */
export function seatName({ players, ownSeat }: Seating, seat: Seat): string {
  const player = players[seat];
  if (!player) return "";
  const { cpu, persona, colour, name } = player;
  if (persona) return personaName(persona);
  const twins =
    players.filter((other) => (cpu ? other.cpu === cpu : !other.cpu && other.name === name)).length > 1;
  const own = cpu ? t.cpus[cpu] : personName(name);
  if (!own) return seat === ownSeat ? t.you : t.colours[colour];
  return twins ? t.withColour({ who: own, colour: t.colours[colour] }) : own;
}

/** A sentence in which each typed name is cut short on the screen if it is long, so that the scores still show. */
export function withShortNames({ players }: Seating, sentence: string): Child[] {
  const names = players.map(({ name }) => name).filter((name) => name.length > SHORT_NAME);
  const around = (parts: Child[], name: string): Child[] =>
    parts.flatMap((part): Child[] =>
      typeof part === "string"
        ? part.split(name).flatMap((piece, index) => [index > 0 && h("span", { class: "name" }, name), piece])
        : [part],
    );
  return names.reduce(around, [sentence]);
}

/** Whether a seat goes by "You". */
export const isYou = ({ players, ownSeat }: Seating, seat: Seat | null | undefined): boolean =>
  seat === ownSeat && seat !== null && !players[seat ?? 0]?.name;

/** A player, for a message whose grammar depends on whether that is the reader. */
export const whoIs = (seating: Seating, seat: Seat): { who: string; you: boolean } => ({
  who: seatName(seating, seat),
  you: isYou(seating, seat),
});

/** Several players, likewise. */
export const whoAre = (seating: Seating, seats: Seat[]): { names: string; count: number; you: boolean } => ({
  names: listed(
    seats.map((seat, index) => (index > 0 && isYou(seating, seat) ? t.youInList : seatName(seating, seat))),
  ),
  count: seats.length,
  you: seats.some((seat) => isYou(seating, seat)),
});

/** Who ended a game before its last square, and how. */
export const endedEarly = (seating: Seating, ending: Ending | null): string | false =>
  !!ending &&
  "seat" in ending &&
  t.result[ending.kind === "timeout" ? "timedOut" : "resigned"](whoIs(seating, ending.seat));

/** "You 12, Easy 9". */
export const scoreList = (seating: Seating, scores: number[]): string =>
  enumerated(scores.map((score, seat) => t.result.score({ who: seatName(seating, seat), score })));
