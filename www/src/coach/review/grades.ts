// Each grade has a sign of its own, the same on the board, in the graph and beside the words.

import type { Grade, Verdict } from "../../../wasm/analysis";
import type { Brush } from "../../board/brush";
import type { Colour } from "../../engine/types";
import { type Attributes, svg } from "../../ui/dom";

/** Strokes within a circle of radius 10: two ticks, one tick, one step down, two steps down, a cross. */
const SIGNS: Record<Grade, { path: string; colour: Colour }> = {
  best: { path: "M-6.2.6-3.6 3.4 1.6-3.2M.6 3.2l.2.2L6-3.2", colour: "green" },
  good: { path: "M-4.4.4-1.4 3.6 4.4-3.4", colour: "teal" },
  slip: { path: "M-4.4-1.6 0 2.8 4.4-1.6", colour: "gold" },
  mistake: { path: "M-4-4 0-.2 4-4M-4 1 0 4.8 4 1", colour: "gold" },
  blunder: { path: "M-3.8-3.8 3.8 3.8M3.8-3.8-3.8 3.8", colour: "purple" },
};

export function gradeSign({ grade }: Verdict, attributes: Attributes = {}): SVGElement {
  const { path, colour } = SIGNS[grade];
  return svg(
    "svg",
    { class: `grade ${colour}`, viewBox: "-11 -11 22 22", "aria-hidden": "true", ...attributes },
    svg("circle", { r: 10 }),
    svg("path", { d: path }),
  );
}

/** Puts the sign on the corner of the square that was played. */
export function paintGrade(brush: Brush, { grade, square }: Verdict): void {
  const { path, colour } = SIGNS[grade];
  brush.at(square, (context) => {
    context.translate(0.3, -0.3);
    context.scale(0.029, 0.029);
    context.arc(0, 0, 10, 0, 2 * Math.PI);
    context.fillStyle = brush.palette[colour];
    context.strokeStyle = brush.palette.mark;
    context.lineWidth = 2;
    context.lineCap = context.lineJoin = "round";
    context.fill();
    context.stroke();
    context.stroke(new Path2D(path));
  });
}
