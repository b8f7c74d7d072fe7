import type { BoardView, Claim, Colour, Square } from "../engine/types";
import { paintBackground } from "./background";
import { Brush } from "./brush";
import { paintLegal, paintPreview, paintRecent } from "./cues";
import { paintLand } from "./land";
import { palette } from "./palette";
import { FILL_MS, waveDelay } from "./timing";

/** Everything that a drawing of a board shows. */
export interface Scene {
  view: BoardView;
  /** Each seat's colour, if not the usual one. */
  colours?: Colour[];
  /** Whether a person may claim a square now. */
  playable?: boolean;
  /** Whether the overlay marks the legal squares, so that they need no outline. */
  marksLegal?: boolean;
  coordinates?: boolean;
  preview?: Claim | null;
  /** Draws on the wood, under the land. */
  underlay?: ((brush: Brush) => void) | undefined;
  /** Draws over everything else. */
  overlay?: ((brush: Brush) => void) | undefined;
}

/** What is passing over a scene in one frame. */
export interface Motion {
  flood?: { claim: Claim; elapsed: number } | undefined;
  /** The number on each square that has been counted. */
  counted?: Map<Square, number> | undefined;
}

/** How far a square's land reaches into its neighbours, in squares. */
const SPILL = 0.6;

/** The wood around the squares, measured in squares. It is the same share of a board of any size. */
export function margin({ view, coordinates }: Scene): number {
  return Math.max(view.width, view.height) * (coordinates ? 0.052 : 0.03);
}

/** From squares to pixels. */
function transformOf(canvas: HTMLCanvasElement, scene: Scene): DOMMatrix {
  const rim = margin(scene);
  const [across, down] = [
    canvas.width / (scene.view.width + 2 * rim),
    canvas.height / (scene.view.height + 2 * rim),
  ];
  return new DOMMatrix([across, 0, 0, down, rim * across, rim * down]);
}

/** Equal for two scenes that have the same background. */
export function backgroundKey({ view, coordinates }: Scene): string {
  return `${view.width} ${coordinates} ${view.cells.map((cell) => Number(cell.rock)).join("")}`;
}

/** The background alone, to be kept and painted over. */
export function drawBackground(scene: Scene, width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  context?.setTransform(transformOf(canvas, scene));
  if (context)
    paintBackground(new Brush(context, scene.view, palette(), []), margin(scene), scene.coordinates ?? false);
  return canvas;
}

const showsLegal = ({ playable, marksLegal, view }: Scene, { flood }: Motion): boolean =>
  Boolean(playable) && !marksLegal && view.game.kind === "jintori" && !flood?.claim.enclosed.length;

/** For each cell, text that changes whenever its look does. What an underlay or overlay draws is not known. */
export function cellLooks(scene: Scene, motion: Motion): string[] {
  const [{ view, preview, colours }, { flood }] = [scene, motion];
  const marks = new Map<Square, string>();
  const mark = (squares: Square[], look: string): void => {
    for (const square of squares) marks.set(square, `${marks.get(square) ?? ""} ${look}`);
  };
  for (const { square, gain } of view.recent) mark([square], `recent ${gain}`);
  if (preview)
    mark(
      [preview.square, ...preview.enclosed.flat()],
      `preview ${preview.square} ${preview.gain} ${preview.seat}`,
    );
  if (flood) {
    [[flood.claim.square], ...flood.claim.enclosed].forEach((wave, index) => {
      mark(wave, `flood ${Math.min(Math.max(flood.elapsed - waveDelay(flood.claim, index), -1), FILL_MS)}`);
    });
  }
  const legal = showsLegal(scene, motion);
  return view.cells.map(({ square, owner, claim }) => {
    const land = owner === null ? "" : `${owner}${colours?.[owner]}`;
    return `${land} ${(legal && claim?.seat) ?? false} ${motion.counted?.has(square) ?? false}${marks.get(square) ?? ""}`;
  });
}

/** Paints a scene over its background. With `changed`, only the cells at those indexes are painted again. */
export function drawScene(
  canvas: HTMLCanvasElement,
  background: HTMLCanvasElement,
  scene: Scene,
  motion: Motion = {},
  changed?: number[],
): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const { view } = scene;
  const transform = transformOf(canvas, scene);
  const places = changed?.map((index) => [index % view.width, Math.floor(index / view.width)] as const);
  const brush = new Brush(context, view, palette(), scene.colours ?? [], places);
  context.save();
  if (places) {
    // In whole pixels, so that no seam shows.
    const { a: across, d: down, e: rimX, f: rimY } = transform;
    const edge = (column: number, row: number): [number, number] => [
      Math.round(rimX + column * across),
      Math.round(rimY + row * down),
    ];
    context.beginPath();
    for (const [column, row] of places) {
      const [[left, top], [right, bottom]] = [
        edge(column - SPILL, row - SPILL),
        edge(column + 1 + SPILL, row + 1 + SPILL),
      ];
      context.rect(left, top, right - left, bottom - top);
    }
    context.clip();
  }
  context.drawImage(background, 0, 0);
  context.setTransform(transform);
  scene.underlay?.(brush);
  if (showsLegal(scene, motion)) paintLegal(brush);
  paintLand(brush, motion.flood, motion.counted);
  paintRecent(brush, motion.counted);
  if (scene.preview) paintPreview(brush, scene.preview);
  scene.overlay?.(brush);
  context.restore();
}
