import type { Group } from "../engine/types";
import { weekdayNames } from "../labels/calendar";
import { memberNames, rankedName, standingsTable } from "../sharing/day-table";
import { later } from "../text";
import { h } from "../ui/dom";

/** A day with this many points or more is filled in. */
const GOOD_DAY = 6;

const dayCell = (points: number | null): HTMLElement =>
  h(
    "span",
    { class: points === null ? "plot" : points < GOOD_DAY ? "plot played" : "plot good" },
    String(points ?? ""),
  );

export function weekTable(group: Group): HTMLElement {
  // A group's week starts on Monday for all its members, wherever they live.
  const weekdays = weekdayNames();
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
