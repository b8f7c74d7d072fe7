import type { Brush } from "./brush";

/** Who is the nearer to each contested square, or who gets there first. */
export function paintReach(brush: Brush, measure: "nearer" | "first"): void {
  for (const { square, [measure]: seat } of brush.view.cells) {
    if (seat === null) continue;
    // Straight on the wood, blue would turn grey.
    brush.tint(square, brush.palette.mark, 0.3);
    brush.tint(square, brush.paint(seat), 0.3);
    brush.shape(square, seat, brush.ink(seat), 0.075);
  }
}
