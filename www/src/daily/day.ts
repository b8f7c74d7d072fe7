// One date: its two games, and one table of everyone's results.

import { dayNumber, today } from "../engine/play";
import type { Group } from "../engine/types";
import { dayTitle } from "../labels/calendar";
import { addDays, dayLabel } from "../labels/dates";
import { waysIn } from "../launch/daily";
import { addressIn } from "../launch/pasted";
import { dayTable, scoringNote } from "../sharing/day-table";
import { archive } from "../storage/archive";
import { onChange } from "../storage/events";
import { inBackground } from "../storage/store";
import { later } from "../text";
import { type Child, h } from "../ui/dom";
import { labelled } from "../ui/fields";
import { notices } from "../ui/notices";
import { columns, noSuchPage, page } from "../ui/page";
import { redraw } from "../ui/redraw";
import { go, type Screen } from "../ui/router";
import { safariNote } from "../ui/safari";

function pasteField(): HTMLElement {
  const input = h("input", { type: "text", required: true, autocomplete: "off", autocapitalize: "off" });
  const form = h(
    "form",
    { class: "inline-form" },
    labelled(later.day.paste, input),
    h("button", {}, later.day.open),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    go(addressIn(input.value) ?? input.value);
  };
  return form;
}

/** Tells `show` of the player's groups whenever they change, and gives the ways into them. */
type Groups = (date: string, signal: AbortSignal, show: (groups: Group[]) => void) => Child;

/** A friend's date may be this many days ahead. */
const DAYS_AHEAD = 2;

/** The address of today's table or, while that is empty, of a later day's that is not. */
export async function dayWithResults(): Promise<string> {
  for (let days = 0; days <= DAYS_AHEAD; days++) {
    const date = addDays(today(), days);
    if ((await archive().standings(date, [])).some(({ points }) => points !== null)) return `/day/${date}`;
  }
  return `/day/${today()}`;
}

export async function dayScreen(date: string, groupsOn: Groups): Promise<Screen> {
  if (dayNumber(date) === undefined) return noSuchPage();
  const tableWith = async (groups: Group[]): Promise<Child[]> => {
    const rows = (await archive().standings(date, groups)).filter(({ points }) => points !== null);
    return rows.length > 0
      ? [dayTable(later.day.table, date, rows, groups), scoringNote()]
      : [h("p", { class: "lead" }, later.day.empty)];
  };
  const ways = waysIn(() => date);
  const [first] = await Promise.all([tableWith([]), ways.show(archive())]);
  return (signal) => {
    const results = h("div", { class: "form" }, ...first);
    let groups: Group[] = [];
    const update = async (): Promise<void> => {
      const asked = groups;
      const [table] = await Promise.all([tableWith(asked), ways.show(archive())]);
      if (asked === groups) redraw(results, ...table);
    };
    onChange(() => inBackground(update()), signal);
    const groupWays = groupsOn(date, signal, (read) => {
      groups = read;
      inBackground(update());
    });
    return page(
      [dayTitle(date), dayLabel(date)].filter(Boolean).join(" · "),
      notices(signal).element,
      columns(
        [ways.element, results],
        [
          groupWays,
          h(
            "section",
            { class: "card form" },
            h("h2", { class: "card-title" }, later.day.friends),
            h("p", { class: "note" }, later.day.invite),
            pasteField(),
          ),
          safariNote(),
        ],
      ),
    );
  };
}
