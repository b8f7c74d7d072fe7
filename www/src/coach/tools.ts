// The coach on the game screen: Hint and Map, and the analysis board and the record in the menu.

import { LONGEST_FINALE_MS } from "../board/timing";
import { withDeferred } from "../engine/load-deferred";
import { wait } from "../engine/tasks";
import type { Plugin, PluginHost } from "../game/plugin";
import { findGame } from "../launch/addresses";
import { HintTool } from "./hint";
import { MapTool } from "./map";

/** The proof of a board with more squares takes every core for long enough to make the finale stutter. */
const QUICKLY_PROVEN = 7 * 7;

/** If this fails, or the screen is left first, the list of puzzles tries again. */
async function findMistake({ game }: PluginHost): Promise<void> {
  const { view } = game;
  if (view.board.cells.length > QUICKLY_PROVEN) await wait(LONGEST_FINALE_MS);
  if (game.signal.aborted || game.view !== view) return;
  const [{ prove }, found] = await Promise.all([
    withDeferred(import("../proofs/given-away")),
    findGame(game.id ?? ""),
  ]);
  if (found) await prove(found, game.signal);
}

export function coachTools(host: PluginHost): Plugin {
  const { game } = host;
  const [hint, map] = [new HintTool(host), new MapTool(host)];
  const offer = (): void => {
    const { ending, players, helpNeedsConsent } = game.view;
    map.button.hidden = ending !== null || helpNeedsConsent;
    hint.button.hidden = map.button.hidden || players.every((player) => player.cpu);
  };
  game.watch(offer);
  game.watch(({ kind }) => {
    const { isOver, ownSeat, board } = game.view;
    if (kind !== "opened" && isOver && ownSeat !== null && board.game.kind === "jintori")
      findMistake(host).catch(() => {});
  });
  return {
    tools: [hint.button, map.button],
    caption: map.counts,
    scene: () => ({
      underlay: map.shown ? (brush) => map.paint(brush) : undefined,
      overlay: hint.shown?.paint,
      describe: (cell) => [hint.shown?.describe(cell), map.describe(cell)].filter(Boolean).join(", "),
    }),
    menuItems: async () => (await import("./menu")).coachItems(game),
  };
}
