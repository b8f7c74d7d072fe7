// Between the server's copy of a game and the library's.

import { asGone, followLive, liveId } from "../engine/deferred";
import { match } from "../engine/match";
import { liveTable } from "../engine/setup";
import type {
  Followed,
  KeptGame,
  LiveGame,
  LiveTable,
  Move,
  Seat,
  SeenGame,
  ServerState,
  StreamedGame,
  TakeSeat,
  Unsent,
} from "../engine/types";
import { gameAddress } from "../launch/addresses";
import { call, codeOf } from "../server/api";
import { callAsPlayer } from "../server/keys";
import { archive, keepGame } from "../storage/archive";
import { askToPersist } from "../storage/library";
import { choices } from "../storage/preferences";

export const pathOf = (id: string, part = ""): string => `games/${encodeURIComponent(id)}${part}`;

/** The server's id for the game that is being played, which in a match may be its second. */
export const currentId = ({ server }: KeptGame, { id }: LiveTable): string => server?.secondGame ?? id;

/** A message with each seat as the screen has it. In the second game of a match, the server's are exchanged. */
export function withScreenSeats(told: StreamedGame): StreamedGame {
  if (!told.match?.firstGame) return told;
  const { seats, reactions, present, takeback, rematch, ending, clock } = told;
  const other = (seat: Seat | null): Seat | null => (seat === null ? null : 1 - seat);
  return {
    ...told,
    seats: seats.toReversed(),
    reactions: reactions.toReversed(),
    present: present.toReversed(),
    takeback: takeback && { ...takeback, seats: takeback.seats.map((seat) => 1 - seat) },
    rematch: rematch && { ...rematch, seat: 1 - rematch.seat },
    ending: ending && { ...ending, seat: other(ending.seat) },
    clock: clock && { ...clock, remaining: clock.remaining.toReversed(), running: other(clock.running) },
  };
}

/** A kept game brought into line with the server's. `asked` is its `server` field when the request was sent. */
export const follow = (told: LiveGame, game: KeptGame, asked: ServerState | null = null): Followed =>
  followLive(told, { kept: { game, asked } }, archive().nextTime());

/** A game that is new here, in which the player has a seat unless they only watch. */
export const newCopy = (told: LiveGame, own: Seat | null): KeptGame =>
  followLive(told, { new: own }, archive().nextTime()).game;

/** The games that are known to have clocks before their streams have said so. */
export const timedGames = new Set<string>();

/** Keeps a game in which the player has a seat, and gives its address. */
export async function keepSeat(told: SeenGame): Promise<string> {
  const first = told.match?.firstGame?.id ?? told.id;
  const id = liveId(first);
  if (told.clock) timedGames.add(first);
  // A copy that can't be read now is merged with this one later.
  const known = await archive()
    .find(id)
    .catch(() => null);
  await keepGame(known ? follow(told, known.game).game : newCopy(told, told.seat));
  archive().noteSeated();
  askToPersist();
  return gameAddress(id);
}

/** Whether the server has said that it has no such game, or no longer has this player in it. */
export const isGone = (error: unknown): boolean =>
  ["noGame", "noSeat", "seatTaken", "alreadySeated"].includes(codeOf(error) ?? "");

/** Whether the game goes on with the player's seat taken, but not by this device, as after its removal. */
export function lacksSeat(told: SeenGame, game: KeptGame): boolean {
  const own = liveTable(game.setup)?.seat ?? null;
  if (own === null || told.seat !== null || !told.seats[told.match?.firstGame ? 1 - own : own]) return false;
  return follow(told, game).game.server?.status !== "ended";
}

/** Once would give up only the second game of a match. */
export const asSeatless = (game: KeptGame): KeptGame => asGone(asGone(game));

/** Sends the step that follows from the server's game. Sending it twice does no harm. */
export function deliver(
  { seat }: LiveTable,
  { id, squares, takebacks, rematch }: LiveGame,
  unsent: Unsent,
): Promise<LiveGame> {
  const post = (part: string, body?: TakeSeat | Move): Promise<LiveGame> =>
    callAsPlayer(pathOf(id, part), { method: "POST", body });
  return match(unsent, {
    seat: (lost) => post("/seats", { name: choices.name, seat: lost }),
    square: (square) => post("/moves", { ply: squares.length, square, takebacks }),
    // Someone who only watches must wait until a player has begun it.
    secondGame: () => (seat === null ? call(pathOf(rematch?.id ?? id)) : post("/rematch")),
    resignation: () => post("/resignation"),
  });
}
