// A day's table, of a group or of everyone whose results the player has.

import { outlookOf } from "../labels/details";
import "./day-table.css";
import { COLOURS } from "../board/palette";
import type { DayGame, DayStanding, Group } from "../engine/types";
import { personName, toldApart } from "../labels/seats";
import { crest } from "../players/crest";
import { later, scoreText, t } from "../text";
import { button, type Child, h } from "../ui/dom";
import type { MenuItem } from "../ui/menu";
import { go, withQuery } from "../ui/router";
import { table } from "../ui/table";

/** The word joiner keeps a score on one line. */
const UNBROKEN_DASH = "–\u2060";

/** By member. Those who share a name are numbered in the order of joining. */
export function memberNames({ members, own }: Group): Map<string, string> {
  const others = members.filter(({ id }) => id !== own);
  const names = toldApart(others.map(({ name }) => personName(name) || later.daily.friend));
  return new Map([
    [own, t.you],
    ...others.map(({ id }, index): [string, string] => [id, names[index] ?? ""]),
  ]);
}

/** A person's banner has the same colour in every table. */
export function personCrest(name: string, isOwn: boolean): Element {
  const sum = [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0);
  return crest({
    cpu: null,
    name: "",
    colour: isOwn ? "blue" : (COLOURS[1 + (sum % (COLOURS.length - 1))] ?? "red"),
  });
}

/** The head of a row. Whoever has not played has no place. */
export function rankedName(
  name: string,
  isOwn: boolean,
  place: number | undefined,
  isLeader: boolean,
): Child[] {
  const rank = h("span", { class: isLeader ? "place first" : "place" }, String(place ?? ""));
  return [
    h(
      "span",
      { class: isOwn ? "member own" : "member" },
      h("span", {}, personCrest(name, isOwn), rank),
      " ",
      h("bdi", {}, name),
    ),
  ];
}

export function standingsTable(
  kind: string,
  caption: string,
  headings: string[],
  rows: Child[][][],
): HTMLElement {
  const element = table(caption, [later.day.player, ...headings, later.day.points], rows);
  element.classList.add("standings-table", kind);
  return h("div", { class: "card table-card" }, element);
}

/** A friend's moves stay hidden until the player has finished the same game. */
function wayInto(game: DayGame, own: DayStanding | undefined, date: string): MenuItem | undefined {
  const { result, score, variant, isChallenge } = game;
  const to = (label: string, address: string): MenuItem => ({ label, act: () => go(address) });
  if (!result) return score.link ? to(later.links.replay, `/replay/${score.link}`) : undefined;
  if (own?.games.includes(game)) return to(t.game.share, `/day/${date}/share/${result}`);
  const isSame = (other: DayGame): boolean =>
    !!other.result && other.score.opponent === score.opponent && String(other.variant) === String(variant);
  if (own?.games.some(isSame)) return to(later.daily.compare, `/day/${date}/compare/${result}`);
  const board = isChallenge ? {} : { level: score.opponent, size: variant?.[0], rules: variant?.[1] };
  return to(
    t.home.play,
    withQuery(`/daily/${date}/${isChallenge ? "challenge" : "board"}`, { ...board, from: result }),
  );
}

function gameCell({ score, variant }: DayGame, way: MenuItem | undefined): HTMLElement {
  const { squares, givenAway, opponent } = score;
  const text = score.resigned
    ? later.daily.resigned
    : givenAway === null
      ? later.daily.margin({
          outlook: outlookOf(squares[0] - squares[1]),
          score: scoreText(squares).replace("–", UNBROKEN_DASH),
        })
      : later.day.short({ squares: givenAway });
  const notes = [
    opponent !== "perfect" && t.cpus[opponent],
    variant && t.size({ side: variant[0] }),
    variant && t.rules[variant[1]],
    score.helped && later.day.helped,
  ];
  return h(
    "div",
    {},
    text,
    " ",
    h("p", { class: "note" }, notes.filter(Boolean).join(" · ")),
    " ",
    way && button(way.label, way.act, "link"),
  );
}

export function dayTable(caption: string, date: string, rows: DayStanding[], groups: Group[]): HTMLElement {
  const members = new Map(groups.map((group) => [group.id, memberNames(group)]));
  const nameOf = ({ own, name, memberships: [[group, member] = ["", ""]] }: DayStanding): string =>
    own ? t.you : (members.get(group)?.get(member) ?? (personName(name) || later.daily.friend));
  const [names, own] = [toldApart(rows.map(nameOf)), rows.find((row) => row.own)];
  const cells = ({ games }: DayStanding, isChallenge: boolean): Child[] => {
    const played = games.filter((game) => game.isChallenge === isChallenge);
    return played.length > 0 ? played.map((game) => gameCell(game, wayInto(game, own, date))) : ["–"];
  };
  const body = rows.map((row, index) => [
    rankedName(
      names[index] ?? "",
      row.own,
      row.points === null ? undefined : row.place,
      row.place === 1 && !!row.points && rows.length > 1,
    ),
    cells(row, false),
    cells(row, true),
    [String(row.points ?? "")],
  ]);
  return standingsTable("day", caption, later.day.games, body);
}

export const scoringNote = (): HTMLElement =>
  h(
    "details",
    { class: "folded" },
    h("summary", {}, later.day.scoringTitle),
    h("p", { class: "note" }, later.day.scoring),
  );
