import table from "../../../src/coach/puzzle/table.txt?raw";
import { hasRules } from "../board/kind";
import { diagram } from "../board/picture";
import { exerciseTerms } from "../engine/extras";
import { boardOf, library } from "../engine/play";
import { analyse } from "../engine/thinker";
import type { Position } from "../engine/types";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { columns, noSuchPage, page } from "../ui/frame";
import { go, remember, type Screen } from "../ui/router";
import { type Exercise, exerciseScreen } from "./exercise";
import { nextUnsolved, tick } from "./progress";

type Grade = keyof (typeof later)["puzzles"]["grades"];

interface Puzzle {
  number: number;
  grade: Grade;
  start: Position;
}

const PUZZLES = table
  .trim()
  .split("\n")
  .map((line, index): Puzzle => {
    const [grade, ...position] = line.trim().split(" ");
    return { number: index + 1, grade: grade as Grade, start: position.join(" ") };
  });

function unsolvedAfter(number: number): Puzzle | undefined {
  return PUZZLES[(nextUnsolved(library.solved("puzzles"), PUZZLES.length, number) ?? 0) - 1];
}

function exercise({ number, grade, start }: Puzzle): Exercise {
  const words = later.puzzles;
  const diagonals = hasRules(boardOf(start), "diagonal");
  const task = t.sentences([words.task(words.grades[grade]), diagonals && words.diagonals]);
  return {
    title: words.numbered(number),
    start,
    terms: exerciseTerms(),
    continuation: (position, signal) => analyse("continuation", position, signal),
    ask: (found) => [task, words.found][found] ?? words.onward,
    wrong: (square, found) => (found === 0 ? words.wrong(square) : words.slipped(square)),
    complete: (squares) => {
      library.markSolved("puzzles", number);
      const next = unsolvedAfter(number);
      return {
        words: t.sentences([t.result.gameOver, words.won(...squares), !next && words.allDone]),
        ways: [next && button(words.next, () => go(`/puzzle/${next.number}`, true), "primary")],
      };
    },
  };
}

export function puzzleScreen(number: number, query: URLSearchParams): Screen {
  const puzzle = PUZZLES[number - 1];
  return puzzle ? exerciseScreen(exercise(puzzle), query) : noSuchPage();
}

function gradeList(grade: Grade, solved: Uint32Array, unfolded: string | null): HTMLElement {
  const puzzles = PUZZLES.filter((puzzle) => puzzle.grade === grade);
  const done = puzzles.filter((puzzle) => solved.includes(puzzle.number)).length;
  const tile = (puzzle: Puzzle): HTMLElement => {
    const mark = solved.includes(puzzle.number) && tick(later.puzzles.solved);
    const choose = (): void => {
      remember({ grade });
      go(`/puzzle/${puzzle.number}`);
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
      h("span", { class: "note" }, later.puzzles.progress(done, puzzles.length)),
      bar,
    ),
    h("div", {}, ...puzzles.map(tile)),
  );
}

export const puzzleList =
  (query: URLSearchParams): Screen =>
  () => {
    const words = later.puzzles;
    const solved = library.solved("puzzles");
    const next = unsolvedAfter(0);
    const grades = [...new Set(PUZZLES.map((puzzle) => puzzle.grade))];
    return page(
      t.puzzles.name,
      columns(
        [
          h(
            "div",
            { class: "cloth banner" },
            diagram({ view: boardOf((next ?? PUZZLES[0])?.start ?? "") }),
            h("p", {}, next ? words.intro : words.allDone),
          ),
          next && button(words.start(next.number), () => go(`/puzzle/${next.number}`), "primary large"),
        ],
        grades.map((grade) => gradeList(grade, solved, query.get("grade"))),
      ),
    );
  };
