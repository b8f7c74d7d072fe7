// Judges the square with which a player tries to better their own move.

import type { Appraisal, Verdict } from "../../../wasm/analysis";
import { analyse } from "../../engine/thinker";
import type { Position, Square } from "../../engine/types";

export type Answer = "best" | "better" | "noBetter";

/** The square is weighed against the one played and the review's, by proof where the verdict has one. */
export function judgeAnswer(
  position: Position,
  verdict: Verdict,
  square: Square,
  signal: AbortSignal,
): Promise<Answer> {
  const squares = [square, verdict.square, verdict.line[0]?.[1] ?? square];
  if (square === squares[1] || square === squares[2])
    return Promise.resolve(square === squares[1] ? "noBetter" : "best");
  const enough = new AbortController();
  signal.addEventListener("abort", () => enough.abort());
  return new Promise((resolve, reject) => {
    const weigh = ({ squares: values, done }: Appraisal): void => {
      const [tried, played, best] = squares.map((wanted) => values.find(([at]) => at === wanted)?.[1]);
      if (!tried || !played || !best || (verdict.proven && !tried.proven && !done)) return;
      const [least, most] = verdict.proven
        ? [verdict.leadAfter, verdict.leadBefore]
        : [played.lead, best.lead];
      resolve(tried.lead <= least ? "noBetter" : tried.lead < most ? "better" : "best");
      enough.abort();
    };
    analyse("appraise", [position, squares], enough.signal, weigh).catch(reject);
  });
}
