// A group: its tables for a day and that day's week, and its members.

import { groupStandings } from "../engine/deferred";
import { dayTable, scoringNote } from "../sharing/day-table";
import { redraw } from "../ui/redraw";
import "./groups.css";
import { dayNumber, today } from "../engine/play";
import type { Group } from "../engine/types";
import { dayTitle } from "../labels/calendar";
import { addDays } from "../labels/dates";
import { waysIn } from "../launch/daily";
import { outageScreen } from "../sharing/failure";
import { archive } from "../storage/archive";
import { later, t } from "../text";
import { h } from "../ui/dom";
import { iconButton } from "../ui/icons";
import { columns, deadEnd, page } from "../ui/page";
import { go, refresh, remember, type Screen } from "../ui/router";
import { invite, membersCard } from "./members";
import { isOut, membershipIn } from "./memberships";
import { currentGroup, watchGroup } from "./watching";
import { weekTable } from "./week";

/** The step that led to this day keeps the keyboard's focus. */
function dayHeading(id: string, date: string, step: string | null): HTMLElement {
  const stepper = (icon: "back" | "next", label: string, days: number): HTMLButtonElement => {
    const element = iconButton(icon, label, () =>
      go(`/group/${id}?date=${addDays(date, days)}&step=${icon}`, true),
    );
    element.disabled = days > 0 && date >= today();
    element.toggleAttribute("data-autofocus", step === icon && !element.disabled);
    return element;
  };
  const title = date === today() ? t.daily.today : dayTitle(date);
  const { previousDay, nextDay } = later.groups;
  return h(
    "div",
    { class: "month" },
    stepper("back", previousDay, -1),
    h("h2", {}, title),
    stepper("next", nextDay, 1),
  );
}

export async function groupScreen(
  id: string,
  query: URLSearchParams,
  tournaments: (signal: AbortSignal, group: string) => HTMLElement,
): Promise<Screen> {
  const [joined, words, asked] = [membershipIn(id), later.groups, query.get("date") ?? ""];
  const date = dayNumber(asked) === undefined ? today() : asked;
  if (!joined) return deadEnd(words.title, words.out);
  let first: Group;
  try {
    first = await currentGroup(joined, date);
  } catch (error) {
    return isOut(error) ? deadEnd(words.title, words.out) : outageScreen(words.title, words.offline);
  }
  const ways = waysIn(() => date);
  await ways.show(archive());
  return (signal) => {
    const [day, week] = [h("div"), h("div", { class: "form" })];
    let latest = first;
    const show = (group: Group): void => {
      latest = group;
      redraw(day, dayTable(words.dayIn({ group: group.name }), date, groupStandings(group), [group]));
      redraw(
        week,
        weekTable(group),
        membersCard(() => latest, joined),
      );
    };
    show(first);
    watchGroup(joined, date, first, signal, show, refresh);
    if (query.has("invite")) {
      remember({ invite: undefined });
      queueMicrotask(() => invite(first));
    }
    // A day from before the player joined would not count.
    const games = date >= joined.since && ways.element;
    return page(
      first.name,
      columns(
        [tournaments(signal, id), dayHeading(id, date, query.get("step")), games, day, scoringNote()],
        [h("h2", {}, words.week), week],
      ),
    );
  };
}
