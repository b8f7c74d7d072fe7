// The squares given away in the daily challenge, over time.

import type { LinkView } from "../engine/types";
import { FULL_DATE, formatDate } from "../labels/dates";
import { later, sentences } from "../text";
import { fromZero, lineChart, type Point } from "../ui/chart";
import { h } from "../ui/dom";
import { dayOf } from "./results";

/** With more results than this, each point is a month's average. */
const MOST_DAYS = 60;

function points(results: LinkView[], monthly: boolean): Point[] {
  const groups = new Map<string, number[]>();
  for (const result of results) {
    const date = monthly ? `${dayOf(result).slice(0, 7)}-01` : dayOf(result);
    groups.set(date, [...(groups.get(date) ?? []), result.givenAway ?? 0]);
  }
  const point = ([date, all]: [string, number[]]): Point => ({
    label: formatDate(date, monthly ? { month: "short", year: "numeric" } : FULL_DATE),
    value: Math.round((10 * all.reduce((sum, squares) => sum + squares)) / all.length) / 10,
  });
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(point);
}

export function chart(results: LinkView[]): Element[] {
  const played = results.filter((result) => result.givenAway !== null);
  const monthly = played.length > MOST_DAYS;
  const all = points(played, monthly);
  if (all.length === 0) return [h("p", { class: "note" }, later.calendar.noChallenges)];
  const atPar = played.filter((result) => result.givenAway === 0).length;
  return [
    h(
      "p",
      { class: "note" },
      sentences([
        later.calendar.atPar({ made: atPar, played: played.length }),
        monthly && later.calendar.monthly,
      ]),
    ),
    ...lineChart(later.calendar.givenAway, all, fromZero(all)),
  ];
}
