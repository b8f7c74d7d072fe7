// The idea of the game without words: Blue closes a wall, and the land behind it floods in.

import newcomer from "virtual:newcomer";
import { boardOf } from "../engine/play";
import { onceOpen } from "../storage/opening";
import { t } from "../text";
import { DEMO } from "./demo-game";
import { type BoardPicture, diagram } from "./picture";
import { reducedMotion } from "./timing";

const { record: GAME, first: FIRST, last: LAST } = DEMO;
const STEP_MS = 560;
/** How many steps the finished wall stays on show. */
const REST = 5;
/** It then stops, as nothing should move for ever beside what is being read. */
const ROUNDS = 3;

function play(picture: BoardPicture, signal: AbortSignal): void {
  if (reducedMotion.matches) {
    const view = boardOf(GAME, LAST - 1);
    picture.show({ view, preview: boardOf(GAME).recent.at(-1) ?? null });
    return;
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
}

export function demoBoard(signal: AbortSignal): HTMLElement {
  const picture = diagram({ view: newcomer.demo }, t.home.demo);
  onceOpen(() => play(picture, signal), signal);
  return picture;
}
