// What the game screen adds for links: a replay of any finished game, and the sending of turns.

import { withParts } from "../daily/lazy";
import { device } from "../engine/device";
import type { LinkSetup, SessionView, Setup } from "../engine/types";
import { claimed } from "../game/commentary";
import type { Extra, Host } from "../game/extras";
import { outcome } from "../game/result";
import { gameScreen } from "../game/screen";
import { t } from "../text";
import { button, type Child, h, setChildren } from "../ui/dom";
import { open, replace } from "../ui/navigation";

/** Starts `setup`, a game of two people, with the second of them on another device. */
export function startByLink(setup: Setup): void {
  open(gameScreen(device.startByLink(setup)));
}

function sendButton(label: string, view: SessionView): HTMLElement {
  return button(label, () => withParts((parts) => parts.sendTurn(view)), "primary");
}

function turn(view: SessionView, { seat, players }: LinkSetup): Child {
  if (view.ending) return null;
  if (!view.awaitsPerson) return sendButton(t.links.sendMove, view);
  const theirs = view.board.recent.filter((claim) => claim.seat !== seat);
  const colour = t.colours[players[seat]?.colour ?? "blue"];
  const words = t.sentences([...theirs.map((claim) => claimed(view, claim)), t.links.youPlay(colour)]);
  return h("p", { class: "goal" }, words);
}

export function linkExtra({ table }: Host): Extra {
  const replay = {
    label: t.links.shareReplay,
    act: () => withParts((parts) => parts.shareReplay(table.view)),
  };
  const menuItems = () => (table.view.ending ? [replay] : []);
  const { setup } = table.view;
  if (!("byLink" in setup)) return { menuItems };
  // A share sheet opens only just after a tap, so its code must be here by then.
  withParts(() => {});
  const caption = h("div", { class: "buttons" });
  table.watch(() => setChildren(caption, turn(table.view, setup.byLink)));
  const result = (): Child[] => {
    const { view } = table;
    const again = button(t.result.playAgain, () => replace(gameScreen(device.startByLink(view.setup))));
    return [
      view.ending && outcome(view, view.ending),
      h("div", { class: "buttons" }, sendButton(t.links.sendResult, view), again),
    ];
  };
  return { caption, menuItems, result };
}
