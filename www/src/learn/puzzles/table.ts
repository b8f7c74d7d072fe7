// The numbered puzzles, and which of them comes next.

import ideas from "../../../../src/coach/puzzle/ideas.txt?raw";
import table from "../../../../src/coach/puzzle/table.txt?raw";
import type { Idea as Explained } from "../../../wasm/analysis";
import type { Position, Rules } from "../../engine/types";
import { archive } from "../../storage/archive";
import type { later } from "../../text";
import { withQuery } from "../../ui/router";

export type Grade = keyof (typeof later)["puzzles"]["grades"];
export type Idea = Explained["kind"];

export interface Puzzle {
  number: number;
  grade: Grade;
  idea: Idea;
  rules: Rules;
  start: Position;
}

const IDEAS = ideas.split(/\s+/);

export const PUZZLES = table
  .trim()
  .split("\n")
  .map((line, index): Puzzle => {
    const [grade, ...position] = line.trim().split(" ");
    return {
      number: index + 1,
      grade: grade as Grade,
      idea: IDEAS[index] as Idea,
      rules: position[1] as Rules,
      start: position.join(" "),
    };
  });

/** Which puzzles the player is practising. It is kept in the address, so those that follow keep to it. */
export interface Selection {
  idea?: string | undefined;
  rules?: string | undefined;
}

export const selectionIn = (query: URLSearchParams): Selection => ({
  idea: query.get("idea") ?? undefined,
  rules: query.get("rules") ?? undefined,
});

export const selected = ({ idea, rules }: Selection): Puzzle[] =>
  PUZZLES.filter((puzzle) => (!idea || puzzle.idea === idea) && (!rules || puzzle.rules === rules));

/** The unsolved puzzle that suits the player's rating. */
export function suited(selection: Selection): Puzzle | undefined {
  const among = selected(selection).map(({ number }) => number);
  return PUZZLES[(archive().nextPuzzle(Uint32Array.from(among)) ?? 0) - 1];
}

export const puzzleAddress = ({ number }: Puzzle, selection: Selection): string =>
  withQuery(`/puzzle/${number}`, { ...selection });

/** The next puzzle on an idea or, once all are solved, the first again. A rare idea may have none under a rule set. */
export function drillAddress(asked: Selection): string {
  const selection = selected(asked).length > 0 ? asked : { idea: asked.idea };
  const next = suited(selection) ?? selected(selection)[0];
  return next ? puzzleAddress(next, selection) : "/puzzles";
}
