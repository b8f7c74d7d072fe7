import table from "../../../src/coach/challenge/table.txt?raw";
import { challengeOn } from "./extras";
import type { Setup } from "./types";

/** The challenge of a date, `YYYY-MM-DD`. */
export const challengeSetup = (date: string): Setup => challengeOn(date, table);
