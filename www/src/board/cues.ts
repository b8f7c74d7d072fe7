// The marks that come and go over the land.

import type { Claim } from "../engine/types";
import type { Brush } from "./brush";

/** In Territories every free square is legal, and outlining them all would only be noise. */
export function paintLegal(brush: Brush): void {
  if (brush.view.game.kind === "territories") return;
  const [side, radius, dots] = [0.68, 0.17, 20];
  const perimeter = 4 * (side - 2 * radius) + 2 * Math.PI * radius;
  for (const { square, claim } of brush.view.cells) {
    if (!claim) continue;
    brush.at(square, (context) => {
      context.roundRect(-side / 2, -side / 2, side, side, radius);
      context.setLineDash([0.001, perimeter / dots - 0.001]);
      context.lineCap = "round";
      context.lineWidth = 0.056;
      context.strokeStyle = brush.ink(claim.seat);
      context.stroke();
    });
  }
}

export function paintRecent(brush: Brush): void {
  for (const { square, seat, gain } of brush.view.recent) {
    if (brush.view.game.kind === "territories") {
      brush.ring(square, brush.palette.mark, 0.17, 0.34);
      if (gain > 0) brush.write(`+${gain}`, brush.centre(square), brush.paint(seat), 0.38);
      else brush.shape(square, seat, brush.paint(seat), 0.17);
    } else {
      brush.ring(square, brush.palette.mark, 0.27, 0.055);
    }
  }
}

/** A ghost of what a square would take. */
export function paintPreview(brush: Brush, { square, seat, gain, enclosed }: Claim): void {
  for (const inside of enclosed.flat()) brush.tint(inside, brush.paint(seat), 0.34);
  const scores = brush.view.game.kind === "territories" || enclosed.length > 0;
  brush.tint(square, brush.paint(seat), scores ? 0.8 : 0.5);
  if (scores) brush.write(`+${gain}`, brush.centre(square), brush.palette.mark, 0.4);
  else brush.shape(square, seat, brush.palette.mark, 0.115);
}
