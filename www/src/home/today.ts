import { today } from "../engine/play";
import { lull } from "../engine/tasks";
import { dayLabel, formatDate } from "../labels/dates";
import { waysIn } from "../launch/daily";
import { announceChange, onChange } from "../storage/events";
import { loadedArchive, overview } from "../storage/library";
import { onceOpen } from "../storage/opening";
import { archiveIfUsed, inBackground } from "../storage/store";
import { t } from "../text";
import { button, h, setChildren } from "../ui/dom";
import { go } from "../ui/router";

/** Timers stop while a device sleeps, so the date is looked at often and not just awaited. */
const LOOK_MS = 1000;

export function todayCard(signal: AbortSignal): HTMLElement {
  const [facts, ways] = [h("p", { class: "note" }), waysIn(today)];
  let date = "";
  const showFacts = (current = 0): void => {
    const day = [formatDate(date), dayLabel(date)].filter(Boolean).join(" · ");
    setChildren(
      facts,
      day,
      current > 0 && " · ",
      current > 0 && h("b", {}, t.daily.streakOf({ days: current })),
    );
  };
  const read = async (): Promise<void> => {
    date = today();
    // The first wording of a date and the fetching of the archive would hold up Home, and a tap on it.
    if (!loadedArchive && overview.hasHistory()) await lull();
    if (signal.aborted) return;
    if (facts.dataset.day !== date) showFacts();
    const archive = await archiveIfUsed();
    showFacts(archive?.knownStreak().current);
    facts.dataset.day = date;
    await ways.show(archive);
    showFacts((await archive?.streak())?.current);
  };
  const show = (): void => inBackground(read());
  onceOpen(() => {
    const watch = setInterval(() => date === today() || announceChange(), LOOK_MS);
    signal.addEventListener("abort", () => clearInterval(watch));
    onChange(show, signal);
    show();
  }, signal);
  const results = overview.hasHistory() && button(t.daily.results, () => go("/day"), "link");
  return h(
    "section",
    { class: "today" },
    h("header", {}, h("h2", {}, t.daily.today), facts, results),
    ways.element,
  );
}
