// The moment at which a game ends: the land is counted, and a win is celebrated.

import { landCount } from "../board/counting";
import type { BoardPicture } from "../board/picture";
import { countDuration, floodDuration, reducedMotion } from "../board/timing";
import { soundCount, soundEnding } from "../board/tones";
import type { Claim, SessionView } from "../engine/types";
import { h } from "../ui/dom";
import { isVictory } from "./result";

const PETALS = 14;
/** By then the last has fallen. */
const SHOWER_MS = 3300;

export function petals(): HTMLElement {
  const petal = (_: unknown, index: number): HTMLElement => {
    const element = h("i");
    // Multiples of the golden ratio fall evenly, with no pattern to see.
    element.style.setProperty("--across", String((index * 0.618) % 1));
    element.style.setProperty("--late", String((index * 0.382 + 0.3 * (index % 3)) % 1));
    return element;
  };
  return h("div", { class: "petals", "aria-hidden": "true" }, ...Array.from({ length: PETALS }, petal));
}

/** `last` is the claim that ended the game, unless a resignation did. */
export function playFinale(
  screen: HTMLElement,
  picture: BoardPicture,
  view: SessionView,
  last: Claim | undefined,
): void {
  const counts = last !== undefined && view.board.game.kind === "jintori" && !reducedMotion.matches;
  const [start, most] = [last ? floodDuration(last) : 0, Math.max(...view.board.scores)];
  const climax = start + (counts ? countDuration(most) : 0);
  if (counts) {
    picture.countLand(landCount(view.board), start);
    soundCount(start, most);
  }
  soundEnding(isVictory(view), climax);
  for (const part of screen.querySelectorAll<HTMLElement>(".result, .scoreboard"))
    part.style.setProperty("--climax", `${climax}ms`);
  screen.classList.add("finale");
  if (!isVictory(view) || reducedMotion.matches) return;
  setTimeout(() => {
    if (!screen.classList.contains("finale")) return;
    const shower = picture.appendChild(petals());
    setTimeout(() => shower.remove(), SHOWER_MS);
  }, climax);
}
