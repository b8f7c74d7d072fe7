// What the game screen adds for a game by link: the sending of turns.

import { linkTo } from "../engine/deferred";
import type { Plugin, PluginHost } from "../game/plugin";
import type { Result } from "../game/result";
import { claimed } from "../labels/claims";
import { gameName } from "../labels/games";
import { addressOf, shareText, theirLinkItems } from "../sharing/share";
import { choices } from "../storage/preferences";
import { later, sentences, t } from "../text";
import { copyText } from "../ui/copy";
import { button, type Child, h, setChildren } from "../ui/dom";
import { go } from "../ui/router";
import { openedTurns } from "./open";

export function linkPlugin({ game }: PluginHost): Plugin {
  const words = later.links;
  const address = (): string =>
    addressOf(linkTo(game.handle.kept(), game.id ?? "", false, choices.name).code);
  const copy = (): unknown => copyText(address());
  const send = (): void =>
    shareText(
      `${(game.view.isOver ? words.finished : words.yourMove)({ game: gameName(game.view.board) })}\n${address()}`,
    );

  const turn = (): Child[] => {
    const { view } = game;
    if (view.ending) return [];
    if (!view.awaitsPerson) return [button(words.sendMove, send, "primary"), button(later.share.copy, copy)];
    const theirs = view.board.recent.filter((claim) => claim.seat !== view.ownSeat);
    const colour = t.colours[view.players[view.ownSeat ?? 0]?.colour ?? "blue"];
    const rules = view.board.game.kind === "jintori" ? "/help" : "/territories/help";
    const isInvitation = theirs.length > 0 && theirs.length === view.board.played && !view.match?.firstScores;
    const line = sentences([...theirs.map((claim) => claimed(view, claim)), words.youPlay({ colour })]);
    return [
      h(
        "p",
        { class: "goal" },
        h("span", {}, line),
        isInvitation && button(t.help.title, () => go(rules), "link"),
      ),
    ];
  };
  const caption = h("div", { class: "buttons" });
  game.watch(() => setChildren(caption, ...turn()));
  const result = (usual: Result): Result => ({
    ...usual,
    next: { label: words.sendResult, act: send },
    stepReplaces: "review",
    reviewFirst: false,
    tools: [
      { icon: "link", label: later.share.copy, act: copy },
      { icon: "again", ...usual.next },
    ],
  });
  const menuItems = () => theirLinkItems(openedTurns.get(game.id ?? ""));
  return { caption, result, menuItems, resignWarning: () => words.resigning };
}
