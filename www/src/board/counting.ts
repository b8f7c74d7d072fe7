// The count at the end of a game: each side's squares are numbered in step, outwards from its home.

import type { BoardView, Square } from "../engine/types";
import { countDuration, countStep, SHOW_COUNT_MS } from "./timing";

/** Gives the numbers that show at a time after the count began, and nothing once they have all gone again. */
export type LandCount = (elapsed: number) => Map<Square, number> | undefined;

export function landCount({ cells, scores, width }: BoardView): LandCount {
  const most = Math.max(...scores);
  const rows = Array.from({ length: cells.length / width }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
  const rising = rows.reverse().flat();
  const numbered = [rising, rising.toReversed()].flatMap((order, seat) =>
    order.filter(({ owner }) => owner === seat).map(({ square }, index) => [square, index + 1] as const),
  );
  return (elapsed) => {
    const reached = elapsed / countStep(most) + 1;
    const cleared = (elapsed - countDuration(most) - SHOW_COUNT_MS) / (countStep(most) / 2);
    return cleared > most
      ? undefined
      : new Map(numbered.filter(([, number]) => elapsed >= 0 && number <= reached && number > cleared));
  };
}
