import type { Point } from "./brush";

/** East, south, west and north: each a right turn from the one before. */
const HEADINGS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** The wood that shows around land. */
const GAP = 0.055;
const OUTER_RADIUS = 0.24;
const INNER_RADIUS = 0.16;

const heading = (index: number): Point => HEADINGS[index % 4] ?? [0, 0];

/** The outline of some squares as one rounded shape, so that they read as a territory and not as tiles. */
export function outline(
  width: number,
  height: number,
  inside: (column: number, row: number) => boolean,
): Path2D {
  const path = new Path2D();
  const walked = new Set<number>();
  // The walk keeps the land on its right, and follows the side of a square that lies to its left.
  const walk = (column: number, row: number): void => {
    let [x, y, facing] = [column, row, 0];
    const corners: [x: number, y: number, radius: number][] = [];
    do {
      if (facing === 0) walked.add(y * width + x);
      const [[aheadX, aheadY], [leftX, leftY]] = [heading(facing), heading(facing + 3)];
      const corner = (along: number, radius: number): void => {
        corners.push([
          x + 0.5 + aheadX * along + leftX * (0.5 - GAP),
          y + 0.5 + aheadY * along + leftY * (0.5 - GAP),
          radius,
        ]);
      };
      if (!inside(x + aheadX, y + aheadY)) {
        corner(0.5 - GAP, OUTER_RADIUS);
        facing = (facing + 1) % 4;
      } else if (inside(x + aheadX + leftX, y + aheadY + leftY)) {
        corner(0.5 + GAP, INNER_RADIUS);
        [x, y, facing] = [x + aheadX + leftX, y + aheadY + leftY, (facing + 3) % 4];
      } else {
        [x, y] = [x + aheadX, y + aheadY];
      }
    } while (x !== column || y !== row || facing !== 0);
    const start: Point = [column + 0.5, row + GAP];
    path.moveTo(...start);
    corners.forEach(([cornerX, cornerY, radius], index) => {
      const [nextX, nextY] = corners[index + 1] ?? start;
      path.arcTo(cornerX, cornerY, nextX, nextY, radius);
    });
    path.closePath();
  };
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (inside(column, row) && !inside(column, row - 1) && !walked.has(row * width + column))
        walk(column, row);
    }
  }
  return path;
}
