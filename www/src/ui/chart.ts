import "./chart.css";
import { countText, inReadingOrder, later } from "../text";
import { h, svg } from "./dom";
import { table } from "./table";

const [WIDTH, HEIGHT, RIM, FOOT, DIGIT] = [320, 150, 8, 24, 7];
/** More points than this are drawn small, and more than three times as many not at all. */
const CROWD = 30;

export interface Point {
  label: string;
  value: number;
}

/** The values at the foot and the top of a chart. */
export type Range = [low: number, high: number];

/** From nothing to the even number that holds every value. */
export const fromZero = (points: Point[]): Range => [
  0,
  2 * Math.ceil(Math.max(2, ...points.map(({ value }) => value)) / 2),
];

function drawing(title: string, points: Point[], [low, high]: Range): SVGElement {
  const [left, last] = [2 * RIM + DIGIT * String(high).length, points.length - 1];
  // Evenly spaced, so that one result long before the rest doesn't squeeze them.
  const x = (index: number): number => left + (WIDTH - left - RIM) * (last === 0 ? 0.5 : index / last);
  const y = (value: number): number => HEIGHT - FOOT - ((HEIGHT - FOOT - RIM) * (value - low)) / (high - low);
  const label = (words: string | undefined, x: number, y: number, anchor: string): SVGElement =>
    svg("text", { x, y, "text-anchor": anchor }, words);
  // The chart runs from the left in every language, and a date in its own direction.
  const dateAt = (index: number): string => inReadingOrder(points[index]?.label ?? "");
  const rules = [low, (low + high) / 2, high].flatMap((level) => [
    svg("line", { x1: left, x2: WIDTH - RIM, y1: y(level), y2: y(level) }),
    label(String(level), left - 8, y(level) + 4, "end"),
  ]);
  const dots = points.length > 3 * CROWD ? [] : points;
  return svg(
    "svg",
    { class: "trend", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    ...rules,
    svg("polyline", { points: points.map(({ value }, index) => `${x(index)},${y(value)}`).join(" ") }),
    ...dots.map(({ value }, index) =>
      svg("circle", { cx: x(index), cy: y(value), r: last < CROWD ? 3.5 : 2 }),
    ),
    last > 0 && label(dateAt(0), left, HEIGHT - 4, "start"),
    label(dateAt(last), x(last), HEIGHT - 4, last === 0 ? "middle" : "end"),
  );
}

/** A line over time, and the same figures as a table for those who can't see it. */
export function lineChart(title: string, points: Point[], range: Range): Element[] {
  const rows = points.map(({ label, value }) => [[label], [String(value)]]);
  return [
    drawing(title, points, range),
    h(
      "details",
      {},
      h("summary", {}, later.calendar.figures),
      table(title, [later.calendar.date, title], rows),
    ),
  ];
}

/** A few large numbers, side by side. */
export function figures(...all: [name: string, count: number][]): HTMLElement {
  const figure = ([name, count]: (typeof all)[number]): HTMLElement =>
    h("div", {}, h("dt", {}, name), h("dd", {}, countText(count)));
  return h("dl", { class: "figures" }, ...all.map(figure));
}
