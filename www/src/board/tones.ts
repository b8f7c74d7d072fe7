// The sounds themselves. Sound is off at first, so they are not part of the first load.

import type { Claim } from "../engine/types";
import { settings } from "../storage/preferences";
import { audio } from "./sound";
import { countStep, waveDelay } from "./timing";

/** A pentatonic scale in hertz, so that any run of it is consonant. */
const CHIMES = [392, 440, 523.3, 587.3, 659.3, 784, 880, 1046.5];

interface Tone {
  hertz: number;
  volume: number;
  seconds: number;
  delay?: number;
  /** The pitch falls to this share of itself, as a struck block's does. */
  drop?: number;
}

function strike({ hertz, volume, seconds, delay = 0, drop = 1 }: Tone): void {
  // A sound scheduled while audio is suspended would burst out later.
  if (!settings.sound || audio?.state !== "running") return;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio);
  const loudness = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * drop, start + seconds);
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
  loudness.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

function knock(hertz: number): void {
  strike({ hertz, volume: 0.3, seconds: 0.11, drop: 0.6 });
  strike({ hertz: hertz * 3.1, volume: 0.08, seconds: 0.035, drop: 0.7 });
}

export function chime(hertz: number, delay: number, volume = 0.13): void {
  strike({ hertz, volume, seconds: 0.7, delay });
  strike({ hertz: hertz * 4, volume: volume / 6, seconds: 0.15, delay });
}

/** Vibration goes with the sound, and like it needs a gesture first. */
function vibrate(pattern: number[]): void {
  if (settings.sound && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** A knock for the square, and a rising chime for each wave of its enclosure. A person's own is felt too. */
export function soundClaim(claim: Claim, byPerson = false): void {
  knock(330 - 35 * claim.seat);
  CHIMES.slice(0, claim.enclosed.length && claim.enclosed.length + 1).forEach((hertz, wave) => {
    chime(hertz, waveDelay(claim, wave + 1) / 1000);
  });
  if (byPerson) vibrate(claim.enclosed.length > 0 ? [12, 50, 24] : [8]);
}

/** Beads sliding on an abacus, while the land is counted. `start` is in milliseconds from now. */
export function soundCount(start: number, squares: number): void {
  for (let square = 0; square < squares; square += Math.ceil(squares / 12)) {
    const delay = (start + square * countStep(squares)) / 1000;
    strike({ hertz: 900 + (500 * square) / squares, volume: 0.05, seconds: 0.04, drop: 0.8, delay });
  }
}

/** A drum and a rising run for a win, and otherwise two soft notes. */
export function soundEnding(won: boolean, start: number): void {
  const delay = start / 1000;
  if (won) strike({ hertz: 110, volume: 0.45, seconds: 0.4, drop: 0.55, delay: delay + 0.25 });
  (won ? [523.3, 659.3, 784, 1046.5] : [523.3, 392]).forEach((hertz, note) => {
    chime(hertz, delay + 0.3 + note * (won ? 0.11 : 0.28), won ? 0.14 : 0.08);
  });
  vibrate(won ? [0, start + 250, 60, 80, 20, 60, 20] : [0, start + 300, 25]);
}
