import { diagram } from "../board/picture";
import { boardOf } from "../engine/device";
import type { LinkView } from "../engine/types";
import { claimed } from "../game/commentary";
import { aidsUsed } from "../game/result";
import { lengthOf, stepper } from "../links/stepper";
import { openReview } from "../screens/lazy";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { page } from "../ui/frame";
import { open, type Screen } from "../ui/navigation";
import { dayScreen } from "./day";
import { merit, nameOf, scoreOf } from "./games";
import { dayOf, detailsOf, titleOf } from "./words";

/** One of the two games. `show` draws it after some squares, and says what happened last. */
function side(result: LinkView): { element: HTMLElement; show(played: number): string } {
  const { record, players } = result;
  const picture = diagram({ view: boardOf(record) }, nameOf(result));
  const move = h("p", { class: "note" });
  const element = h(
    "section",
    {},
    h("h2", {}, nameOf(result)),
    h("p", {}, scoreOf(result)),
    picture,
    move,
    h("p", { class: "note" }, aidsUsed(result.aids)),
    button(t.review.title, () => openReview(record, players), "link"),
  );
  const show = (played: number): string => {
    const view = boardOf(record, played);
    const last = view.recent.at(-1);
    picture.show({ view });
    picture.ariaLabel = t.daily.theirs(nameOf(result), view.scores.join("–"));
    move.textContent = last ? claimed({ players, board: view }, last) : t.links.start;
    return `${picture.ariaLabel} ${move.textContent}`;
  };
  return { element, show };
}

/** The player's game beside a friend's, stepped through together. */
export function compareScreen(own: LinkView, friend: LinkView): Screen {
  return () => {
    const sides = [own, friend].map(side);
    const status = h("p", { role: "status", class: "unseen" });
    const steps = stepper(Math.max(lengthOf(own.record), lengthOf(friend.record)), (played) => {
      status.textContent = t.sentences(sides.map(({ show }) => show(played)));
    });
    const ahead = merit(own) - merit(friend);
    const verdict = ahead < 0 ? t.day.behind(nameOf(friend)) : t.day[ahead > 0 ? "ahead" : "level"];
    return page(
      titleOf(own),
      h(
        "p",
        { class: "centred" },
        h("b", {}, verdict),
        h("br"),
        h("span", { class: "note" }, detailsOf(own)),
      ),
      h("div", { class: "side-by-side" }, ...sides.map(({ element }) => element)),
      steps,
      status,
      button(t.day.all, () => open(dayScreen(dayOf(own)))),
    );
  };
}
