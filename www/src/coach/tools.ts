// The coach on the game screen: Hint and Map, and the record in the menu.

import type { Extra, Host } from "../game/extras";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { remember } from "../ui/router";
import { sheet } from "../ui/sheet";
import { HintTool } from "./hint";
import { MapTool } from "./map";
import { recordItems } from "./record";

export function coachTools(host: Host): Extra {
  const { game } = host;
  const [hint, map] = [new HintTool(host), new MapTool(host)];
  let agreed = host.query.has("help");
  const awaitsConsent = (): boolean => game.view.helpNeedsConsent && !agreed;
  const offer = (): void => {
    const { ending, players } = game.view;
    map.button.hidden = ending !== null || awaitsConsent();
    hint.button.hidden = map.button.hidden || players.every((player) => player.cpu);
  };
  const agree = (): void => {
    agreed = true;
    remember({ help: 1 });
    offer();
  };
  const ask = (): void =>
    sheet(t.consent.title, (close) => [
      h("p", {}, t.consent.about),
      h(
        "div",
        { class: "buttons" },
        button(t.consent.agree, () => [close(), agree()], "primary"),
        button(t.consent.decline, close),
      ),
    ]);
  game.watch(offer);
  return {
    tools: [hint.button, map.button],
    caption: map.counts,
    scene: () => ({
      underlay: map.shown ? (brush) => map.paint(brush) : undefined,
      overlay: hint.shown?.paint,
      describe: (cell) => [hint.shown?.describe(cell), map.describe(cell)].filter(Boolean).join(", "),
    }),
    menuItems: () => [
      ...(awaitsConsent() && !game.view.ending ? [{ label: t.consent.title, act: ask }] : []),
      ...recordItems(game.view.record),
    ],
  };
}
