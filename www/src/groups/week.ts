import type { Group } from "../engine/types";
import { addDays, formatDate } from "../labels/dates";
import { memberNames, rankedName, standingsTable } from "../sharing/day-table";
import { later } from "../text";
import { h } from "../ui/dom";

const A_MONDAY = "2024-01-01";
/** A day with this many points or more is filled in. */
const GOOD_DAY = 6;

const dayCell = (points: number | null): HTMLElement =>
  h(
    "span",
    { class: points === null ? "plot" : points < GOOD_DAY ? "plot played" : "plot good" },
    String(points ?? ""),
  );

export function weekTable(group: Group): HTMLElement {
  const weekdays = Array.from({ length: 7 }, (_, day) =>
    formatDate(addDays(A_MONDAY, day), { weekday: "narrow" }),
  );
  const names = memberNames(group);
  const rows = group.week.map(({ member, place, points, days }) => [
    rankedName(
      names.get(member.id) ?? "",
      member.id === group.own,
      days.some((day) => day !== null) ? place : undefined,
      place === 1 && points > 0,
    ),
    ...days.map((day) => [dayCell(day)]),
    [String(points)],
  ]);
  return standingsTable("week", later.groups.weekIn({ group: group.name }), weekdays, rows);
}
