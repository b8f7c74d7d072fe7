// The grades of the player's own moves, for a message that gives no move away.

import type { Grade } from "../../wasm/analysis";
import { analyse } from "../engine/thinker";
import type { Record } from "../engine/types";

/** They differ in shape as well as colour. */
export const SYMBOLS: { [grade in Grade]: string } = {
  best: "🟩",
  good: "🟢",
  slip: "🔸",
  mistake: "🔺",
  blunder: "❌",
};

export const UNPROVEN = "⬜";

let latest: { record: Record; grades: Promise<string> } | undefined;

/** Only what is proven is graded, so no grade ever changes. The work is shared with an earlier call that is still going. */
export function gradesOf(record: Record, signal: AbortSignal): Promise<string> {
  if (latest?.record !== record) {
    const review = analyse("proofs", record, signal);
    const asked = {
      record,
      grades: review.then(({ moves }) =>
        moves
          .map(({ seat, grade, proven }) => (seat !== 0 ? "" : proven ? SYMBOLS[grade] : UNPROVEN))
          .join(""),
      ),
    };
    latest = asked;
    asked.grades.catch(() => {
      if (latest === asked) latest = undefined;
    });
  }
  return latest.grades;
}
