// One clock for the flood, the counting score, the chimes and the CPU's pause.

import type { Claim } from "../engine/types";

/** How long one square takes to fill. */
export const FILL_MS = 220;
const WAVE_MS = 70;
/** However much is enclosed, the last wave starts within this time. */
const LONGEST_SPREAD_MS = 560;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** When a wave starts to fill. Wave 0 is the claimed square itself. */
export function waveDelay(claim: Claim, wave: number): number {
  return wave * Math.min(WAVE_MS, LONGEST_SPREAD_MS / Math.max(claim.enclosed.length, 1));
}

export function floodDuration(claim: Claim): number {
  return reducedMotion.matches ? 0 : waveDelay(claim, claim.enclosed.length) + FILL_MS;
}
