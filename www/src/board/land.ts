import type { Claim, Seat, Square } from "../engine/types";
import type { Brush, Point } from "./brush";
import { outline } from "./outline";
import { FILL_MS, waveDelay } from "./timing";

/** How far land stands above the wood. */
const THICKNESS = 0.055;
const FLAG = new Path2D("M-.2.28v-.57h.055v.03l.42.16-.42.16v.22z");

/** Each pair of neighbours is met once, from its left or upper square. */
const SIDES: Point[] = [
  [1, 0],
  [0, 1],
];
const CORNERS: Point[] = [
  [1, 1],
  [-1, 1],
];

type Owns = (column: number, row: number) => boolean;

/** Lines from the centre of each owned square to its owned neighbours at the given offsets. */
function links(
  brush: Brush,
  owns: Owns,
  offsets: Point[],
  wanted: (x: number, y: number, dx: number, dy: number) => boolean,
): Path2D {
  const path = new Path2D();
  for (let y = 0; y < brush.view.height; y++) {
    for (let x = 0; x < brush.view.width; x++) {
      for (const [dx, dy] of offsets) {
        if (!owns(x, y) || !owns(x + dx, y + dy) || !wanted(x, y, dx, dy)) continue;
        path.moveTo(x + 0.5, y + 0.5);
        path.lineTo(x + dx + 0.5, y + dy + 0.5);
      }
    }
  }
  return path;
}

function ownership(brush: Brush, seat: Seat, except: ReadonlySet<Square>): Owns {
  return (column, row) => {
    const cell = brush.cellAt(column, row);
    return cell?.owner === seat && !except.has(cell.square);
  };
}

/** With diagonals, squares that meet only at a corner are joined by a neck. */
function paintNecks(brush: Brush, seat: Seat, owns: Owns): void {
  if (brush.view.rules !== "diagonal") return;
  brush.isolated((context) => {
    context.strokeStyle = brush.paint(seat);
    context.lineWidth = 0.2;
    context.stroke(links(brush, owns, CORNERS, (x, y, dx, dy) => !owns(x + dx, y) && !owns(x, y + dy)));
  });
}

function paintTerritory(brush: Brush, seat: Seat, owns: Owns): void {
  const { view, palette } = brush;
  const shape = outline(view.width, view.height, owns);
  brush.isolated((context) => {
    context.translate(0, THICKNESS / 2);
    context.fillStyle = brush.edge(seat);
    context.fill(shape);
    context.translate(0, -THICKNESS);
    context.fillStyle = brush.paint(seat);
    context.fill(shape);
  });
  if (view.rules === null) {
    // Each bond is two points of a Territories score.
    brush.isolated((context) => {
      context.strokeStyle = palette.mark;
      context.globalAlpha = 0.62;
      context.lineWidth = 0.085;
      context.stroke(links(brush, owns, SIDES, () => true));
    });
  }
  const owned = view.cells.filter((_, index) => owns(index % view.width, Math.floor(index / view.width)));
  const plain = owned.filter((cell) => !cell.home).map((cell) => cell.square);
  brush.shapes(plain, seat, palette.mark, view.rules === null ? 0.17 : 0.115);
  for (const { square } of owned.filter((cell) => cell.home)) {
    brush.at(square, (context) => {
      context.fillStyle = palette.mark;
      context.fill(FLAG);
    });
  }
}

/** The new land shows through a growing circle on each square, and a gleam rides on the front. */
function paintFlood(brush: Brush, claim: Claim, elapsed: number): void {
  // A circle covers part of its square's neighbours, whose outline depends in turn on theirs.
  const centres = [claim.square, ...claim.enclosed.flat()].map((square) => brush.centre(square));
  const near = (column: number, row: number): boolean =>
    centres.some(([x, y]) => Math.abs(column + 0.5 - x) <= 2 && Math.abs(row + 0.5 - y) <= 2);
  const [wet, gleam] = [new Path2D(), [] as [Square, number][]];
  [[claim.square], ...claim.enclosed].forEach((wave, index) => {
    const progress = Math.min((elapsed - waveDelay(claim, index)) / FILL_MS, 1);
    if (progress < 0) return;
    // The claimed square starts large, so that a tap shows in the very next frame.
    const smallest = index === 0 ? 0.34 : 0;
    const radius = smallest + (1 - smallest) * (1 - (1 - progress) ** 2);
    for (const square of wave) {
      const [x, y] = brush.centre(square);
      wet.moveTo(x + radius, y);
      wet.arc(x, y, radius, 0, 2 * Math.PI);
      if (index > 0) gleam.push([square, Math.sin(progress * Math.PI) * 0.3]);
    }
  });
  brush.isolated((context) => {
    const whole = ownership(brush, claim.seat, new Set());
    const owns: Owns = (column, row) => whole(column, row) && near(column, row);
    context.clip(wet);
    paintNecks(brush, claim.seat, owns);
    paintTerritory(brush, claim.seat, owns);
    for (const [square, opacity] of gleam) brush.tint(square, brush.palette.mark, opacity);
  });
}

/** Paints every seat's land, with `flood` as far as it has come. */
export function paintLand(brush: Brush, flood?: { claim: Claim; elapsed: number }): void {
  const dry = new Set(flood ? [flood.claim.square, ...flood.claim.enclosed.flat()] : []);
  const seats = brush.view.scores.map((_, seat) => ownership(brush, seat, dry));
  for (const [seat, owns] of seats.entries()) paintNecks(brush, seat, owns);
  for (const [seat, owns] of seats.entries()) paintTerritory(brush, seat, owns);
  if (flood) paintFlood(brush, flood.claim, flood.elapsed);
}
