// Among people, the result says how often each has won.

import type { SessionView } from "../engine/types";
import type { Plugin, PluginHost } from "../game/plugin";
import { scoreList } from "../labels/seats";
import { inBackground, loadArchive } from "../storage/store";
import { t } from "../text";

export function tallyNote({ game, redraw }: PluginHost): Plugin {
  let known: { view: SessionView; wins: number[] } | undefined;
  const count = async (view: SessionView): Promise<void> => {
    const wins = await (await loadArchive()).tally(game.handle.kept(), game.id ?? "");
    if (game.signal.aborted || game.view !== view || !wins) return;
    known = { view, wins };
    redraw();
  };
  game.watch(() => {
    const { view } = game;
    if (view.isOver) inBackground(count(view));
  });
  return {
    result: (usual) =>
      known?.view === game.view
        ? { ...usual, notes: [t.result.tally({ scores: scoreList(game.view, known.wins) }), ...usual.notes] }
        : usual,
  };
}
