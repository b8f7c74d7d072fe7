import type { BoardView, Cell, Colour, Seat, Square } from "../engine/types";
import { COLOURS, type Palette } from "./palette";

export type Point = readonly [x: number, y: number];

/** A seat's shape, within one unit of the origin: dot, triangle, square, diamond. */
export const SEAT_SHAPES = [
  "M0-.86a.86.86 0 1 0 0 1.72.86.86 0 1 0 0-1.72z",
  "M0-1.08 1.08.78h-2.16z",
  "M-.78-.78h1.56v1.56h-1.56z",
  "M0-1.1 1.1 0 0 1.1-1.1 0z",
] as const;

/** What is painted for a square depends on others up to this far away. */
const REACH = 2;
const FONT = '700 100px "Zen Maru Gothic", system-ui, sans-serif';

const SHAPE_PATHS = SEAT_SHAPES.map((shape) => new Path2D(shape));

/** Draws on a board in units of one square, with the origin at the top left of the top left square. */
export class Brush {
  private readonly affected: boolean[];

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: BoardView,
    readonly palette: Palette,
    private readonly colours: readonly Colour[],
    /** The squares that are being painted again, if not all are. */
    changed?: readonly Point[],
  ) {
    this.affected = view.cells.map(() => !changed);
    for (const [column, row] of changed ?? []) {
      for (let y = Math.max(row - REACH, 0); y <= Math.min(row + REACH, view.height - 1); y++) {
        const start = y * view.width;
        this.affected.fill(
          true,
          start + Math.max(column - REACH, 0),
          start + Math.min(column + REACH + 1, view.width),
        );
      }
    }
  }

  centre(square: Square): Point {
    return [square.charCodeAt(0) - "a".charCodeAt(0) + 0.5, this.view.height - Number(square.slice(1)) + 0.5];
  }

  /** Whether a cell, by its index, shows in what is being painted. */
  isAffected(index: number): boolean {
    return this.affected[index] ?? false;
  }

  cellAt(column: number, row: number): Cell | undefined {
    return column >= 0 && column < this.view.width
      ? this.view.cells[row * this.view.width + column]
      : undefined;
  }

  /** The colour of a seat's land. */
  paint(seat: Seat): string {
    return this.palette[this.colour(seat)];
  }

  /** The colour of the side of a seat's land, where it is in shadow. */
  edge(seat: Seat): string {
    return this.palette[`${this.colour(seat)}-edge`];
  }

  /** The colour of a seat's lines and words on bare wood. */
  ink(seat: Seat): string {
    return this.palette[`${this.colour(seat)}-ink`];
  }

  /** Runs `draw`, and then forgets whatever it set. */
  isolated(draw: (context: CanvasRenderingContext2D) => void): void {
    this.context.save();
    draw(this.context);
    this.context.restore();
  }

  /** Runs `draw` with the origin at the centre of a square. */
  at(square: Square, draw: (context: CanvasRenderingContext2D) => void): void {
    this.isolated((context) => {
      context.translate(...this.centre(square));
      context.beginPath();
      draw(context);
    });
  }

  /** Fills most of a square. */
  tint(square: Square, colour: string, opacity: number): void {
    this.at(square, (context) => {
      context.roundRect(-0.44, -0.44, 0.88, 0.88, 0.2);
      context.globalAlpha = opacity;
      context.fillStyle = colour;
      context.fill();
    });
  }

  shape(square: Square, seat: Seat, colour: string, radius: number): void {
    this.shapes([square], seat, colour, radius);
  }

  /** A board has up to 121 of these, so they share one `save`. */
  shapes(squares: Square[], seat: Seat, colour: string, radius: number): void {
    const shape = SHAPE_PATHS[seat] ?? new Path2D();
    this.isolated((context) => {
      context.fillStyle = colour;
      context.scale(radius, radius);
      let [fromX, fromY] = [0, 0];
      for (const square of squares) {
        const [x, y] = this.centre(square);
        context.translate((x - fromX) / radius, (y - fromY) / radius);
        context.fill(shape);
        [fromX, fromY] = [x, y];
      }
    });
  }

  ring(square: Square, colour: string, radius: number, width: number): void {
    this.at(square, (context) => {
      context.arc(0, 0, radius, 0, 2 * Math.PI);
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke();
    });
  }

  write(text: string, [x, y]: Point, colour: string, size: number): void {
    // Looking up a font is slow, so it is set outside this `save`. It is set no sooner, because in Chromium every
    // `save` with a font adds to the next garbage collection's pause.
    if (this.context.textAlign !== "center")
      Object.assign(this.context, { font: FONT, textAlign: "center", direction: "ltr" });
    this.isolated((context) => {
      // Browsers round tiny font sizes, so the type is set large and scaled down.
      context.translate(x, y);
      context.scale(size / 100, size / 100);
      context.fillStyle = colour;
      context.fillText(text, 0, 35);
    });
  }

  private colour(seat: Seat): Colour {
    return this.colours[seat] ?? COLOURS[seat] ?? "blue";
  }
}
