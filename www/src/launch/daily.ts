// The buttons that lead to a date's two games.

import type { Archive } from "../engine/types";
import { opened } from "../storage/opening";
import { t } from "../text";
import { described } from "../ui/described";
import { h } from "../ui/dom";
import { icon } from "../ui/icons";
import { go, goAfter } from "../ui/router";

const ICONS = { board: "sun", challenge: "target" } as const;

/** The two ways into a date. `show` names the board's opponent, and ticks each game once it has been finished. */
export function waysIn(date: () => string): { element: HTMLElement; show(archive?: Archive): Promise<void> } {
  const boardLine = h("span", {}, t.daily.boardLine);
  const ways = (["board", "challenge"] as const).map((kind) => {
    const [state, line] = [
      h("span", { class: "unseen" }),
      kind === "board" ? boardLine : t.daily.challengeLine,
    ];
    const element = described(icon(ICONS[kind]), t.daily[kind], h("span", {}, state, line), () =>
      goAfter(opened, () => go(`/daily/${date()}/${kind}`)),
    );
    return { kind, state, element };
  });
  return {
    element: h("div", { class: "ways-in" }, ...ways.map(({ element }) => element)),
    async show(archive) {
      const status = await archive?.dayStatus(date());
      for (const { kind, state, element } of ways) {
        const done = status?.[kind]?.over ?? false;
        element.firstElementChild?.replaceWith(icon(done ? "tick" : ICONS[kind]));
        element.classList.toggle("done", done);
        element.title = done ? t.daily.done : status?.[kind] ? t.daily.begun : "";
        state.textContent = element.title && `${element.title}: `;
      }
      boardLine.textContent = t.daily.boardAgainst({
        level: t.cpus[(await archive?.dailyLevel(date())) ?? "easy"],
      });
    },
  };
}
