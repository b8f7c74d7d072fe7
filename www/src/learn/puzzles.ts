import table from "../../../src/coach/puzzle/table.txt?raw";
import { boardOf, device } from "../engine/device";
import { analyse } from "../engine/thinker";
import type { Position } from "../engine/types";
import { type Catalogue, t } from "../text";
import { button, h } from "../ui/dom";
import { page } from "../ui/frame";
import { open, replace, type Screen } from "../ui/navigation";
import { type Exercise, exerciseScreen } from "./exercise";
import { nextUnsolved, tick } from "./progress";

type Grade = keyof Catalogue["puzzles"]["grades"];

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
  return PUZZLES[(nextUnsolved(device.solved("puzzles"), PUZZLES.length, number) ?? 0) - 1];
}

function exercise({ number, grade, start }: Puzzle): Exercise {
  const words = t.puzzles;
  const diagonals = boardOf(start).rules === "diagonal";
  const task = t.sentences([words.task(words.grades[grade]), diagonals && words.diagonals]);
  return {
    title: words.numbered(number),
    start,
    asks: Number.POSITIVE_INFINITY,
    playsOut: false,
    reach: false,
    continuation: (position, signal) => analyse("continuation", position, signal),
    ask: (found) => [task, words.found][found] ?? words.onward,
    wrong: (square, found) => (found === 0 ? words.wrong(square) : words.slipped(square)),
    complete: (lead) => {
      device.markSolved("puzzles", number);
      const next = unsolvedAfter(number);
      return {
        words: t.sentences([t.result.gameOver, words.won(lead), !next && words.allDone]),
        ways: [next && button(words.next, () => replace(puzzleScreen(next)), "primary")],
      };
    },
  };
}

function puzzleScreen(puzzle: Puzzle): Screen {
  return exerciseScreen(() => exercise(puzzle));
}

/** The grade that was last opened, so that the list is found as it was left. */
let unfolded: Grade | undefined;

function shelf(grade: Grade, solved: Uint32Array): HTMLElement {
  const puzzles = PUZZLES.filter((puzzle) => puzzle.grade === grade);
  const done = puzzles.filter((puzzle) => solved.includes(puzzle.number)).length;
  const tile = (puzzle: Puzzle): HTMLElement => {
    const mark = solved.includes(puzzle.number) && tick(t.puzzles.solved);
    const choose = (): void => {
      unfolded = grade;
      open(puzzleScreen(puzzle));
    };
    return button([String(puzzle.number), mark], choose, mark ? "solved" : undefined);
  };
  const bar = h("i", { class: "bar" }, h("i"));
  bar.style.setProperty("--share", String(done / puzzles.length));
  return h(
    "details",
    { class: "card shelf", name: "grade", open: grade === unfolded },
    h(
      "summary",
      {},
      h("b", {}, t.puzzles.grades[grade]),
      h("span", { class: "note" }, t.puzzles.progress(done, puzzles.length)),
      bar,
    ),
    h("div", {}, ...puzzles.map(tile)),
  );
}

export const puzzleList: Screen = () => {
  const words = t.puzzles;
  const solved = device.solved("puzzles");
  const next = unsolvedAfter(0);
  const grades = [...new Set(PUZZLES.map((puzzle) => puzzle.grade))];
  return page(
    words.name,
    h("p", { class: "lead" }, next ? words.intro : words.allDone),
    next && button(words.start(next.number), () => open(puzzleScreen(next)), "primary large"),
    ...grades.map((grade) => shelf(grade, solved)),
  );
};
