// The marks that come and go over the land.

import type { Claim, Square } from "../engine/types";
import type { Brush } from "./brush";

const [SIDE, RADIUS, DOTS] = [0.68, 0.17, 20];

/** Dotted outlines are slow to stroke, so each colour and size is drawn once. */
let outlines = new Map<string, HTMLCanvasElement>();

function dottedOutline(colour: string, pixels: number): HTMLCanvasElement {
  const key = `${colour} ${pixels}`;
  const known = outlines.get(key);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const context = canvas.getContext("2d");
  if (context) {
    const perimeter = 4 * (SIDE - 2 * RADIUS) + 2 * Math.PI * RADIUS;
    context.scale(pixels, pixels);
    context.roundRect((1 - SIDE) / 2, (1 - SIDE) / 2, SIDE, SIDE, RADIUS);
    context.setLineDash([0.001, perimeter / DOTS - 0.001]);
    Object.assign(context, { lineCap: "round", lineWidth: 0.056, strokeStyle: colour });
    context.stroke();
  }
  if (outlines.size > 8) outlines = new Map();
  outlines.set(key, canvas);
  return canvas;
}

/** Only Jintori has these: in Territories every free square is legal, and outlining them all would be noise. */
export function paintLegal(brush: Brush): void {
  const { context } = brush;
  const { a: across, d: down, e: left, f: top } = context.getTransform();
  const pixels = Math.max(Math.round(across), 1);
  brush.isolated(() => {
    // On whole pixels, so that the dots stay sharp.
    context.resetTransform();
    brush.view.cells.forEach(({ square, claim }, index) => {
      if (!claim || !brush.isAffected(index)) return;
      const [x, y] = brush.centre(square);
      const corner = [left + x * across - pixels / 2, top + y * down - pixels / 2].map(Math.round) as [
        number,
        number,
      ];
      context.drawImage(dottedOutline(brush.ink(claim.seat), pixels), ...corner);
    });
  });
}

export function paintRecent(brush: Brush, except?: Map<Square, unknown>): void {
  for (const { square, seat, gain } of brush.view.recent) {
    const index = brush.view.cells.findIndex((cell) => cell.square === square);
    if (except?.has(square) || !brush.isAffected(index)) continue;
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
  for (const inside of enclosed.flat()) {
    // Straight on the wood, blue would turn grey.
    brush.tint(inside, brush.palette.mark, 0.45);
    brush.tint(inside, brush.paint(seat), 0.45);
  }
  const scores = brush.view.game.kind === "territories" || enclosed.length > 0;
  brush.tint(square, brush.paint(seat), scores ? 0.8 : 0.5);
  if (scores) brush.write(`+${gain}`, brush.centre(square), brush.palette.mark, 0.4);
  else brush.shape(square, seat, brush.palette.mark, 0.115);
}
