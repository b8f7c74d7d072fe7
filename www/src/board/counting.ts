// The count at the end of a game: each side's squares are numbered in step, outwards from its home.

import type { BoardView, Square } from "../engine/types";
import { countDuration, countStep, SHOW_COUNT_MS } from "./timing";

/** The numbers that show `elapsed` milliseconds into the count, or nothing before and after it. */
export function countedAt(
  { cells, scores, width, height }: BoardView,
  elapsed: number,
): Map<Square, number> | undefined {
  const most = Math.max(...scores);
  if (elapsed < 0 || elapsed > countDuration(most) + SHOW_COUNT_MS) return undefined;
  const reached = 1 + Math.floor(elapsed / countStep(most));
  const fromBottom = (index: number): number =>
    (height - 1 - Math.floor(index / width)) * width + (index % width);
  const rising = cells
    .map((cell, index) => ({ cell, place: fromBottom(index) }))
    .sort((a, b) => a.place - b.place);
  const numbered = (seat: number): [Square, number][] => {
    const owned = rising.filter(({ cell }) => cell.owner === seat);
    return (seat === 0 ? owned : owned.reverse())
      .slice(0, reached)
      .map(({ cell }, index) => [cell.square, index + 1]);
  };
  return new Map([...numbered(0), ...numbered(1)]);
}
