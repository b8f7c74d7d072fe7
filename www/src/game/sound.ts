import { waveDelay } from "../board/timing";
import type { Claim } from "../engine/types";
import { changeSettings, settings } from "../storage/preferences";
import { t } from "../text";
import { button } from "../ui/dom";

/** A pentatonic scale in hertz, so that any run of it is consonant. */
const CHIMES = [392, 440, 523.3, 587.3, 659.3, 784, 880, 1046.5];

let audio: AudioContext | undefined;

/** Browsers start audio only from a gesture. */
function wake(): void {
  if (!settings?.sound || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
addEventListener("click", wake, { capture: true });
addEventListener("keydown", wake, { capture: true });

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

/** A knock for the square, and a rising chime for each wave of its enclosure. */
export function soundClaim(claim: Claim): void {
  knock(330 - 35 * claim.seat);
  CHIMES.slice(0, claim.enclosed.length && claim.enclosed.length + 1).forEach((hertz, wave) => {
    const delay = waveDelay(claim, wave + 1) / 1000;
    strike({ hertz, volume: 0.13, seconds: 0.7, delay });
    strike({ hertz: hertz * 4, volume: 0.02, seconds: 0.15, delay });
  });
}

export function soundButton(): HTMLButtonElement {
  const label = (): string => (settings.sound ? t.soundOn : t.soundOff);
  const toggle = button(
    label(),
    () => {
      changeSettings({ sound: !settings.sound });
      toggle.textContent = label();
      wake();
    },
    "quiet",
  );
  return toggle;
}
