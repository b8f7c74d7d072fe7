// The reach map: who gets to each contested square first. In Territories, what each free square would score.

import type { Brush } from "../board/brush";
import { paintReach } from "../board/reach";
import type { Cell } from "../engine/types";
import type { PluginHost } from "../game/plugin";
import { scoreList, whoIs } from "../labels/seats";
import { t } from "../text";
import { h, setText } from "../ui/dom";
import { labelledButton } from "../ui/icons";
import { withShortcut } from "../ui/keys";

/** Outlives the screen, which is built afresh after a look at the settings or the help. */
let wanted = false;

export class MapTool {
  readonly button = withShortcut(
    "M",
    labelledButton("map", t.map.name, () => this.host.game.withHelp(() => this.toggle())),
  );
  readonly counts = h("p", { class: "note centred", "aria-live": "polite" });

  constructor(private readonly host: PluginHost) {
    host.game.watch(() => this.update());
  }

  /** A game that has not noted the map starts without it. */
  get shown(): boolean {
    const { aids, ending } = this.host.game.view;
    return wanted && aids.overlay && !ending;
  }

  paint(brush: Brush): void {
    paintReach(brush, "first");
    for (const { square, claim } of brush.view.cells) {
      if (brush.view.game.kind === "territories" && claim?.gain) {
        brush.tint(square, brush.paint(claim.seat), claim.gain / 20);
        brush.write(`+${claim.gain}`, brush.centre(square), brush.ink(claim.seat), 0.36);
      }
    }
  }

  describe({ first }: Cell): string | false {
    return this.shown && first !== null && t.map.first({ ...whoIs(this.host.game.view, first) });
  }

  private toggle(): void {
    const { game, redraw } = this.host;
    wanted = !this.shown;
    if (!game.view.aids.overlay) game.act("noteOverlay");
    this.update();
    redraw();
  }

  private update(): void {
    const { view } = this.host.game;
    const reached = (seat: number): number => view.board.cells.filter((cell) => cell.first === seat).length;
    const words = (): string =>
      view.board.game.kind === "jintori"
        ? t.map.counts({ scores: scoreList(view, [0, 1].map(reached)) })
        : t.map.gains;
    this.button.setAttribute("aria-pressed", String(this.shown));
    setText(this.counts, this.shown ? words() : "");
  }
}
