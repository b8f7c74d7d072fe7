// What the page calls players and games.

import { boardOf } from "../engine/play";
import type {
  BoardView,
  JintoriSetup,
  Persona,
  Player,
  Position,
  RatingPoint,
  Seat,
  Setup,
} from "../engine/types";
import { t } from "../text";
import { type Child, h } from "../ui/dom";

/** A game's players, and the seat of the one who is looking, if there is just one. */
export interface Seating {
  players: Player[];
  ownSeat: Seat | null;
}

/** A name of this many characters fits anywhere. */
const SHORT_NAME = 6;
/** Hebrew, Arabic and their neighbours in Unicode. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u200f]/;

/** Keeps a right-to-left name from pulling the words and numbers beside it out of order. */
export const isolated = (name: string): string => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** A stage's chapter of Journey, from 0. */
export const chapterOf = (stage: number): number => Math.floor((stage - 1) / 10);

const personaName = (persona: Persona): string =>
  "rated" in persona ? t.rival : (t.hosts[chapterOf(persona.host)] ?? "");

/** A player's one name: their level or bot, the name that was typed, "You", or else their colour. */
export function seatName({ players, ownSeat }: Seating, seat: Seat): string {
  const player = players[seat];
  if (!player) return "";
  const { cpu, persona, colour, name } = player;
  if (persona) return personaName(persona);
  const twins =
    players.filter((other) => (cpu ? other.cpu === cpu : !other.cpu && other.name === name)).length > 1;
  const own = cpu ? t.cpus[cpu] : isolated(name);
  if (!own) return seat === ownSeat ? t.you : t.colours[colour];
  return twins ? t.withColour(own, t.colours[colour]) : own;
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

/** Each seat's name with its number. */
export const named = (seating: Seating, numbers: number[]): [string, number][] =>
  numbers.map((number, seat) => [seatName(seating, seat), number]);

/** How many squares a side of Jintori ends with if it leads by `lead`, and how many the other side does. */
export function squaresAt({ scores: [blue = 0, red = 0], open }: BoardView, lead: number): [number, number] {
  const own = Math.round((blue + red + open + lead) / 2);
  return [own, blue + red + open - own];
}

/** The par of a challenge or a stage, as the squares that the player can end with. */
export function parOf(setup: Setup | null): number | undefined {
  if (setup && "custom" in setup) return setup.custom[2] ?? undefined;
  const game = setup && ("challenge" in setup ? setup.challenge : "stage" in setup && setup.stage);
  return game ? squaresAt(boardOf(game.start), game.par)[0] : undefined;
}

/** `date` is `YYYY-MM-DD`, a day of the calendar in no time zone. */
export function formatDate(
  date: string,
  style: Intl.DateTimeFormatOptions = { day: "numeric", month: "short" },
): string {
  return new Date(`${date}T00:00Z`).toLocaleDateString(t.locale, { ...style, timeZone: "UTC" });
}

export const FULL_DATE = { day: "numeric", month: "short", year: "numeric" } as const;

export const gameName = ({ game }: BoardView): string =>
  game.kind === "jintori" ? t.title : t.territories.name;

export function gameTitle(setup: Setup): string {
  if ("byLink" in setup) return t.links.byLink;
  if ("live" in setup) return t.links.live;
  if ("territories" in setup) return t.territories.name;
  if ("daily" in setup) return t.daily.titled(formatDate(setup.daily.date));
  if ("challenge" in setup) return t.challenge.titled(formatDate(setup.challenge.date));
  if ("stage" in setup) return t.journey.stage(setup.stage.number);
  if ("retry" in setup) return t.retry;
  if ("custom" in setup) return t.custom;
  return "rematch" in setup ? t.rematch : t.title;
}

export function jintoriDetails(
  { opponent, size, rules }: JintoriSetup,
  midGame: boolean,
  yourLevel: boolean,
): string[] {
  const who = yourLevel ? t.yourLevel : opponent ? t.cpus[opponent] : t.home.twoPlayers;
  return midGame ? [who, t.midGame] : [who, t.size(size), t.rules[rules]];
}

/** The choices that tell one game of a kind from another. */
export function gameDetails(setup: Setup): string[] {
  if ("territories" in setup)
    return [t.seats(setup.territories.players.length), t.size(setup.territories.size)];
  if ("daily" in setup)
    return [t.cpus[setup.daily.level], t.size(setup.daily.size), t.rules[setup.daily.rules]];
  if ("challenge" in setup || "stage" in setup) return [t.challenge.par(parOf(setup) ?? 0)];
  if ("jintori" in setup)
    return jintoriDetails(setup.jintori, !!setup.jintori.opening, !!setup.jintori.rating);
  const game = "byLink" in setup ? setup.byLink : "live" in setup ? setup.live : Object.values(setup)[0];
  const start: Position = Array.isArray(game) ? game[0] : game.start;
  const board = boardOf(start);
  return [
    `${board.width}×${board.height}`,
    board.game.kind === "jintori" ? t.rules[board.game.rules] : gameName(board),
  ];
}

/** A rating says how sure it is. */
export const ratingText = ({ rating, provisional }: Pick<RatingPoint, "rating" | "provisional">): string =>
  provisional ? t.about(rating) : String(rating);
