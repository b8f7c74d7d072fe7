// The coach on the game screen: Hint and Map during play, Review after it, and the record in the menu.

import type { Extra, Host } from "../game/extras";
import { openReview } from "../screens/lazy";
import { t } from "../text";
import { labelledButton } from "../ui/icons";
import { HintTool } from "./hint";
import { MapTool } from "./map";
import { recordItems } from "./record";

export function coachTools(host: Host): Extra {
  const { table } = host;
  const [hint, map] = [new HintTool(host), new MapTool(host)];
  const review = labelledButton("graph", t.review.title, () =>
    openReview(table.view.record, table.view.players, !("byLink" in table.view.setup)),
  );
  table.watch(() => {
    review.hidden = table.view.ending === null;
  });
  return {
    tools: [hint.button, map.button, review],
    caption: map.counts,
    scene: () => ({
      underlay: (brush) => map.paint(brush),
      overlay: (brush) => hint.shown?.paint(brush),
      describe: (cell) => [hint.shown?.describe(cell), map.describe(cell)].filter(Boolean).join(", "),
    }),
    menuItems: () => recordItems(table.view.record),
  };
}
