// The sheet that starts a game with a friend: live where there is a server, and else by link.

import { territoriesSetup, withSeats } from "../engine/deferred";
import { variant } from "../engine/match";
import { boardOf } from "../engine/play";
import type { NewGame, Setup, TimeControl } from "../engine/types";
import { findGame, startGame } from "../launch/addresses";
import { boardFields } from "../launch/board-fields";
import { formatChoice, ownNameInput, territoriesSize } from "../launch/fields";
import { matchFrom } from "../launch/picked";
import { callAsPlayer } from "../server/keys";
import { type Presence, serverNow } from "../server/presence";
import { requestForm } from "../sharing/invitation";

import { library } from "../storage/library";
import { changeChoices, choices } from "../storage/preferences";
import { later, t } from "../text";
import { button, type Child, h, setChildren } from "../ui/dom";
import { choice, folded } from "../ui/fields";
import { noSuchGame } from "../ui/page";
import { type Destination, go } from "../ui/router";
import { sheet } from "../ui/sheet";
import { fetchPart } from "../ui/toast";
import { keepSeat } from "./kept";

/** A game as it now stands chosen. */
type Chosen = () => Setup;

const inFormat = async (setup: Setup): Promise<Setup> =>
  variant(setup.board, "corners") && choices.asMatch.friend ? matchFrom(setup) : setup;

/** By the minutes that a clock starts with, the seconds that each turn adds. */
const INCREMENTS = new Map([
  [1, 3],
  [3, 3],
  [10, 5],
]);

function clockChoice(): HTMLElement {
  const words = later.clocks;
  const presets = [...INCREMENTS].map(([value, seconds]) => ({
    value,
    label: words.minutes({ minutes: value }),
    note: words.about({ seconds }),
  }));
  const options = [{ value: 0, label: words.none }, ...presets];
  return choice(words.title, options, choices.minutes ?? 0, (minutes) => changeChoices({ minutes }));
}

function chosenClock(): TimeControl | null {
  const minutes = choices.minutes ?? 0;
  const seconds = INCREMENTS.get(minutes);
  return seconds === undefined ? null : { initial: minutes * 60_000, increment: seconds * 1000 };
}

/** This device has the seat that starts. */
async function create(chosen: Setup): Promise<void> {
  const setup = await inFormat(chosen);
  const { id, code } = library.deal(setup);
  const { position, mover } = boardOf(library.readDeal(id, code)?.summary.record ?? "");
  const body = {
    start: position,
    seat: mover ?? 0,
    name: choices.name,
    match: setup.format === "match",
    clock: chosenClock(),
  } satisfies NewGame;

  await go(`${await keepSeat(await callAsPlayer("games", { body }))}?invite=players`);
}

function waysToStart(chosen: Chosen, server: Presence, seats: number): Child[] {
  const byLink = (): unknown => fetchPart(async () => startGame(await inFormat(chosen()), true));
  const name = ownNameInput(later.players.ownName);
  if (server === "none") return [name, button(later.setup.start, byLink, "primary large")];
  return [
    server === "unreachable" && h("p", { class: "notice" }, later.live.unreachable),
    requestForm(
      later.live.create,
      () => create(chosen()),
      {},
      clockChoice(),
      name,
      h("p", { class: "note" }, later.live.sent),
    ),
    seats === 2 && button(later.live.byLink, byLink, server === "present" ? "link" : undefined),
  ];
}

const about = (isLive: boolean, seats: number): string =>
  isLive ? later.live.about({ friends: seats - 1 }) : later.links.about;

/** For a game whose board is settled already. */
export async function offerDeal(id: string, query: URLSearchParams): Promise<Destination> {
  const [found, server] = await Promise.all([findGame(id, query.get("deal") ?? ""), serverNow()]);
  if (!found) return noSuchGame();
  const { setup, players } = found.summary;
  const content = (): Child[] => [
    h("p", {}, about(server !== "none", players.length)),
    !!variant(setup.board, "corners") && formatChoice("friend"),
    ...waysToStart(() => setup, server, players.length),
  ];
  return { sheet: () => sheet(later.links.friend, content) };
}

/** The names that were typed for this device mean nothing on another. */
const amongFriends = (setup: Setup): Setup => ({
  ...setup,
  players: setup.players.map((player) => ({ ...player, cpu: null, name: "" })),
});

export async function offerGame(): Promise<Destination> {
  const server = await serverNow();
  const isLive = server !== "none";
  const content = (): Child[] => {
    let [isJintori, seats] = [true, 2];
    const chosen = (): Setup =>
      amongFriends(
        isJintori ? library.chosenSetup(false) : territoriesSetup(withSeats(choices.territories, seats)),
      );
    const [lead, ways] = [h("p"), h("div", { class: "form" })];
    const board = boardFields("twoPlayers", () => choices.asMatch.friend);
    const counts = [2, 3, 4].map((value) => ({ value, label: String(value) }));
    const count = choice(later.territories.seats, counts, seats, (picked) => {
      seats = picked;
      show();
    });
    const jintori = h(
      "div",
      { class: "form" },
      formatChoice("friend", board.show),
      folded(later.setup.more, ...board.fields),
    );
    const territories = h("div", { class: "pair wide" }, isLive && count, territoriesSize());
    const show = (): void => {
      [jintori.hidden, territories.hidden] = [!isJintori, isJintori];
      lead.textContent = about(isLive, isJintori ? 2 : seats);
      setChildren(ways, ...waysToStart(chosen, server, isJintori ? 2 : seats));
    };
    show();
    const games = [
      { value: true, label: t.title },
      { value: false, label: t.territories.name },
    ];
    const game = choice(later.friends.game, games, isJintori, (picked) => {
      isJintori = picked;
      show();
    });
    return [lead, game, jintori, territories, ways];
  };
  return { sheet: () => sheet(later.links.friend, content) };
}
