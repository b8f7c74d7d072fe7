import { dayLabel, isChallenge, playBoard, playChallenge } from "../daily/games";
import { openPart, withParts } from "../daily/lazy";
import { device, today } from "../engine/device";
import type { LinkView } from "../engine/types";
import { formatDate } from "../game/names";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { icon } from "../ui/icons";

/** Timers stop while a device sleeps, so the date is looked at often and not just awaited. */
const LOOK_MS = 1000;

/** The two ways into a date, each ticked once it has been finished. */
export function waysIn(date: () => string, results: LinkView[], signal: AbortSignal): HTMLElement {
  const way = (label: string, challenge: boolean, play: () => void): HTMLElement => {
    const done = results.some((result) => result.own && isChallenge(result) === challenge);
    const element = button([done && icon("tick"), label], play);
    if (done) element.title = t.daily.done;
    return element;
  };
  return h(
    "div",
    { class: "buttons ways-in" },
    way(t.daily.board, false, () => playBoard(date())),
    way(t.daily.challenge, true, () => playChallenge(date(), signal)),
  );
}

export function todayCard(signal: AbortSignal): HTMLElement {
  const card = h("section", { class: "card today" });
  let date = today();
  const show = (): void => {
    date = today();
    const { current } = device.streak();
    const facts = [formatDate(date), dayLabel(date), current > 0 && t.daily.streakOf(current)];
    card.replaceChildren(
      h(
        "div",
        { class: "card-top" },
        h("h2", {}, t.daily.today),
        h("span", {}, facts.filter(Boolean).join(" · ")),
      ),
      waysIn(today, device.results(date), signal),
      h(
        "p",
        { class: "caption" },
        button(t.daily.results, () => openPart((parts) => parts.dayScreen(date)), "link"),
        button(t.daily.calendar, () => openPart((parts) => parts.recordScreen()), "link"),
        button(t.daily.variants, () => withParts((parts) => parts.openVariants(date)), "link"),
      ),
    );
  };
  const watch = setInterval(() => date === today() || show(), LOOK_MS);
  signal.addEventListener("abort", () => clearInterval(watch));
  addEventListener("storage", show, { signal });
  show();
  return card;
}
