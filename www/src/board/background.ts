// What never changes in a game: the wood, its grooves, the rocks and the coordinates.

import type { Square } from "../engine/types";
import type { Brush, Point } from "./brush";

/** A number from 0 to 1 that looks random but is the same at every drawing. */
function wobble(a: number, b: number): number {
  const wave = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

function paintWood({ context, view, palette }: Brush, margin: number): void {
  const [width, height] = [view.width + 2 * margin, view.height + 2 * margin];
  const light = context.createLinearGradient(0, 0, width, height);
  light.addColorStop(0, palette.wood);
  light.addColorStop(1, palette["wood-deep"]);
  context.fillStyle = light;
  context.fillRect(-margin, -margin, width, height);
  context.strokeStyle = palette.grain;
  const lines = 46;
  for (let line = 0; line < lines; line++) {
    const x = ((line + wobble(line, 1)) / lines) * width - margin;
    const sway = width * 0.018 * Math.sin(line / 4.5);
    context.lineWidth = width * (0.001 + 0.007 * wobble(line, 2) ** 3);
    context.beginPath();
    context.moveTo(x, -margin);
    context.bezierCurveTo(x + 2 * sway, height * 0.3, x - sway, height * 0.6, x + sway, height);
    context.stroke();
  }
}

function paintGrooves({ context, view, palette }: Brush): void {
  context.beginPath();
  for (let x = 1; x < view.width; x++) {
    context.moveTo(x, 0);
    context.lineTo(x, view.height);
  }
  for (let y = 1; y < view.height; y++) {
    context.moveTo(0, y);
    context.lineTo(view.width, y);
  }
  context.roundRect(0, 0, view.width, view.height, 0.12);
  context.strokeStyle = palette.groove;
  context.lineWidth = 0.026;
  context.stroke();
}

function paintRock(brush: Brush, square: Square): void {
  const [x, y] = brush.centre(square);
  const corners = Array.from({ length: 7 }, (_, corner): Point => {
    const angle = ((corner + 0.45 * wobble(x + corner, y)) / 7) * 2 * Math.PI;
    const reach = 0.33 + 0.07 * wobble(x, y + corner);
    return [Math.cos(angle) * reach, Math.sin(angle) * reach * 0.86];
  });
  brush.at(square, (context) => {
    const face = (points: Point[], colour: string, rounding: number): void => {
      context.beginPath();
      for (const point of points) context.lineTo(...point);
      context.closePath();
      context.fillStyle = context.strokeStyle = colour;
      context.lineWidth = rounding;
      context.fill();
      context.stroke();
    };
    const moved = (scale: number, dx: number, dy: number): Point[] =>
      corners.map(([x, y]) => [x * scale + dx, y * scale + dy]);
    context.lineJoin = "round";
    context.ellipse(0.02, 0.14, 0.43, 0.3, 0, 0, 2 * Math.PI);
    context.fillStyle = brush.palette.shade;
    context.fill();
    const top = moved(0.56, -0.05, -0.09);
    face(corners, brush.palette["rock-dark"], 0.08);
    face([...corners.slice(2), ...top.slice(2).reverse()], brush.palette.rock, 0.06);
    face(top, brush.palette["rock-lit"], 0.05);
  });
}

function paintCoordinates(brush: Brush, margin: number): void {
  const { view, palette } = brush;
  const size = margin * 0.62;
  for (const { square } of view.cells) {
    const [x, y] = brush.centre(square);
    if (y > view.height - 1)
      brush.write(square.slice(0, 1), [x, view.height + margin * 0.42], palette["board-ink"], size);
    if (x < 1) brush.write(square.slice(1), [-margin / 2, y], palette["board-ink"], size);
  }
}

export function paintBackground(brush: Brush, margin: number, coordinates: boolean): void {
  paintWood(brush, margin);
  paintGrooves(brush);
  for (const cell of brush.view.cells) if (cell.rock) paintRock(brush, cell.square);
  if (coordinates) paintCoordinates(brush, margin);
}
