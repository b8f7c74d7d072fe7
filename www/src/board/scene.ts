import type { BoardView, Claim, Colour } from "../engine/types";
import { paintBackground } from "./background";
import { Brush } from "./brush";
import { paintLegal, paintPreview, paintRecent } from "./cues";
import { paintFlood, paintLand } from "./land";
import { palette } from "./palette";

/** Everything that a drawing of a board shows. */
export interface Scene {
  view: BoardView;
  /** Each seat's colour, if not the usual one. */
  colours?: Colour[];
  /** Whether a person may claim a square now. */
  playable?: boolean;
  coordinates?: boolean;
  preview?: Claim | null;
  /** Draws on the wood, under the land. */
  underlay?: (brush: Brush) => void;
  /** Draws over everything else. */
  overlay?: (brush: Brush) => void;
}

/** The wood around the squares, measured in squares. It is the same share of a board of any size. */
export function margin({ view, coordinates }: Scene): number {
  return Math.max(view.width, view.height) * (coordinates ? 0.052 : 0.03);
}

function brushFor(canvas: HTMLCanvasElement, scene: Scene): Brush | undefined {
  const context = canvas.getContext("2d");
  if (!context) return undefined;
  const rim = margin(scene);
  const [across, down] = [
    canvas.width / (scene.view.width + 2 * rim),
    canvas.height / (scene.view.height + 2 * rim),
  ];
  context.setTransform(across, 0, 0, down, rim * across, rim * down);
  return new Brush(context, scene.view, palette(), scene.colours ?? []);
}

/** Equal for two scenes that have the same background. */
export function backgroundKey({ view, coordinates }: Scene): string {
  return `${view.width} ${coordinates} ${view.cells.map((cell) => Number(cell.rock)).join("")}`;
}

/** The background alone, to be kept and painted over. */
export function drawBackground(scene: Scene, width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = brushFor(canvas, scene);
  if (brush) paintBackground(brush, margin(scene), scene.coordinates ?? false);
  return canvas;
}

/** Paints all but the background, over what the canvas holds. */
export function drawPlay(
  canvas: HTMLCanvasElement,
  scene: Scene,
  flood?: { claim: Claim; elapsed: number },
): void {
  const brush = brushFor(canvas, scene);
  if (!brush) return;
  scene.underlay?.(brush);
  if (scene.playable && !flood?.claim.enclosed.length) paintLegal(brush);
  paintLand(brush, flood);
  paintRecent(brush);
  if (scene.preview) paintPreview(brush, scene.preview);
  scene.overlay?.(brush);
  brush.context.resetTransform();
}

/** Paints only the first moment of a claim, over the board as it stood before. */
export function drawTouch(canvas: HTMLCanvasElement, scene: Scene, claim: Claim): void {
  const brush = brushFor(canvas, scene);
  if (!brush) return;
  paintFlood(brush, claim, 0);
  brush.context.resetTransform();
}
