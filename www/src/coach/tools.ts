// The coach on the game screen: Hint and Map during play, Review after it, and the record in the menu.

import { gameAddress } from "../game/addresses";
import type { Extra, Host } from "../game/extras";
import { t } from "../text";
import { labelledButton } from "../ui/icons";
import { go } from "../ui/router";
import { HintTool } from "./hint";
import { MapTool } from "./map";
import { recordItems } from "./record";

export function coachTools(host: Host): Extra {
  const { game } = host;
  const [hint, map] = [new HintTool(host), new MapTool(host)];
  const review = labelledButton("graph", t.game.review, () => go(`${gameAddress(game.id ?? "")}/review`));
  game.watch(() => {
    review.hidden = game.view.ending === null;
  });
  return {
    tools: [hint.button, map.button, review],
    caption: map.counts,
    scene: () => ({
      underlay: (brush) => map.paint(brush),
      overlay: (brush) => hint.shown?.paint(brush),
      describe: (cell) => [hint.shown?.describe(cell), map.describe(cell)].filter(Boolean).join(", "),
    }),
    menuItems: () => recordItems(game.view.record),
  };
}
