// The idea of the game without words: Blue closes a wall, and the land behind it floods in.

import { boardOf } from "../engine/play";
import { t } from "../text";
import { diagram } from "./picture";
import { reducedMotion } from "./timing";

const GAME = `jintori standard ..#...R/......./##...../......./.....##/......./B...#.. B 1
b1 f7 b2 f6 c2 e6 c3 e5 d3 e4 e3`;
const [FIRST, LAST] = [6, 11];
const STEP_MS = 560;
/** How many steps the finished wall stays on show. */
const REST = 5;
/** It then stops, as nothing should move for ever beside what is being read. */
const ROUNDS = 3;

export function demoBoard(signal: AbortSignal): HTMLElement {
  const picture = diagram({ view: boardOf(GAME, FIRST) }, t.home.demo);
  if (reducedMotion.matches) {
    const view = boardOf(GAME, LAST - 1);
    picture.show({ view, preview: boardOf(GAME).recent.at(-1) ?? null });
    return picture;
  }
  const round = LAST - FIRST + REST;
  const advance = (step: number): void => {
    const played = FIRST + (step % round);
    if (signal.aborted || step > ROUNDS * round - REST) return;
    if (played <= LAST) {
      const view = boardOf(GAME, played);
      picture.show({ view }, played > FIRST ? view.recent.at(-1) : undefined);
    }
    setTimeout(() => advance(step + 1), STEP_MS);
  };
  advance(0);
  return picture;
}
