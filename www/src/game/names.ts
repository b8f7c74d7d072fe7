// What the page calls players and games.

import type { BoardView, Player, Seat, Setup } from "../engine/types";
import { t } from "../text";

/** The seat of the only person in a game with a CPU, whom the page calls "you". */
export function loneSeat(players: Player[]): Seat | undefined {
  const people = players.flatMap((player, seat) => (player.cpu ? [] : [seat]));
  return people.length === 1 ? people[0] : undefined;
}

/** A name that fits in a sentence: the one that was typed, or else the colour. */
export function seatName(players: Player[], seat: Seat): string {
  const player = players[seat];
  return player ? player.name || t.colours[player.colour] : "";
}

/** Who sits in a seat: "You", a level, a bot, a name or a colour. */
export function seatLabel(players: Player[], seat: Seat): string {
  const cpu = players[seat]?.cpu;
  if (cpu) return t.cpus[cpu];
  return loneSeat(players) === seat ? t.you : seatName(players, seat);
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
  if ("territories" in setup) return t.territories.name;
  if ("daily" in setup) return t.daily.titled(formatDate(setup.daily.date));
  if ("challenge" in setup) return t.challenge.titled(formatDate(setup.challenge.date));
  if ("retry" in setup) return t.retry;
  return "rematch" in setup ? t.rematch : t.title;
}

/** The choices that tell one game of a kind from another. */
export function gameDetails(setup: Setup): string[] {
  if ("territories" in setup)
    return [t.seats(setup.territories.players.length), t.size(setup.territories.size)];
  if ("daily" in setup)
    return [t.cpus[setup.daily.level], t.size(setup.daily.size), t.rules[setup.daily.rules]];
  if ("challenge" in setup) return [t.challenge.par(setup.challenge.par)];
  if ("retry" in setup) return setup.retry[1].map((_, seat, players) => seatLabel(players, seat));
  if ("rematch" in setup) return setup.rematch[1].map((_, seat, players) => seatLabel(players, seat));
  if ("byLink" in setup) return setup.byLink.players.map((_, seat, players) => seatName(players, seat));
  const { opponent, size, rules } = setup.jintori;
  return [opponent ? t.cpus[opponent] : t.home.twoPlayers, t.size(size), t.rules[rules]];
}
