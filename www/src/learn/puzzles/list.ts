import { diagram } from "../../board/picture";
import { boardOf } from "../../engine/play";
import type { Mistakes, Rules } from "../../engine/types";
import { formatDate } from "../../labels/dates";
import { ratingText } from "../../labels/details";
import { archive } from "../../storage/archive";
import { later, t } from "../../text";
import { button, type Child, h, setChildren } from "../../ui/dom";
import { choice } from "../../ui/fields";
import { following } from "../../ui/follow";
import { columns, page } from "../../ui/page";
import { redraw } from "../../ui/redraw";
import { go, remember, type Screen } from "../../ui/router";
import { tick } from "../progress";
import { findMistakes, mistakeAddress } from "./mistakes";
import {
  drillAddress,
  type Grade,
  PUZZLES,
  type Puzzle,
  puzzleAddress,
  type Selection,
  selected,
  suited,
} from "./table";

function gradeList(
  grade: Grade,
  solved: number[],
  unfolded: string | null,
  selection: Selection,
): HTMLElement {
  const puzzles = selected(selection).filter((puzzle) => puzzle.grade === grade);
  const done = puzzles.filter((puzzle) => solved.includes(puzzle.number)).length;
  const tile = (puzzle: Puzzle): HTMLElement => {
    const mark = solved.includes(puzzle.number) && tick(`, ${later.puzzles.solved}`);
    const choose = (): void => {
      remember({ grade });
      go(puzzleAddress(puzzle, selection));
    };
    return button([String(puzzle.number), mark], choose, mark ? "solved" : undefined);
  };
  const bar = h("i", { class: "bar" }, h("i"));
  bar.style.setProperty("--share", String(done / puzzles.length));
  return h(
    "details",
    { class: "card grade-list", name: "grade", open: grade === unfolded },
    h(
      "summary",
      {},
      h("b", {}, later.puzzles.grades[grade]),
      h("span", { class: "note" }, later.puzzles.progress({ solved: done, all: puzzles.length })),
      bar,
    ),
    h("div", {}, ...puzzles.map(tile)),
  );
}

function ideaList(solved: number[], { rules }: Selection): HTMLElement {
  const way = ([idea, name]: [string, string]): Child => {
    const puzzles = selected({ idea, rules });
    const done = puzzles.filter(({ number }) => solved.includes(number)).length;
    const content = [
      h("span", {}, name),
      " ",
      h("small", {}, later.puzzles.progress({ solved: done, all: puzzles.length })),
    ];
    return puzzles.length > 0 && button(content, () => go(drillAddress({ idea, rules })));
  };
  return h(
    "section",
    { class: "ideas" },
    h("h2", {}, later.puzzles.byIdea),
    ...Object.entries(later.ideas).map(way),
  );
}

function mistakeCard({ due, next }: Mistakes): Child {
  const [words, [first]] = [later.mistakes, due];
  if (!first) return next && h("p", { class: "note centred" }, words.next({ date: formatDate(next) }));
  return h(
    "section",
    { class: "card form" },
    h("h2", { class: "card-title" }, words.heading),
    h("p", { class: "note" }, words.due({ mistakes: due.length })),
    button(words.start, () => go(mistakeAddress(first)), "primary"),
  );
}

export function puzzleList(query: URLSearchParams): Promise<Screen> {
  const read = () =>
    Promise.all([archive().mistakes(), archive().practice().puzzles, archive().puzzleRating()]);
  return following(read, ([known, solved, rating], signal) => {
    const words = later.puzzles;
    const [grades, ruleSets] = [
      [...new Set(PUZZLES.map(({ grade }) => grade))],
      [...new Set(PUZZLES.map(({ rules }) => rules))],
    ];
    const mistakes = h("div", { class: "mistakes" }, mistakeCard(known));
    findMistakes(signal)
      .then(async () => redraw(mistakes, mistakeCard(await archive().mistakes())))
      .catch(() => {});

    const [head, lists] = [h("div", { class: "form" }), h("div", { class: "form" })];
    const show = (rules: Rules | undefined): void => {
      const next = suited({ rules });
      setChildren(
        head,
        h(
          "div",
          { class: "cloth banner" },
          diagram({ view: boardOf((next ?? PUZZLES[0])?.start ?? "") }),
          h(
            "p",
            {},
            rating && h("b", { class: "puzzle-rating" }, words.rating({ rating: ratingText(rating) })),
            next ? words.intro : words.allDone,
          ),
        ),
        next &&
          button(
            words.start({ number: next.number }),
            () => go(puzzleAddress(next, { rules })),
            known.due[0] ? "large" : "primary large",
          ),
      );
      setChildren(
        lists,
        ideaList(solved, { rules }),
        ...grades.map((grade) => gradeList(grade, solved, query.get("grade"), { rules })),
      );
    };
    const chosen = ruleSets.find((rules) => rules === query.get("rules"));
    const options = [
      { value: undefined, label: words.allRules },
      ...ruleSets.map((value) => ({ value, label: t.rules[value] })),
    ];
    const filter = choice<Rules | undefined>(later.setup.rules, options, chosen, (rules) => {
      remember({ rules });
      show(rules);
    });
    show(chosen);
    return page(t.puzzles.name, columns([head, mistakes], [filter, lists]));
  });
}
