// The buttons under the board that every game among people has.

import { t } from "../text";
import { labelledButton } from "../ui/icons";
import { withShortcut } from "../ui/keys";
import type { CpuDriver } from "./cpu";
import type { OpenGame } from "./open";

/** How quickly the last squares fill once the player has chosen Finish. */
const FINISH_MS = 110;
const FINISH_SPEED = 4;

function finishTool(game: OpenGame, driver: CpuDriver): HTMLButtonElement {
  let finishing = false;
  let timer: number | undefined;
  const start = (): void => {
    finishing = true;
    driver.speed = FINISH_SPEED;
    game.act("finish");
  };
  const finish = withShortcut("F", labelledButton("flag", t.game.finish, start, "tool finish"));
  game.watch(({ kind }) => {
    clearTimeout(timer);
    finishing &&= kind === "claim";
    if (!finishing) driver.speed = 1;
    else if (game.view.canFinish) timer = setTimeout(() => game.act("finish"), FINISH_MS);
    finish.hidden = !game.view.canFinish || finishing;
  });
  return finish;
}

export function playingTools(game: OpenGame, driver: CpuDriver, withUndo: boolean): HTMLButtonElement[] {
  const undo = withShortcut(
    "U",
    labelledButton("undo", t.game.undo, () => game.view.canUndo && game.withHelp(() => game.act("undo"))),
  );
  const redo = withShortcut(
    "R",
    labelledButton("redo", t.game.redo, () => game.act("redo")),
  );
  game.watch(() => {
    const { canUndo, canRedo, canFinish, ending } = game.view;
    // Unlike `disabled`, this keeps the keyboard's focus on a button that has run out of work.
    undo.setAttribute("aria-disabled", String(!canUndo));
    redo.setAttribute("aria-disabled", String(!canRedo));
    redo.hidden = ending !== null || (canFinish && !canRedo);
  });
  return [...(withUndo ? [undo, redo] : []), finishTool(game, driver)];
}
