// A tournament as its players see it: joining, the wait between matches, and the end.

import { liveId } from "../../engine/deferred";
import type { Room, RoomMatch, SeenGame } from "../../engine/types";
import { isolated, personName } from "../../labels/seats";
import { findGame, gameAddress } from "../../launch/addresses";
import { requiredNameInput } from "../../launch/fields";
import { familyCrest } from "../../players/family-crest";
import { callAsPlayer } from "../../server/keys";
import { requestForm } from "../../sharing/invitation";
import { nameOrPlayer, playingAs } from "../../sharing/playing-as";
import { openRenaming } from "../../sharing/renaming";
import { rulesAtAGlance, welcomeScreen } from "../../sharing/welcome";
import { library } from "../../storage/library";
import { later, sentences, t } from "../../text";
import { button, type Child, h, setText } from "../../ui/dom";
import { columns, page } from "../../ui/page";
import { redraw } from "../../ui/redraw";
import { go, type Screen } from "../../ui/router";
import { spotlight } from "../../ui/ways";
import { keepSeat, pathOf } from "../kept";
import { enter, rest } from "./attendance";
import { attempt, causes, isOpen, keepShowing, podium, standingsList, timeLeft } from "./parts";

export const joiningForm = (id: string, then: () => unknown, name = requiredNameInput()): HTMLElement =>
  requestForm(
    later.rooms.join,
    () => enter(id).then(then),
    causes(),
    name,
    h("p", { class: "note" }, later.rooms.sent),
  );

export const welcome =
  ({ id, name, rules }: Room): Screen =>
  (signal) =>
    welcomeScreen(
      rulesAtAGlance(signal),
      later.rooms.invites({ tournament: isolated(name) }),
      h(
        "p",
        { class: "note" },
        sentences([later.rooms.about, rules !== "standard" && later.ruleNotes[rules]]),
      ),
      joiningForm(id, () => go(`/room/${id}`, true), nameOrPlayer(requiredNameInput, `/room/${id}`, signal)),
      button(later.live.watch, () => go(`/room/${id}?watch=1`, true), "link"),
    );

/** The match may have been played on another device, or have ended while this one was away. */
async function review(first: string): Promise<void> {
  if (!(await findGame(liveId(first)))?.summary.ending) {
    const game = await callAsPlayer<SeenGame>(pathOf(first));
    await keepSeat(game);
    if (game.rematch) await keepSeat(await callAsPlayer(pathOf(game.rematch.id)));
  }
  await go(`${gameAddress(liveId(first))}/review`);
}

export function ownMatches({ own }: Room): Child {
  const words = later.rooms;
  const row = ({ game, opponent, points }: RoomMatch): HTMLElement =>
    h(
      "li",
      {},
      familyCrest(opponent),
      h("bdi", {}, personName(opponent) || words.someone),
      h("span", {}, later.games.results[points === 2 ? "won" : points === 1 ? "drawn" : "lost"]),
      button(t.game.review, () => attempt(review(game)), "link"),
    );
  return (
    !!own?.matches.length &&
    h(
      "section",
      { class: "form" },
      h("h2", {}, words.yourMatches),
      h("ul", { class: "room-standings" }, ...own.matches.map(row)),
    )
  );
}

/** What the player can do now. */
export function ownStep({ id, own, game, over, started, remaining }: Room): Child {
  const words = later.rooms;
  if (game) return button(later.steps.match, () => go(`/live/${game}`), "primary large");
  if (!own || over || own.state === "removed" || (started && remaining === 0)) return false;
  if (own.state === "waiting") return button(words.pause, () => attempt(rest(id)));
  return button(
    own.matches.length > 0 ? words.nextMatch : t.home.play,
    () => attempt(enter(id)),
    "primary large",
  );
}

function situation({
  own,
  game,
  over,
  started,
  remaining,
  standings,
}: Room): [heading: string, line: string] {
  const words = later.rooms;
  const standing = standings.find(({ id }) => id === own?.id);
  const place = standing?.matches ? words.place({ place: standing.place, players: standings.length }) : "";
  if (own?.state === "removed") return [words.barred, ""];
  if (over) return [words.over, place];
  if (game) return [words.ready, place];
  if (started && remaining === 0) return [words.lastMatches, place];
  if (!own) return [later.live.watching, ""];
  if (own.state !== "waiting") return [words.resting, place];
  return started ? [later.strangers.looking, place] : [words.youAreIn, words.hostStarts];
}

export const tournamentScreen =
  (first: Room): Screen =>
  (signal) => {
    const [head, lists] = [h("div", { class: "form" }), h("div", { class: "form" })];
    const [time, trouble, heading] = [
      timeLeft(signal),
      h("p", { role: "alert" }),
      h("h2", { "aria-live": "polite" }),
    ];
    const [crest, line] = [
      h("span", { class: "seeker" }, familyCrest(first.own?.name ?? first.name)),
      h("p"),
    ];
    const show = (room: Room): void => {
      const words = situation(room);
      crest.classList.toggle("seeking", room.own?.state === "waiting" && room.remaining > 0 && !room.over);
      setText(heading, words[0]);
      setText(line, words[1]);
      const join =
        !room.own &&
        isOpen(room) &&
        button(later.rooms.join, () => go(`/room/${room.id}`, true), "primary large");
      const rename =
        room.own?.state === "waiting" &&
        isOpen(room) &&
        button(later.online.rename, () => openRenaming(() => enter(room.id)), "link");
      redraw(head, room.over && podium(room), ownStep(room), join, rename);
      const title = h("h2", {}, room.started ? later.rooms.standings : later.rooms.players);
      redraw(lists, ownMatches(room), room.standings.length > 0 && title, standingsList(room));
    };
    keepShowing(first, { show, time, trouble }, signal);
    return page(
      first.name,
      columns(
        [
          spotlight(crest, [
            heading,
            line,
            h("p", { class: "time-line" }, `${later.rooms.tournamentTime} `, time.element),
          ]),
          trouble,
          head,
          library.players().length > 1 && playingAs(`/room/${first.id}`, signal),
        ],
        [lists],
      ),
    );
  };
