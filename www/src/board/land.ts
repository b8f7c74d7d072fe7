import type { Claim, Seat, Square } from "../engine/types";
import type { Brush } from "./brush";
import { hasRules } from "./kind";
import { outline } from "./outline";
import { FILL_MS, waveDelay } from "./timing";

/** How far land stands above the wood. */
const THICKNESS = 0.055;
const FLAG = new Path2D("M-.2.28v-.57h.055v.03l.42.16-.42.16v.22z");

const BOND_WIDTH = 0.085;

type Owns = (column: number, row: number) => boolean;

function eachOwned({ view }: Brush, owns: Owns, visit: (column: number, row: number) => void): void {
  for (let row = 0; row < view.height; row++) {
    for (let column = 0; column < view.width; column++) if (owns(column, row)) visit(column, row);
  }
}

function ownership(brush: Brush, seat: Seat, except: ReadonlySet<Square>): Owns {
  return (column, row) => {
    const cell = brush.cellAt(column, row);
    return (
      cell?.owner === seat && !except.has(cell.square) && brush.isAffected(row * brush.view.width + column)
    );
  };
}

/** With diagonals, squares that meet only at a corner are joined by a neck. */
function paintNecks(brush: Brush, seat: Seat, owns: Owns): void {
  if (!hasRules(brush.view, "diagonal")) return;
  brush.isolated((context) => {
    context.strokeStyle = brush.paint(seat);
    context.lineWidth = 0.2;
    context.beginPath();
    eachOwned(brush, owns, (x, y) => {
      for (const across of [x - 1, x + 1]) {
        if (!owns(across, y + 1) || owns(across, y) || owns(x, y + 1)) continue;
        context.moveTo(x + 0.5, y + 0.5);
        context.lineTo(across + 0.5, y + 1.5);
      }
    });
    context.stroke();
  });
}

/** Each bond is two points of a Territories score. Rectangles paint far faster than one path of crossing lines. */
function paintBonds(brush: Brush, owns: Owns): void {
  brush.isolated((context) => {
    context.fillStyle = brush.palette.mark;
    context.globalAlpha = 0.62;
    eachOwned(brush, owns, (x, y) => {
      if (owns(x + 1, y)) context.fillRect(x + 0.5, y + 0.5 - BOND_WIDTH / 2, 1, BOND_WIDTH);
      if (owns(x, y + 1)) context.fillRect(x + 0.5 - BOND_WIDTH / 2, y + 0.5, BOND_WIDTH, 1);
    });
  });
}

function paintTerritory(brush: Brush, seat: Seat, owns: Owns, counted?: Map<Square, number>): void {
  const { view, palette } = brush;
  const owned = view.cells.filter((_, index) => owns(index % view.width, Math.floor(index / view.width)));
  if (owned.length === 0) return;
  const shape = outline(view.width, view.height, owns);
  brush.isolated((context) => {
    context.translate(0, THICKNESS / 2);
    context.fillStyle = brush.edge(seat);
    context.fill(shape);
    context.translate(0, -THICKNESS);
    context.fillStyle = brush.paint(seat);
    context.fill(shape);
  });
  if (view.game.kind === "territories") paintBonds(brush, owns);
  const marked = owned.filter(({ square }) => !counted?.has(square));
  for (const { square } of owned) {
    const number = counted?.get(square);
    if (number)
      brush.write(
        String(number),
        brush.centre(square),
        palette.mark,
        number === view.scores[seat] ? 0.66 : 0.42,
      );
  }
  const plain = marked.filter((cell) => !cell.home).map((cell) => cell.square);
  brush.shapes(plain, seat, palette.mark, view.game.kind === "territories" ? 0.17 : 0.115);
  for (const { square } of marked.filter((cell) => cell.home)) {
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

/** Paints every seat's land, with `flood` as far as it has come and a number on each square that is `counted`. */
export function paintLand(
  brush: Brush,
  flood?: { claim: Claim; elapsed: number },
  counted?: Map<Square, number>,
): void {
  const dry = new Set(flood ? [flood.claim.square, ...flood.claim.enclosed.flat()] : []);
  const seats = brush.view.scores.map((_, seat) => ownership(brush, seat, dry));
  for (const [seat, owns] of seats.entries()) paintNecks(brush, seat, owns);
  for (const [seat, owns] of seats.entries()) paintTerritory(brush, seat, owns, counted);
  if (flood) paintFlood(brush, flood.claim, flood.elapsed);
}
