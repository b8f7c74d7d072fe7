import { today } from "../engine/play";
import { dateHeading, firstWeekday, weekdayNames, weekdayOf } from "../labels/calendar";
import { DAY_MS, formatDate, isoDate } from "../labels/dates";
import { later } from "../text";
import { button, h } from "../ui/dom";
import { labelled } from "../ui/fields";
import { iconButton } from "../ui/icons";
import { go, remember } from "../ui/router";

const MARKS = { kept: "✓", late: "○" };

/** It opens on the month `asked`, `YYYY-MM`. `marks` says, for each date that was played, whether it was in time for the streak. */
export function calendar(asked: string | null, marks: Map<string, keyof typeof MARKS>): HTMLElement[] {
  const [now, weekStart] = [today(), firstWeekday()];
  let month = asked && /^\d{4}-(0[1-9]|1[0-2])$/.test(asked) && asked < now ? asked : now.slice(0, 7);
  const title = h("h2", { "aria-live": "polite" });
  const days = h("div", { class: "calendar" });
  const day = (date: string): HTMLElement => {
    const mark = marks.get(date);
    const face = [String(Number(date.slice(8))), h("small", {}, mark && MARKS[mark])];
    const element = button(face, () => go(`/day/${date}`), mark);
    const name = formatDate(date, { weekday: "long", day: "numeric", month: "long" });
    element.ariaLabel = mark ? `${name}, ${later.calendar.marks[mark]}` : name;
    element.ariaCurrent = date === now ? "date" : null;
    element.disabled = date > now && !mark;
    return element;
  };
  const turn = (months: number): void => {
    const first = new Date(`${month}-01`);
    first.setUTCMonth(first.getUTCMonth() + months);
    if (isoDate(+first) > now) return;
    month = isoDate(+first).slice(0, 7);
    remember({ month: now.startsWith(month) ? undefined : month });
    title.textContent = dateHeading(isoDate(+first), { month: "long", year: "numeric" });
    next.ariaDisabled = String(now.startsWith(month));
    const run = (from: number, length: number): string[] =>
      Array.from({ length }, (_, index) => isoDate(from + index * DAY_MS));
    days.replaceChildren(
      ...weekdayNames(weekStart).map((name) => h("span", { "aria-hidden": "true" }, name)),
      ...run(0, (weekdayOf(isoDate(+first)) - weekStart + 7) % 7).map(() => h("span")),
      ...run(+first, 31)
        .filter((date) => date.startsWith(month))
        .map(day),
    );
  };
  const next = iconButton("next", later.calendar.later, () => turn(1));
  turn(0);

  const anyDate = h("input", { type: "date", required: true, max: now });
  const jump = h(
    "form",
    { class: "inline-form" },
    labelled(later.calendar.anyDate, anyDate),
    h("button", {}, later.day.open),
  );
  jump.onsubmit = (event) => {
    event.preventDefault();
    go(`/day/${anyDate.value}`);
  };
  const legend = (["kept", "late"] as const).map((mark) => `${MARKS[mark]} ${later.calendar.marks[mark]}`);
  const earlier = iconButton("back", later.calendar.earlier, () => turn(-1));
  return [
    h("div", { class: "month" }, earlier, title, next),
    days,
    h("p", { class: "note centred" }, legend.join(" · "), h("br"), later.calendar.noMending),
    jump,
  ];
}
