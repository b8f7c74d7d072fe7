import { challengeOn } from "../../wasm/game";
import type { Setup } from "../engine/types";

/** The challenge of a date, `YYYY-MM-DD`. It rejects if the table can't be fetched. */
export async function challengeSetup(date: string): Promise<Setup> {
  const table = await import("../../../src/coach/challenge/table.txt?raw");
  return challengeOn(date, table.default);
}
