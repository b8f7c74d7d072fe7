// Progress: the weak spot and its drill, the record, and the rating with its changes.

import type { Mistakes } from "../engine/types";
import { formatDate } from "../labels/dates";
import { archive } from "../storage/archive";
import { ratings } from "../storage/progress";
import { later, t } from "../text";
import { button, type Child, h, setChildren } from "../ui/dom";
import { following } from "../ui/follow";
import { columns, page } from "../ui/page";
import { go, type Screen } from "../ui/router";
import { showAccuracy } from "./accuracy";
import { changeList } from "./changes";
import { ratingCard, ratingChart } from "./rating";
import { recordTables } from "./record";

function mistakeNote({ due, next }: Mistakes): Child[] {
  const words = later.mistakes;
  if (due[0])
    return [
      h(
        "div",
        { class: "notice" },
        h("p", {}, words.due({ mistakes: due.length })),
        button(words.start, () => go(`/mistake/${due[0]}`)),
      ),
    ];
  return [next && h("p", { class: "note" }, words.next({ date: formatDate(next) }))];
}

export function progressScreen(): Promise<Screen> {
  const read = () => Promise.all([ratings(), archive().records()]);
  return following(read, ([history, records], signal) => {
    const words = later.progress;
    const [weakness, mistakes, accuracy] = [
      h("div", { class: "form" }),
      h("div", { class: "mistakes" }),
      h("div", { class: "accuracy" }),
    ];
    // Going through the games may find a mistake to come back to.
    showAccuracy(weakness, accuracy, signal)
      .then(async () => setChildren(mistakes, ...mistakeNote(await archive().mistakes())))
      .catch(console.warn);
    const screen = page(
      t.home.progress,
      columns(
        [
          h("section", { class: "card weakness" }, h("h2", {}, words.weakness), weakness),
          mistakes,
          h("h2", {}, words.givenAway),
          accuracy,
        ],
        [
          ratingCard(history, false),
          ...ratingChart(history.changes),
          ...changeList(history.changes),
          h("h2", {}, words.record),
          ...recordTables(records),
        ],
      ),
    );
    screen.classList.add("progress");
    return screen;
  });
}
