import { withSeats } from "../engine/extras";
import { startGame } from "../game/addresses";
import { choices } from "../storage/preferences";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { nameInput } from "../ui/fields";
import { sheet } from "../ui/sheet";

/** A game by link has two seats, so with any other number it says so first. */
export function openByLink(): void {
  const pair = withSeats(choices.territories, 2);
  const players = pair.players.map((player) => ({
    ...player,
    cpu: null,
    name: player.cpu ? "" : player.name,
  }));
  const start = (): void => startGame({ territories: { ...pair, players } }, true);
  const names = players.map((player) =>
    nameInput(later.setup.nameOf(t.colours[player.colour]), player.name, later.setup.optional, (name) =>
      Object.assign(player, { name }),
    ),
  );
  if (choices.territories.players.length === 2) start();
  else
    sheet(t.links.byLink, () => [
      h("p", {}, later.territories.linkIsForTwo),
      h("div", { class: "pair" }, ...names),
      button(later.territories.startForTwo, start, "primary large"),
    ]);
}
