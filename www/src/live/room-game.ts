// What the game screen adds to a match that a room has paired: the way to the next, and to never meeting again.

import type { LiveGame, Room, SessionView } from "../engine/types";
import type { Result } from "../game/result";
import { seatName } from "../labels/seats";
import { openAsPlayer } from "../server/keys";
import { confirmRequest } from "../sharing/invitation";
import { later, sentences } from "../text";
import type { MenuItem } from "../ui/menu";
import { go } from "../ui/router";
import { toast } from "../ui/toast";
import { pathOf } from "./kept";
import { OPEN_ROOM } from "./rooms/feed";

const opponent = (view: SessionView): string => seatName(view, view.ownSeat === 0 ? 1 : 0);

export function avoidItems({ id, room }: LiveGame, view: SessionView): MenuItem[] {
  const words = later.strangers;
  const label = words.avoid({ who: opponent(view) });
  const avoid = (): Promise<void> =>
    openAsPlayer(pathOf(id, "/avoidance"), { method: "POST" }).then(() => toast(words.avoided));
  return room === OPEN_ROOM ? [{ label, act: () => confirmRequest(label, words.avoiding, avoid) }] : [];
}

/** `standing` is the tournament as it now stands, once that has been read. */
export function roomResult(
  usual: Result,
  { room, ending }: LiveGame,
  view: SessionView,
  standing: Room | undefined,
): Result {
  const words = later.rooms;
  const result = room === OPEN_ROOM ? usual : { ...usual, stepReplaces: null };
  const wasStoodUp = ending?.kind === "aborted" && ending.seat !== view.ownSeat;
  const toRoom = (query: string) => (): unknown => go(`/room/${room}${query}`, true);
  const standings = { icon: "people", label: words.standings, act: toRoom("") } as const;
  if (standing?.own?.state === "removed")
    return { ...result, line: words.barred, next: standings, tools: [] };
  if (standing?.remaining === 0)
    return { ...result, notes: [standing.over ? words.over : words.timeIsUp], next: standings, tools: [] };
  const label = wasStoodUp ? words.waitOn : room === OPEN_ROOM ? later.strangers.again : words.nextMatch;
  return {
    ...result,
    line: wasStoodUp ? sentences([words.stoodUp({ who: opponent(view) }), words.first]) : result.line,
    next: { label, act: toRoom("?join=1") },
    tools: room === OPEN_ROOM ? result.tools : [standings],
  };
}
