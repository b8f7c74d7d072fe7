// What the game screen adds for a game by link: the sending of turns.

import { linkTo } from "../engine/extras";
import { library } from "../engine/play";
import { startSequel } from "../game/addresses";
import { claimed } from "../game/commentary";
import type { Extra, Host } from "../game/extras";
import { gameName } from "../game/names";
import type { OpenGame } from "../game/open";
import { outcome } from "../game/result";
import { addressOf, shareText } from "../game/share";
import { choices } from "../storage/preferences";
import { later, t } from "../text";
import { button, type Child, h, setChildren } from "../ui/dom";

function sendButton(label: string, game: OpenGame): HTMLElement {
  const send = (): void => {
    const words = game.view.ending ? later.links.finished : later.links.yourMove;
    const { code } = linkTo(library.openRow(), game.id ?? "", false, choices.name);
    shareText(`${words(gameName(game.view.board))}\n${addressOf(code)}`);
  };
  return button(label, send, "primary");
}

function turn(game: OpenGame): Child {
  const { view } = game;
  if (view.ending) return null;
  if (!view.awaitsPerson) return sendButton(later.links.sendMove, game);
  const theirs = view.board.recent.filter((claim) => claim.seat !== view.ownSeat);
  const colour = t.colours[view.players[view.ownSeat ?? 0]?.colour ?? "blue"];
  const words = t.sentences([...theirs.map((claim) => claimed(view, claim)), later.links.youPlay(colour)]);
  return h("p", { class: "goal" }, words);
}

export function linkExtra({ game }: Host): Extra {
  const caption = h("div", { class: "buttons" });
  game.watch(() => setChildren(caption, turn(game)));
  const result = (): Child[] => [
    game.view.ending && outcome(game.view, game.view.ending),
    h(
      "div",
      { class: "buttons" },
      sendButton(later.links.sendResult, game),
      button(t.result.playAgain, () => startSequel("again", true)),
    ),
  ];
  return { caption, result };
}
