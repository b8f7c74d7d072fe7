// What the game screen adds to the match that closes a chapter: its host's words, and the way on.

import { variant } from "../engine/match";
import type { SessionView } from "../engine/types";
import type { Plugin, PluginHost } from "../game/plugin";
import { isVictory, type Result } from "../game/result";
import { later, t } from "../text";
import { wayOnFrom, winningLine } from "./onward";

export function hostMatchPlugin({ game, redraw }: PluginHost): Plugin {
  const [number, words] = [variant(game.view.setup.kind, "hostMatch")?.number ?? 1, later.journey];
  const host = words.chapters[number - 1] ?? words.lord;
  const [greeting, beaten] = host.match;
  const quoted = (line: string): string => words.quoted({ host: t.hosts[number - 1] ?? "", words: line });
  const onward = wayOnFrom({ kind: "match", number });
  let said: { view: SessionView; line: string } | undefined;
  game.watch(async () => {
    const { view } = game;
    if (!view.isOver) return;
    said = { view, line: await (isVictory(view) ? beaten : winningLine(host.winning)) };
    if (!game.signal.aborted) redraw();
  });
  const result = (usual: Result): Result | null => {
    if (said?.view !== game.view) return null;
    const notes = [game.view.winners.length === 1 && quoted(said.line), ...usual.notes];
    if (isVictory(game.view)) return { ...usual, notes, next: onward, tools: [] };
    const skip = { icon: "next", label: words.skip, act: onward.act } as const;
    return {
      ...usual,
      notes,
      next: { ...usual.next, label: t.trouble.retry },
      stepReplaces: "review",
      reviewFirst: false,
      tools: number < t.hosts.length ? [skip] : [],
    };
  };
  return { result, greeting: game.view.match?.firstScores ? undefined : quoted(greeting) };
}
