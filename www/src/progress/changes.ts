// The rating's changes, the latest first, each with its cause.

import type { RatingChange } from "../engine/types";
import { gameAddress } from "../launch/addresses";
import { later, locale, signed } from "../text";
import { button, type Child, h } from "../ui/dom";
import { go } from "../ui/router";

/** How many are shown at first, and how many more at a time. */
const [FIRST, MORE] = [5, 50];

export const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString(locale, { day: "numeric", month: "short" });

function row({ id, time, opponent, result, cause, change, rating }: RatingChange): HTMLElement {
  const words = later.progress;
  const what = cause === "played" ? words.results[result]({ rival: opponent }) : words.causes[cause];
  const content = [
    h("span", {}, what, " ", h("small", {}, dayOf(time))),
    " ",
    h("b", { class: result }, signed(change)),
    " ",
    h("span", {}, String(rating)),
  ];
  return h(
    "li",
    {},
    button(content, () => go(gameAddress(id)), "quiet"),
  );
}

export function changeList(changes: RatingChange[]): Child[] {
  const [words, latestFirst] = [later.progress, changes.toReversed()];
  const list = h("ol", { class: "rating-changes", "aria-label": words.changes });
  const [oldest] = changes;
  if (!oldest) return [];
  const start = h("p", { class: "note" }, words.startedAt({ rating: oldest.rating - oldest.change }));
  const more = button(later.games.showMore, () => show(MORE)?.querySelector("button")?.focus(), "link");
  const show = (count: number): HTMLElement | undefined => {
    const rows = latestFirst.slice(list.children.length, list.children.length + count).map(row);
    list.append(...rows);
    more.hidden = list.children.length === changes.length;
    start.hidden = !more.hidden;
    return rows[0];
  };
  show(FIRST);
  return [h("div", {}, list, more, start)];
}
