// What a person gave away in a finished game against the CPU. It is proven once, and then kept with the game.

import type { ReviewReport } from "../../wasm/analysis";
import { givenAwayIn, withGivenAway } from "../engine/extras";
import type { Found } from "../engine/types";
import { keep } from "../storage/sync";
import { provenTotal, reviewOf } from "./review";

const total = ({ summary }: Found, report: ReviewReport): number | undefined =>
  provenTotal(report, summary.ownSeat ?? 0);

export async function prove(game: Found, signal: AbortSignal): Promise<ReviewReport> {
  const report = await reviewOf(game.summary.record, "quick", signal);
  await keep(withGivenAway(game.row, game.summary.id, total(game, report)));
  return report;
}

/** Nothing, if the game is too large to prove. */
export async function givenAway(game: Found, signal: AbortSignal): Promise<number | undefined> {
  const known = givenAwayIn(game.row, game.summary.id);
  if (known !== undefined) return known < 0 ? undefined : known;
  return total(game, await prove(game, signal));
}
