// A position as it is being painted. Unlike a real one, it keeps land that nobody has been given yet.

import { boardOf } from "../engine/play";
import type { BoardView, Position, Rules, Square } from "../engine/types";

export type Paint = "B" | "R" | "#" | ".";

export interface Draft {
  rules: Rules;
  /** The top rank first. */
  rows: string[];
  mover: "B" | "R";
  left: number;
}

/** From any text that the engine reads as a position of Jintori. */
export function draftOf(position: Position): Draft {
  const { game, mover, left } = boardOf(position);
  if (game.kind !== "jintori") throw new Error("only Jintori is painted");
  const [, , rows = "", side] = position.toUpperCase().split(" ");
  return {
    rules: game.rules,
    rows: rows.split("/"),
    mover: side === "R" || mover === 1 ? "R" : "B",
    left: Math.max(left, 1),
  };
}

export const textOf = ({ rules, rows, mover, left }: Draft): Position =>
  `jintori ${rules} ${rows.join("/")} ${mover} ${rules === "double" ? left : 1}`;

const placeOf = ({ rows }: Draft, square: Square): [row: number, column: number] => [
  rows.length - Number(square.slice(1)),
  square.charCodeAt(0) - "a".charCodeAt(0),
];

export function paintAt(draft: Draft, square: Square): string | undefined {
  const [row, column] = placeOf(draft, square);
  return draft.rows[row]?.[column];
}

export function painted(draft: Draft, square: Square, paint: Paint): Draft {
  const [row, column] = placeOf(draft, square);
  const rows = draft.rows.map((text, at) =>
    at === row ? text.slice(0, column) + paint + text.slice(column + 1) : text,
  );
  return { ...draft, rows };
}

/** Each square keeps its name, and a Red home moves with its corner. */
export function resized(draft: Draft, width: number, height: number): Draft {
  const hasHome = draft.rows[0]?.endsWith("R");
  const bare = hasHome ? draft.rows.map((row, at) => (at === 0 ? `${row.slice(0, -1)}.` : row)) : draft.rows;
  const rows = Array.from({ length: height }, (_, at) =>
    (bare[bare.length - height + at] ?? "").padEnd(width, ".").slice(0, width),
  );
  return { ...draft, rows: rows.map((row, at) => (hasHome && at === 0 ? `${row.slice(0, -1)}R` : row)) };
}

export const cleared = (draft: Draft): Draft => ({
  ...draft,
  rows: draft.rows.map((row, at, { length }) => {
    const rest = ".".repeat(row.length - 1);
    return at === 0 ? `${rest}R` : at === length - 1 ? `B${rest}` : `${rest}.`;
  }),
});

/** The board with only what was painted. Land that is walled off shows as tinted. */
export function paintedView(draft: Draft, settled: BoardView): BoardView {
  const cells = settled.cells.map((cell) =>
    paintAt(draft, cell.square) === "." ? { ...cell, owner: null, home: false, nearer: cell.owner } : cell,
  );
  return { ...settled, cells };
}
