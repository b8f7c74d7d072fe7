// The board as the review shows it.

import type { Explanation, Verdict, Yield } from "../../../wasm/analysis";
import type { BoardScene } from "../../board/board";
import { paintArea, paintDisc, paintLost, paintSuggestion } from "../../board/marks";
import type { BoardView } from "../../engine/types";
import { later } from "../../text";
import { paintGrade } from "./grades";

/** The board after a move, with only that move marked, its grade, a star on the better square, and what it lost or blocked. */
export function moveScene(
  after: BoardView,
  verdict: Verdict | undefined,
  why?: Explanation,
  made?: Yield,
): BoardScene {
  const view = { ...after, recent: after.recent.slice(-1) };
  if (!verdict && !made) return { view };
  const blocked = made?.blocked ?? [];
  const [better, lost] = [why?.better[0] ?? verdict?.line[0]?.[1], why?.lost ?? []];
  return {
    view,
    overlay(brush) {
      paintArea(brush, blocked);
      if (!verdict) return;
      paintLost(brush, lost, 1 - verdict.seat);
      if (better) paintSuggestion(brush, better, verdict.seat);
      paintGrade(brush, verdict);
    },
    describe: ({ square }) =>
      [
        square === better && later.review.betterSquare,
        square === verdict?.square && later.review.grades[verdict.grade],
        blocked.includes(square) && later.review.blocked,
        lost.includes(square) && later.why.lost,
      ]
        .filter(Boolean)
        .join(", "),
  };
}

/** The board before a move, for the player to find a better one. */
export function quizScene(before: BoardView, verdict: Verdict): BoardScene {
  return {
    view: before,
    playable: true,
    overlay(brush) {
      paintDisc(brush, verdict.square, verdict.seat);
      paintGrade(brush, verdict);
    },
    describe: ({ square }) => (square === verdict.square ? later.quiz.played : undefined),
  };
}

/** The board before a move, with the better line numbered on it. */
export function lineScene(before: BoardView, { line }: Verdict): BoardScene {
  return {
    view: { ...before, recent: [] },
    overlay(brush) {
      line.forEach(([seat, square], index) => {
        const [x, y] = brush.centre(square);
        paintDisc(brush, square, seat);
        brush.write(String(index + 1), [x, y], brush.paint(seat), 0.42);
        brush.isolated((context) => {
          context.translate(0.33, 0.33);
          brush.shape(square, seat, brush.ink(seat), 0.1);
        });
      });
    },
    describe(cell) {
      const index = line.findIndex(([, square]) => square === cell.square);
      return index < 0 ? undefined : later.review.inLine({ number: index + 1 });
    },
  };
}
