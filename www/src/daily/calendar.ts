import { today } from "../engine/device";
import { formatDate } from "../game/names";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { labelled } from "../ui/fields";
import { iconButton } from "../ui/icons";
import { open } from "../ui/navigation";
import { dayScreen } from "./day";
import { DAY_MS } from "./games";

const MARKS = { kept: "✓", late: "○" };
/** Any Monday, from which the days of the week are named. */
const MONDAY = Date.parse("2024-01-01");

export const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The month on show, `YYYY-MM`. It outlives the screen, so that Back returns to it. */
export interface Leaf {
  month: string;
}

/** `marks` says, for each date that was played, whether it was in time for the streak. */
export function calendar(leaf: Leaf, marks: Map<string, keyof typeof MARKS>): HTMLElement[] {
  const now = today();
  const title = h("h2", { "aria-live": "polite" });
  const days = h("div", { class: "calendar" });
  const day = (date: string): HTMLElement => {
    const mark = marks.get(date);
    const face = [String(Number(date.slice(8))), h("small", {}, mark && MARKS[mark])];
    const element = button(face, () => open(dayScreen(date)), mark);
    const name = formatDate(date, { weekday: "long", day: "numeric", month: "long" });
    element.ariaLabel = mark ? `${name}, ${t.calendar.marks[mark]}` : name;
    element.ariaCurrent = date === now ? "date" : null;
    element.disabled = date > now && !mark;
    return element;
  };
  const turn = (months: number): void => {
    const first = new Date(`${leaf.month}-01`);
    first.setUTCMonth(first.getUTCMonth() + months);
    if (isoDate(+first) > now) return;
    leaf.month = isoDate(+first).slice(0, 7);
    title.textContent = formatDate(isoDate(+first), { month: "long", year: "numeric" });
    later.ariaDisabled = String(now.startsWith(leaf.month));
    const run = (from: number, length: number): string[] =>
      Array.from({ length }, (_, index) => isoDate(from + index * DAY_MS));
    days.replaceChildren(
      ...run(MONDAY, 7).map((date) =>
        h("span", { "aria-hidden": "true" }, formatDate(date, { weekday: "narrow" })),
      ),
      ...run(0, (first.getUTCDay() + 6) % 7).map(() => h("span")),
      ...run(+first, 31)
        .filter((date) => date.startsWith(leaf.month))
        .map(day),
    );
  };
  const later = iconButton("next", t.calendar.later, () => turn(1));
  turn(0);

  const anyDate = h("input", { type: "date", required: true, max: now });
  const jump = h(
    "form",
    { class: "paste" },
    labelled(t.calendar.anyDate, anyDate),
    h("button", {}, t.day.open),
  );
  jump.onsubmit = (event) => {
    event.preventDefault();
    open(dayScreen(anyDate.value));
  };
  const legend = (["kept", "late"] as const).map((mark) => `${MARKS[mark]} ${t.calendar.marks[mark]}`);
  const earlier = iconButton("back", t.calendar.earlier, () => turn(-1));
  return [
    h("div", { class: "month" }, earlier, title, later),
    days,
    h("p", { class: "note centred" }, legend.join(" · "), h("br"), t.calendar.noMending),
    jump,
  ];
}
