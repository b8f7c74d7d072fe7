// My games: those in progress and those finished, newest first.

import type { Category, Filter, GameResult, GameSummary } from "../engine/types";
import { archive } from "../storage/archive";
import { onChange } from "../storage/events";
import { inBackground } from "../storage/store";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { dropDown, labelled } from "../ui/fields";
import { notices } from "../ui/notices";
import { page } from "../ui/page";
import { go, remember, type Screen } from "../ui/router";
import type { Deletion } from "./actions";
import { gameCard } from "./card";

const CATEGORIES: Category[] = ["cpu", "journey", "daily", "people", "link", "territories"];
const RESULTS: GameResult[] = ["won", "lost", "drawn"];
const LISTS = ["unfinished", "finished"] as const;
type List = (typeof LISTS)[number];
/** How many more games each list shows at a time. */
const PAGE = 12;
/** An address can't ask for more than this at once. */
const MOST = 600;

interface Choice extends Omit<Filter, "over">, Record<List, number> {}

/** One more than is shown, to tell whether there are more. */
function load({ category, result, ...counts }: Choice): Promise<GameSummary[][]> {
  return Promise.all(
    LISTS.map((list) => archive().list({ over: list === "finished", category, result }, counts[list] + 1)),
  );
}

export async function myGames(query: URLSearchParams): Promise<Screen> {
  const count = (list: List): number => Math.min(Math.max(Number(query.get(list)) || 0, PAGE), MOST);
  let choice: Choice = {
    category: CATEGORIES.find((value) => value === query.get("kind")) ?? null,
    result: RESULTS.find((value) => value === query.get("result")) ?? null,
    unfinished: count("unfinished"),
    finished: count("finished"),
  };
  const first = await load(choice);

  return (signal) => {
    const words = later.games;
    const [undoing, empty, strips] = [
      h("div", { class: "undoing", "aria-live": "polite" }),
      h("p", { class: "lead" }),
      notices(signal),
    ];
    const deleted = Object.assign(
      button(words.deletedGames, () => go("/games/deleted"), "link"),
      { hidden: true },
    );
    /** The game that has just been brought back, which takes the keyboard's focus once it is listed. */
    let restored: string | undefined;
    const onDelete = ({ id, title, undo }: Deletion): void => {
      const restore = button(words.undelete, () => {
        undo();
        notice.remove();
        restored = id;
        change({});
      });
      const notice = h("div", { class: "notice" }, h("p", {}, words.deletedOne({ title })), restore);
      undoing.prepend(notice);
      restore.focus();
      change({});
    };
    const sections = LISTS.map((list) => {
      const items = h("ul", { class: "games", "aria-label": words[list] });
      const more = button(words.showMore, () => change({ [list]: choice[list] + 2 * PAGE }));
      return { list, items, more, element: h("section", {}, h("h2", {}, words[list]), items, more) };
    });
    // A card that has not changed is kept, so that it keeps the keyboard's focus and its picture.
    let cards = new Map<string, HTMLElement>();
    const show = (lists: GameSummary[][]): void => {
      const before = cards;
      cards = new Map();
      sections.forEach(({ list, items, more, element }, index) => {
        const games = lists[index] ?? [];
        const wanted = games.slice(0, choice[list]).map((game) => {
          const key = JSON.stringify(game);
          const card = before.get(key) ?? gameCard(game, signal, onDelete);
          cards.set(key, card);
          return card;
        });
        for (const card of [...items.children]) if (!wanted.includes(card as HTMLElement)) card.remove();
        wanted.forEach((card, place) => {
          if (items.children[place] !== card) items.insertBefore(card, items.children[place] ?? null);
        });
        more.hidden = games.length <= choice[list];
        element.hidden = games.length === 0;
      });
      empty.textContent =
        cards.size > 0 ? "" : choice.category || choice.result ? words.noneMatch : words.none;
      empty.hidden = cards.size > 0;
      strips.update();
      inBackground(
        archive()
          .deleted(1)
          .then(({ length }) => Object.assign(deleted, { hidden: length === 0 })),
      );
      if (restored) screen.querySelector<HTMLElement>(`[data-game="${restored}"] button`)?.focus();
      restored = undefined;
    };
    const change = (part: Partial<Choice>): void => {
      const asked = { ...choice, ...part };
      choice = asked;
      const [unfinished, finished] = LISTS.map((list) => (asked[list] > PAGE ? asked[list] : undefined));
      remember({
        kind: asked.category ?? undefined,
        result: asked.result ?? undefined,
        unfinished,
        finished,
      });
      inBackground(load(asked).then((lists) => choice === asked && !signal.aborted && show(lists)));
    };
    const filter = <Value extends string>(
      name: "category" | "result",
      values: Value[],
      labels: Record<Value, string>,
    ): HTMLElement => {
      const options = [
        { value: null, label: words.any },
        ...values.map((value) => ({ value, label: labels[value] })),
      ];
      const pick = (value: string | null): unknown =>
        change({ [name]: value, unfinished: PAGE, finished: PAGE });
      return labelled(words[name], dropDown<string | null>(words[name], options, choice[name], pick));
    };
    onChange(() => change({}), signal);
    show(first);
    const screen = page(
      t.games.title,
      strips.element,
      h(
        "div",
        { class: "pair" },
        filter("category", CATEGORIES, words.categories),
        filter("result", RESULTS, words.results),
      ),
      empty,
      ...sections.map(({ element }) => element),
      deleted,
      undoing,
    );
    screen.classList.add("library");
    return screen;
  };
}
