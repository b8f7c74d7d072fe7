// The squares given away in the daily challenge, over time.

import type { LinkView } from "../engine/types";
import { FULL_DATE, formatDate } from "../game/names";
import { later, t } from "../text";
import { h, svg } from "../ui/dom";
import { table } from "../ui/table";
import { dayOf } from "./results";

/** With more results than this, each point is a month's average. */
const MOST_DAYS = 60;
const [WIDTH, HEIGHT, LEFT, RIM, FOOT] = [320, 150, 26, 8, 24];

interface Point {
  time: number;
  label: string;
  squares: number;
}

function points(results: LinkView[], monthly: boolean): Point[] {
  const groups = new Map<string, number[]>();
  for (const result of results) {
    const date = monthly ? `${dayOf(result).slice(0, 7)}-01` : dayOf(result);
    groups.set(date, [...(groups.get(date) ?? []), result.givenAway ?? 0]);
  }
  const point = ([date, all]: [string, number[]]): Point => ({
    time: Date.parse(date),
    label: formatDate(date, monthly ? { month: "short", year: "numeric" } : FULL_DATE),
    squares: Math.round((10 * all.reduce((sum, squares) => sum + squares)) / all.length) / 10,
  });
  return [...groups].map(point).sort((a, b) => a.time - b.time);
}

function drawing(all: Point[], first: Point, last: Point): SVGElement {
  const top = 2 * Math.ceil(Math.max(2, ...all.map(({ squares }) => squares)) / 2);
  // Evenly spaced, so that one result long before the rest doesn't squeeze them.
  const x = (time: number): number =>
    LEFT +
    (WIDTH - LEFT - RIM) *
      (first === last ? 0.5 : all.findIndex((point) => point.time === time) / (all.length - 1));
  const y = (squares: number): number => HEIGHT - FOOT - ((HEIGHT - FOOT - RIM) * squares) / top;
  const label = (words: string, x: number, y: number, anchor: string): SVGElement =>
    svg("text", { x, y, "text-anchor": anchor }, words);
  const rules = [0, top / 2, top].flatMap((level) => [
    svg("line", { x1: LEFT, x2: WIDTH - RIM, y1: y(level), y2: y(level) }),
    label(String(level), LEFT - 8, y(level) + 4, "end"),
  ]);
  const radius = all.length > 30 ? 2 : 3.5;
  return svg(
    "svg",
    {
      class: "trend",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": later.calendar.givenAway,
    },
    ...rules,
    svg("polyline", { points: all.map(({ time, squares }) => `${x(time)},${y(squares)}`).join(" ") }),
    ...all.map(({ time, squares }) => svg("circle", { cx: x(time), cy: y(squares), r: radius })),
    first !== last && label(first.label, LEFT, HEIGHT - 4, "start"),
    label(last.label, x(last.time), HEIGHT - 4, first === last ? "middle" : "end"),
  );
}

/** The chart, and the same figures as a table for those who can't see it. */
export function chart(results: LinkView[]): Element[] {
  const played = results.filter((result) => result.givenAway !== null);
  const monthly = played.length > MOST_DAYS;
  const all = points(played, monthly);
  const [first, last] = [all[0], all.at(-1)];
  if (!first || !last) return [h("p", { class: "note" }, later.calendar.noChallenges)];
  const atPar = played.filter((result) => result.givenAway === 0).length;
  const rows = all.map(({ label, squares }) => [[label], [String(squares)]]);
  return [
    h(
      "p",
      { class: "note" },
      t.sentences([later.calendar.atPar(atPar, played.length), monthly && later.calendar.monthly]),
    ),
    drawing(all, first, last),
    h(
      "details",
      {},
      h("summary", {}, later.calendar.figures),
      table(later.calendar.givenAway, [later.calendar.date, later.calendar.givenAway], rows),
    ),
  ];
}
