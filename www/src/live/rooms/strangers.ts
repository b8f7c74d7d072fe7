// Find an opponent: the wait in the open room.

import type { Room } from "../../engine/types";
import { startRatedMatch } from "../../launch/addresses";
import { animalCrest } from "../../players/crest";
import { familyCrest } from "../../players/family-crest";
import { requestForm } from "../../sharing/invitation";
import { later } from "../../text";
import { button, type Child, h, setText } from "../../ui/dom";
import { narrowPage } from "../../ui/page";
import { redraw } from "../../ui/redraw";
import { go, type Screen } from "../../ui/router";
import { spotlight } from "../../ui/ways";
import { enter, noteShown, rest } from "./attendance";
import { followRoom, OPEN_ROOM } from "./feed";
import { attempt } from "./parts";

function content({ own, game }: Room): Child[] {
  const words = later.strangers;
  const isWaiting = own?.state === "waiting" || own?.state === "away";
  const seeker = h("span", { class: isWaiting ? "seeker seeking" : "seeker" }, familyCrest(own?.name ?? ""));
  const line =
    own?.pause && isWaiting
      ? words.pause({ minutes: Math.ceil(own.pause / 60_000) })
      : own
        ? words.seenAs({ name: own.name })
        : words.pitch;
  const head = spotlight(seeker, [
    h("h2", {}, game ? later.rooms.ready : isWaiting ? words.looking : words.find),
    h("p", {}, line),
  ]);
  if (game) return [head, button(later.steps.match, () => go(`/live/${game}`, true), "primary large")];
  if (!isWaiting) return [head, h("p", {}, words.about), requestForm(words.find, () => enter(OPEN_ROOM), {})];
  return [
    head,
    h("p", {}, words.about),
    h(
      "section",
      { class: "card form" },
      h("div", { class: "with-crest" }, animalCrest("rated", "red"), h("p", {}, words.meanwhile)),
      button(words.playCpu, () => startRatedMatch(), "primary"),
    ),
    button(words.stop, () => attempt(rest(OPEN_ROOM).then(() => go("/friends", true))), "link"),
  ];
}

export const strangersScreen =
  (first: Room): Screen =>
  (signal) => {
    const [body, trouble] = [h("div", { class: "form" }), h("p", { role: "alert" })];
    const show = (room: Room): void => {
      redraw(body, ...content(room));
      setText(trouble, "");
    };
    show(first);
    noteShown(OPEN_ROOM, signal);
    followRoom(OPEN_ROOM, { show, lose: () => setText(trouble, later.live.reconnecting) }, signal);
    return narrowPage(later.strangers.find, body, trouble);
  };
