// The ways into rooms: from Friends, from a group, by a code, and by an address.

import { oneAtATime } from "../../engine/one-at-a-time";
import type { FoundRoom, ListedRoom, Me, NewRoom, Room, Rules } from "../../engine/types";
import { required, rulesChoice } from "../../launch/fields";
import { addressIn } from "../../launch/pasted";
import { call, codeOf } from "../../server/api";
import { callAsPlayer, hasKey } from "../../server/keys";
import { onNews } from "../../server/news";
import { hasServer } from "../../server/presence";
import { failureScreen } from "../../sharing/failure";
import { requestForm } from "../../sharing/invitation";
import { later } from "../../text";
import { h } from "../../ui/dom";
import { choice, labelled, nameInput } from "../../ui/fields";
import { deadEnd } from "../../ui/page";
import { redraw } from "../../ui/redraw";
import { type Destination, go } from "../../ui/router";
import { sheet } from "../../ui/sheet";
import { way, wayList } from "../../ui/ways";
import { enter, noteOnline } from "./attendance";
import { OPEN_ROOM, readRoom } from "./feed";
import { hallScreen } from "./hall";
import { causes, isOpen } from "./parts";
import { strangersScreen } from "./strangers";
import { tournamentScreen, welcome } from "./tournament";

const MINUTES = [5, 10, 20, 40];
/** No more than this is sent of whatever has been pasted. */
const LONGEST_CODE = 20;

export function openHosting(query: URLSearchParams): void {
  const words = later.rooms;
  let [name, minutes, rules]: [string, number, Rules] = [query.get("name") ?? "", 10, "standard"];
  const create = async (): Promise<void> => {
    const body = {
      name: name.trim() || words.tournament,
      seconds: 60 * minutes,
      rules,
      group: query.get("group"),
    } satisfies NewRoom;
    const { id } = await callAsPlayer<Room>("rooms", { body });
    noteOnline();
    await go(`/room/${id}`);
  };
  const lengths = MINUTES.map((value) => ({ value, label: later.clocks.minutes({ minutes: value }) }));
  sheet(words.host, () => [
    h("p", {}, words.about),
    requestForm(
      words.create,
      create,
      { notMember: later.groups.out },
      nameInput(words.name, name, words.tournament, (typed) => {
        name = typed;
      }),
      choice(words.length, lengths, minutes, (picked) => {
        minutes = picked;
      }),
      rulesChoice(rules, (picked) => {
        rules = picked;
      }),
    ),
  ]);
}

export function openCodeEntry(): void {
  const words = later.rooms;
  const field = h("input", {
    type: "text",
    class: "code-field",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const find = async (): Promise<void> => {
    // The host can send a link too, and this is where a player looks to use it.
    const address = addressIn(field.value);
    if (address?.startsWith("/")) return go(address);
    const code =
      field.value
        .normalize("NFKC")
        .replace(/[^a-z\d]/gi, "")
        .slice(0, LONGEST_CODE) || "-";
    await go(`/room/${(await call<FoundRoom>(`room-codes/${code}`)).id}`);
  };
  sheet(words.enter, () => [
    requestForm(words.open, find, { noCode: words.wrongCode }, required(labelled(words.code, field))),
  ]);
}

/** `join` makes a player who has joined before, or a stranger, free to be paired. It is not kept in the address. */
export async function openRoom(id: string, query: URLSearchParams): Promise<Destination> {
  const title = id === OPEN_ROOM ? later.strangers.find : later.rooms.tournament;
  if (!(await hasServer())) return deadEnd(title, later.rooms.noServer);
  let room: Room;
  try {
    if (query.has("join")) {
      await enter(id).catch(
        (error: unknown) =>
          ["barred", "noName", "roomOver"].includes(codeOf(error) ?? "") || Promise.reject(error),
      );
      return `/room/${id}`;
    }
    room = await readRoom(id);
    // Someone whose phone has slept is still in the room.
    if (!room.over && room.own?.state === "away") room = await enter(id);
  } catch (error) {
    return failureScreen(title, error, causes());
  }
  if (id === OPEN_ROOM) return strangersScreen(room);
  if (room.isHost) return hallScreen(room);
  return room.own || !isOpen(room) || query.has("watch") ? tournamentScreen(room) : welcome(room);
}

function roomWay({ id, name, over, state }: ListedRoom): HTMLElement | false {
  const words = later.rooms;
  if (id !== OPEN_ROOM)
    return state !== "removed" && way("flag", name, over ? words.over : words.isOn, `/room/${id}`);
  return (
    state === "waiting" && way("target", later.strangers.looking, later.strangers.willCall, `/room/${id}`)
  );
}

/** The rooms that concern the player, or only a group's. If they can't be read, the rest of the screen says why. */
export function roomList(signal: AbortSignal, group?: string): HTMLElement {
  const list = wayList();
  const read = oneAtATime(async () => {
    if (signal.aborted || !(await hasServer()) || !hasKey()) return;
    const { rooms } = await callAsPlayer<Me>("me");
    redraw(list, ...rooms.filter((room) => !group || room.group === group).map(roomWay));
  });
  onNews(({ kind }) => ["everything", "room"].includes(kind) && read(), signal);
  read();
  return list;
}
