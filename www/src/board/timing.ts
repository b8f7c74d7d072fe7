// One clock for the flood, the counting score, the chimes and the CPU's pause.

import type { Claim } from "../engine/types";

/** How long one square takes to fill. */
export const FILL_MS = 220;
const WAVE_MS = 70;
/** However much is enclosed, the last wave starts within this time. */
const LONGEST_SPREAD_MS = 560;

/** The count at the end takes this long for each square, and at most this long in all. */
const [COUNT_STEP_MS, LONGEST_COUNT_MS] = [42, 1300];
/** How long its numbers then stay. */
export const SHOW_COUNT_MS = 1500;
/** By then the last flood and the count are over, and the numbers have gone. */
export const LONGEST_FINALE_MS = LONGEST_SPREAD_MS + FILL_MS + 1.5 * LONGEST_COUNT_MS + SHOW_COUNT_MS;

export const countStep = (squares: number): number => Math.min(COUNT_STEP_MS, LONGEST_COUNT_MS / squares);
export const countDuration = (squares: number): number => squares * countStep(squares);

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** When a wave starts to fill. Wave 0 is the claimed square itself. */
export function waveDelay(claim: Claim, wave: number): number {
  return wave * Math.min(WAVE_MS, LONGEST_SPREAD_MS / Math.max(claim.enclosed.length, 1));
}

export function floodDuration(claim: Claim): number {
  return reducedMotion.matches ? 0 : waveDelay(claim, claim.enclosed.length) + FILL_MS;
}
