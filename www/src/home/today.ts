import { library, today } from "../engine/play";
import type { Streak } from "../engine/types";
import { dayLabel, waysIn } from "../game/daily";
import { formatDate } from "../game/names";
import { onChange } from "../storage/events";
import { statusOn, streak } from "../storage/games";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { go } from "../ui/router";

/** Timers stop while a device sleeps, so the date is looked at often and not just awaited. */
const LOOK_MS = 1000;

export function todayCard(signal: AbortSignal): HTMLElement {
  const [facts, ways] = [h("span"), waysIn(today)];
  let date = today();
  const show = async (): Promise<void> => {
    date = today();
    showFacts(library.streak([]));
    ways.show(await statusOn(date));
    facts.dataset.day = date;
    showFacts(await streak());
  };
  const showFacts = ({ current }: Streak): void => {
    facts.textContent = [formatDate(date), dayLabel(date), current > 0 && t.daily.streakOf(current)]
      .filter(Boolean)
      .join(" · ");
  };
  const watch = setInterval(() => date === today() || show(), LOOK_MS);
  signal.addEventListener("abort", () => clearInterval(watch));
  onChange(show, signal);
  show();
  return h(
    "section",
    { class: "card today" },
    h("div", { class: "card-top" }, h("h2", {}, t.daily.today), facts),
    ways.element,
    h(
      "p",
      { class: "caption" },
      button(t.daily.results, () => go(`/day/${date}`), "link"),
      button(t.daily.calendar, () => go("/calendar"), "link"),
      button(t.daily.variants, () => go(`/day/${date}/boards`), "link"),
    ),
  );
}
