// Keeps the player's place in a room whatever is on the screen, and calls them when they have been paired.

import type { Me, Room, SeenGame } from "../../engine/types";
import { personName } from "../../labels/seats";
import { familyCrest } from "../../players/family-crest";
import { callAsPlayer, hasKey, openAsPlayer } from "../../server/keys";
import { archive, archiveOf } from "../../storage/archive";
import { announce, announceChange, onChange } from "../../storage/events";
import { library } from "../../storage/library";
import { choices } from "../../storage/preferences";
import { ratings } from "../../storage/progress";
import { later, t } from "../../text";
import { button, h } from "../../ui/dom";
import { awaitScreen, go } from "../../ui/router";
import { sheet } from "../../ui/sheet";
import { toast } from "../../ui/toast";
import { spotlight } from "../../ui/ways";
import { callAttention } from "../attention";
import { streamed } from "../connection";
import { keepSeat, pathOf } from "../kept";
import { changeRoom, followRoom, OPEN_ROOM } from "./feed";

const attended = new Set<string>();
/** The games of which the player has been told. */
const called = new Set<string>();
/** The room whose screen is shown. Its pairings need no asking. */
let shown: string | undefined;
/** A match's result leads back to its room, so only the first match keeps the room's screen under it in the history. */
const playedIn = new Set([OPEN_ROOM]);

export const isAttending = (): boolean => attended.size > 0;

let leaving: Promise<unknown> | undefined;

/** For a player who has begun something else on the clock, from which a stranger should not call them away. */
export function stopLooking(): void {
  if (!attended.has(OPEN_ROOM)) return;
  leaving ??= rest(OPEN_ROOM)
    .then(({ own }) => own?.state === "resting" && toast(later.strangers.stopped, true), console.warn)
    .finally(() => (leaving = undefined));
}

export function noteShown(id: string, signal: AbortSignal): void {
  shown = id;
  signal.addEventListener("abort", () => {
    shown = undefined;
  });
}

function ask(game: SeenGame, address: string, ended: AbortSignal): void {
  const [words, name] = [later.rooms, game.seats[1 - (game.seat ?? 0)]?.name ?? ""];
  // The match may have been taken up in another tab or on another device, and this must not give it away.
  const decline = async (): Promise<void> => {
    if ((await callAsPlayer<SeenGame>(pathOf(game.id))).canAbort)
      await openAsPlayer(pathOf(game.id, "/resignation"), { method: "POST" });
  };
  sheet(words.ready, (close, signal) => {
    const tellIfMissed = async (): Promise<void> => {
      const { ending } = await callAsPlayer<SeenGame>(pathOf(game.id));
      if (ending?.kind === "aborted" && ending.seat === game.seat) toast(words.missed, true);
    };
    ended.addEventListener("abort", () => [close(), tellIfMissed().catch(console.warn)], { signal });
    return [
      spotlight(familyCrest(name), [
        h("h2", {}, personName(name)),
        h("p", {}, game.canAbort ? words.comeSoon : words.clockRuns),
      ]),
      button(t.home.play, () => go(address), "primary large"),
      !!game.canAbort && button(words.notNow, () => [close(), decline().catch(console.warn)], "link"),
    ];
  });
}

/** `ended` aborts once that is no longer the player's game in the room. */
async function call(room: string, id: string, ended: AbortSignal): Promise<void> {
  const player = library.player();
  const game = await callAsPlayer<SeenGame>(pathOf(id));
  const isNeedless = (): boolean =>
    player !== library.player() || streamed === (game.match?.firstGame?.id ?? id);
  if (game.over || isNeedless()) return;
  const address = await keepSeat(game);
  announceChange();
  if (ended.aborted) return;
  callAttention(later.rooms.ready);
  await awaitScreen();
  if (ended.aborted || isNeedless()) return;
  if (shown !== room) return ask(game, address, ended);
  await go(address, playedIn.has(room));
  if (shown === room) throw new Error("the match could not be opened");
  playedIn.add(room);
}

/** Follows a room for as long as the player waits or plays in it. */
function attend(id: string): void {
  const [player, controller] = [library.player(), new AbortController()];
  let current: { game: string | null; ended: AbortController } | undefined;
  const stop = (): void => {
    attended.delete(id);
    controller.abort();
  };
  // Whoever has handed the device over would be paired, and keep someone waiting for nothing.
  const leaveIfHandedOver = (): void => {
    if (player === library.player()) return;
    stop();
    if (hasKey(archiveOf(player)))
      openAsPlayer(`rooms/${id}/players`, { method: "DELETE" }, player).catch(console.warn);
  };
  const show = ({ own, game, over }: Room): void => {
    if (game !== current?.game) {
      current?.ended.abort();
      current = { game, ended: new AbortController() };
    }
    if (over || !own || own.state === "resting" || own.state === "removed") {
      stop();
    } else if (own.state === "away") {
      enter(id).catch(console.warn);
    } else if (game && !called.has(game)) {
      called.add(game);
      // The next reading of the room tries again.
      call(id, game, current.ended.signal).catch(() => called.delete(game));
    }
  };
  if (attended.has(id)) return;
  attended.add(id);
  onChange(leaveIfHandedOver, controller.signal);
  followRoom(id, { show }, controller.signal);
}

/** Makes the player free to be paired. The open room is never sent their name. */
export async function enter(id: string): Promise<Room> {
  const rating =
    id === OPEN_ROOM
      ? await ratings().then(
          ({ nextOpponent }) => nextOpponent,
          () => null,
        )
      : null;
  const room = await changeRoom(id, "players", {
    body: { name: id === OPEN_ROOM ? "" : choices.name, rating },
  });
  if (id !== OPEN_ROOM) stopLooking();
  noteOnline();
  attend(id);
  return room;
}

export const rest = (id: string): Promise<Room> => changeRoom(id, "players", { method: "DELETE" });

/** From now on the page listens for the player's news. */
export function noteOnline(): void {
  archive().noteSeated();
  announceChange();
  announce("online");
}

/** After a reload, or on the player's other device. */
export function resumeRooms({ rooms }: Me): void {
  for (const { id, state, over } of rooms)
    if (!over && (state === "waiting" || state === "playing")) attend(id);
}
