// The host's screen, made to be read from the back of a room.

import "./hall.css";
import type { Room, RoomStanding } from "../../engine/types";
import { isolated } from "../../labels/seats";
import { confirmRequest, onlyHereNote, openInvitation } from "../../sharing/invitation";
import { addressOf } from "../../sharing/share";
import { later } from "../../text";
import { button, type Child, h } from "../../ui/dom";
import { topBar } from "../../ui/frame";
import { iconButton } from "../../ui/icons";
import { qrCode } from "../../ui/qr";
import { redraw } from "../../ui/redraw";
import type { Screen } from "../../ui/router";
import { sheet } from "../../ui/sheet";
import { changeRoom } from "./feed";
import { attempt, isOpen, keepShowing, podium, standingsList, timeLeft } from "./parts";
import { topBoards } from "./top-boards";
import { joiningForm, ownMatches, ownStep } from "./tournament";

function wayIn({ id, code }: Room): HTMLElement {
  const [words, site] = [later.rooms, (location.host + location.pathname).replace(/\/(index\.html)?$/, "")];
  return h(
    "section",
    { class: "cloth way-in" },
    qrCode(addressOf(`/room/${id}`), later.online.qr),
    h(
      "div",
      {},
      h("p", {}, words.scanOr),
      h("b", { translate: "no" }, site),
      h("p", {}, words.wayToCode),
      h("p", { class: "room-code", translate: "no" }, code?.replace(/^.../, "$& ")),
      onlyHereNote(),
    ),
  );
}

function controls(room: Room): Child[] {
  const [{ id, name, started, over, own }, words] = [room, later.rooms];
  if (over) return [];
  const ask = (part: string) => (): Promise<Room> => changeRoom(id, part, { method: "POST" });
  return [
    !started && button(words.start, () => attempt(ask("start")()), "primary"),
    own
      ? ownStep(room)
      : isOpen(room) &&
        button(words.playToo, () => sheet(words.playToo, (close) => [joiningForm(id, close)])),
    isOpen(room) &&
      button(later.groups.invite, () =>
        openInvitation(later.groups.invite, words.message({ name: isolated(name) }), `/room/${id}`),
      ),
    isOpen(room) && button(words.end, () => confirmRequest(words.end, words.ending, ask("end"))),
  ];
}

export const hallScreen =
  (first: Room): Screen =>
  (signal) => {
    const words = later.rooms;
    const [time, boards, trouble] = [timeLeft(signal), topBoards(signal), h("p", { role: "alert" })];
    const [top, table, buttons] = [
      h("div", { class: "hall-top" }),
      h("section", { class: "hall-table" }),
      h("div", { class: "buttons" }),
    ];
    const removal = ({ id }: RoomStanding, name: string): HTMLElement => {
      const label = words.remove({ name });
      const remove = (): Promise<Room> => changeRoom(first.id, `players/${id}`, { method: "DELETE" });
      return iconButton("close", label, () => confirmRequest(label, words.removing, remove));
    };
    const element = h(
      "main",
      { class: "hall" },
      topBar(first.name, time.element),
      top,
      boards.element,
      table,
      h("footer", {}, trouble, buttons),
    );
    const show = (room: Room): void => {
      const { started, over, standings } = room;
      element.dataset.phase = over ? "over" : started ? "running" : "gathering";
      element.dataset.crowd = standings.length > 24 ? "large" : standings.length > 10 ? "middling" : "small";
      boards.show(room.boards);
      redraw(top, over ? podium(room) || h("p", {}, words.over) : wayIn(room));
      const title = started ? words.standings : words.gathered({ players: standings.length });
      redraw(table, h("h2", {}, title), standingsList(room, removal), ownMatches(room));
      redraw(buttons, ...controls(room));
    };
    keepShowing(first, { show, time, trouble }, signal);
    return element;
  };
