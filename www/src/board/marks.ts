// What a hint, a review or a lesson draws on the board.

import type { Seat, Square } from "../engine/types";
import type { Brush } from "./brush";
import { outline } from "./outline";

/** Within one unit of the origin. */
const STAR = "M0-1 .29-.4.95-.31.48.15.59.81 0 .5-.59.81-.48.15-.95-.31-.29-.4z";

function around(brush: Brush, squares: Square[]): Path2D {
  const inside = (column: number, row: number): boolean =>
    squares.includes(brush.cellAt(column, row)?.square ?? "");
  return outline(brush.view.width, brush.view.height, inside);
}

/** A frame with a light edge, so that it shows on wood and on land alike. */
export function paintArea(brush: Brush, squares: Square[]): void {
  const frame = around(brush, squares);
  brush.isolated((context) => {
    for (const [colour, width] of [
      [brush.palette.mark, 0.17] as const,
      [brush.palette.gold, 0.09] as const,
    ]) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke(frame);
    }
  });
}

export function paintAtStake(brush: Brush, squares: Square[], seat: Seat): void {
  const region = around(brush, squares);
  brush.isolated((context) => {
    context.strokeStyle = brush.ink(seat);
    context.lineWidth = 0.035;
    context.stroke(region);
    context.globalAlpha = 0.2;
    context.fillStyle = brush.paint(seat);
    context.fill(region);
  });
}

/** A light disc with a rim of the seat's colour, to carry a sign. */
export function paintDisc(brush: Brush, square: Square, seat: Seat): void {
  brush.ring(square, brush.palette.mark, 0.17, 0.35);
  brush.ring(square, brush.paint(seat), 0.35, 0.07);
}

/** A star on the square that the coach would claim. */
export function paintSuggestion(brush: Brush, square: Square, seat: Seat): void {
  paintDisc(brush, square, seat);
  brush.at(square, (context) => {
    context.scale(0.26, 0.26);
    context.fillStyle = brush.paint(seat);
    context.fill(new Path2D(STAR));
  });
}

/** Land that goes to `seat`, hatched so that it shows on wood and on land alike. */
export function paintLost(brush: Brush, squares: Square[], seat: Seat): void {
  const [region, { width, height }] = [around(brush, squares), brush.view];
  brush.isolated((context) => {
    context.clip(region);
    context.beginPath();
    for (let x = -height; x < width; x += 0.25) {
      context.moveTo(x, height);
      context.lineTo(x + height, 0);
    }
    for (const [colour, line] of [[brush.palette.mark, 0.11] as const, [brush.paint(seat), 0.06] as const]) {
      context.strokeStyle = colour;
      context.lineWidth = line;
      context.stroke();
    }
  });
  paintArea(brush, squares);
}
