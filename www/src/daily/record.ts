// The calendar, and how the player has done over time.

import { device, today } from "../engine/device";
import type { LinkView } from "../engine/types";
import { LEVELS } from "../screens/setup";
import { t } from "../text";
import { button, type Child, h } from "../ui/dom";
import { page } from "../ui/frame";
import { open, type Screen } from "../ui/navigation";
import { backupScreen, safariNote } from "./backup";
import { calendar, isoDate } from "./calendar";
import { chart } from "./chart";
import { DAY_MS, merit } from "./games";
import { table } from "./table";
import { dayOf } from "./words";

function byLevel(results: LinkView[]): HTMLElement {
  const rows = LEVELS.map((level): Child[][] => {
    const leads = results.filter(({ players }) => players[1]?.cpu === level).map(merit);
    const wins = leads.filter((lead) => lead > 0);
    const best = wins.length > 0 ? `+${Math.max(...wins)}` : "–";
    return [[t.cpus[level]], [String(leads.length)], [String(wins.length)], [best]];
  });
  return table(t.calendar.byLevel, [t.setup.level, ...t.calendar.columns], rows);
}

export function recordScreen(): Screen {
  const leaf = { month: today().slice(0, 7) };
  return () => {
    const results = device.results();
    const { current, best, days } = device.streak();
    const marks = new Map<string, "kept" | "late">(results.map((result) => [dayOf(result), "late"]));
    for (const day of days) marks.set(isoDate(day * DAY_MS), "kept");
    const figure = (name: string, value: number): HTMLElement =>
      h("div", {}, h("dt", {}, name), h("dd", {}, String(value)));
    return page(
      t.calendar.title,
      h(
        "dl",
        { class: "figures" },
        figure(t.calendar.streak, current),
        figure(t.calendar.best, best),
        figure(t.calendar.days, marks.size),
      ),
      ...calendar(leaf, marks),
      h("h2", {}, t.calendar.givenAway),
      ...chart(results),
      h("h2", {}, t.calendar.byLevel),
      byLevel(results),
      safariNote(),
      button(t.backup.title, () => open(backupScreen)),
    );
  };
}
