// What the host's screen and a player's both show of a tournament.

import "../../sharing/day-table.css";
import "./rooms.css";
import type { Room, RoomStanding } from "../../engine/types";
import { personName } from "../../labels/seats";
import { familyCrest } from "../../players/family-crest";
import { type Causes, troubleWith } from "../../sharing/trouble";
import { countText, later, signed } from "../../text";
import { type Child, h, setText } from "../../ui/dom";
import { toast } from "../../ui/toast";
import { minutesAndSeconds } from "../clocks";
import { noteShown } from "./attendance";
import { followRoom } from "./feed";

const TICK_MS = 500;

export const causes = (): Causes => {
  const { gone, full, over, barred } = later.rooms;
  return { noRoom: gone, roomFull: full, roomOver: over, barred };
};

/** For a request that has no form to say why it failed. */
export function attempt(request: Promise<unknown>): void {
  request.catch((error: unknown) => toast(troubleWith(error, causes())));
}

/** Whether a match may yet begin. */
export const isOpen = ({ over, remaining }: Room): boolean => !over && remaining > 0;

const marginText = (margin: number): string => signed(margin, "exceptZero");

/** `control` gives what stands at the end of a row. Before the start there are only names. */
export function standingsList(
  room: Room,
  control?: (standing: RoomStanding, name: string) => Child,
): HTMLElement {
  const words = later.rooms;
  const row = (standing: RoomStanding): HTMLElement => {
    const { id, place, points, margin, matches, state } = standing;
    const name = personName(standing.name);
    const isIdle = !room.over && (state === "resting" || state === "away");
    return h(
      "li",
      { class: id === room.own?.id && "own", "data-state": room.over ? undefined : state },
      room.started && h("span", { class: "rank" }, matches > 0 ? countText(place) : "–"),
      familyCrest(standing.name),
      h("bdi", {}, name),
      state === "playing" && h("span", { class: "unseen" }, words.isPlaying),
      isIdle && h("span", { class: "unseen" }, words.resting),
      room.started && matches > 0 && h("small", {}, marginText(margin)),
      room.started && h("b", { role: "img", "aria-label": words.points({ points }) }, countText(points)),
      control?.(standing, name),
    );
  };
  return h(
    "ol",
    { class: "room-standings", "aria-label": room.started ? words.standings : words.players },
    ...room.standings.map(row),
  );
}

/** The first three of those who have finished a match. */
export function podium(room: Room): Child {
  const step = ({ name, place, points, margin }: RoomStanding): HTMLElement =>
    h(
      "li",
      { "data-place": place },
      familyCrest(name),
      h("bdi", {}, personName(name)),
      h(
        "span",
        { class: "step" },
        h("b", {}, countText(place)),
        " ",
        later.rooms.points({ points }),
        " ",
        h("small", {}, marginText(margin)),
      ),
    );
  const best = room.standings.filter(({ matches }) => matches > 0).slice(0, 3);
  return (
    best.length > 0 && h("ol", { class: "cloth podium", "aria-label": later.rooms.podium }, ...best.map(step))
  );
}

/**
 * The time in which matches can still begin, counted down from the server's last word. An outage is given back, so
 * `hold` stops it until the next.
 */
export function timeLeft(signal: AbortSignal): {
  element: HTMLElement;
  show(room: Room): void;
  hold(): void;
} {
  const element = h("span", { class: "time-left", role: "timer", "aria-label": later.rooms.timeLeft });
  let [room, heard]: [Room | undefined, number] = [undefined, 0];
  const draw = (): void => {
    if (!room) return;
    const left = room.remaining - (room.started ? performance.now() - heard : 0);
    element.hidden = room.over;
    element.classList.toggle("is-up", left <= 0);
    setText(element, left > 0 ? minutesAndSeconds(left) : later.rooms.lastMatches);
  };
  const timer = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return {
    element,
    show(latest) {
      [room, heard] = [latest, performance.now()];
      draw();
    },
    hold() {
      room = undefined;
    },
  };
}

/** Shows the room now and whenever it changes. While the server is away, the time stands still and `trouble` says why. */
export function keepShowing(
  first: Room,
  {
    show: draw,
    time,
    trouble,
  }: { show(room: Room): void; time: ReturnType<typeof timeLeft>; trouble: HTMLElement },
  signal: AbortSignal,
): void {
  const show = (room: Room): void => {
    time.show(room);
    setText(trouble, "");
    draw(room);
  };
  const lose = (): void => {
    time.hold();
    setText(trouble, later.live.reconnecting);
  };
  show(first);
  noteShown(first.id, signal);
  followRoom(first.id, { show, lose }, signal);
}
