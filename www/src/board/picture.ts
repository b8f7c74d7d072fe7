import { nextTask } from "../engine/tasks";
import type { Claim } from "../engine/types";
import { h } from "../ui/dom";
import type { LandCount } from "./counting";
import { type Palette, palette, watchPalette } from "./palette";
import {
  backgroundKey,
  cellLooks,
  drawBackground,
  drawScene,
  type Motion,
  margin,
  type Scene,
} from "./scene";
import { floodDuration } from "./timing";

/** A browser puts off painting until the next frame, unless the canvas is used as a picture. */
function paintNow(canvas: HTMLCanvasElement): void {
  createImageBitmap(canvas, 0, 0, 1, 1).then(
    (pixel) => pixel.close(),
    () => {},
  );
}

/** A canvas that keeps a scene sharp and complete, and draws only what has changed. */
export class BoardPicture extends HTMLElement {
  private readonly canvas = h("canvas", { "aria-hidden": "true" });
  private scene: Scene | undefined;
  private background: { key: string; palette: Palette; canvas: HTMLCanvasElement } | undefined;
  private flood: { claim: Claim; since: number } | undefined;
  private count: { at: LandCount; since: number } | undefined;
  /** How each cell looks on the canvas now, where that is known. */
  private painted: string[] | undefined;
  /** The size in pixels that the canvas should have. */
  private size = { width: 0, height: 0 };
  private frame = 0;
  private isDrawDue = false;
  private connection: AbortController | undefined;

  connectedCallback(): void {
    this.connection = new AbortController();
    const { signal } = this.connection;
    const repaint = (): void => {
      this.background = undefined;
      this.requestDraw();
    };
    const resizes = new ResizeObserver(() => this.fit());
    const stopWatching = watchPalette(repaint);
    signal.onabort = () => {
      resizes.disconnect();
      stopWatching();
    };
    this.prepend(this.canvas);
    resizes.observe(this);
    this.watchDensity(signal);
    // Pinch zoom changes no layout, and a phone may drop a hidden tab's pixels.
    visualViewport?.addEventListener("resize", () => this.fit(), { signal });
    document.addEventListener("visibilitychange", repaint, { signal });
    this.canvas.addEventListener("contextrestored", repaint, { signal });
  }

  disconnectedCallback(): void {
    this.connection?.abort();
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  /** Shows a scene. With `fresh`, that claim floods in. */
  show(scene: Scene, fresh?: Claim): void {
    if (scene.view.position !== this.scene?.view.position) this.flood = this.count = undefined;
    if (fresh) this.flood = { claim: fresh, since: performance.now() };
    this.scene = scene;
    const { width, height } = scene.view;
    const rim = margin(scene);
    this.style.setProperty("--across", String(width + 2 * rim));
    this.style.setProperty("--down", String(height + 2 * rim));
    this.style.setProperty("--rim", String(rim));
    this.requestDraw();
  }

  /** Numbers each side's squares one by one, starting after `delay` milliseconds. */
  countLand(at: LandCount, delay: number): void {
    this.count = { at, since: performance.now() + delay };
    this.requestDraw();
  }

  /** Moving to another monitor changes the density of pixels but no size. */
  private watchDensity(signal: AbortSignal): void {
    const changed = (): void => {
      this.fit();
      this.watchDensity(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      signal,
      once: true,
    });
  }

  private fit(): void {
    const box = this.getBoundingClientRect();
    const density = devicePixelRatio * Math.min(Math.ceil((visualViewport?.scale ?? 1) - 0.1) || 1, 2);
    const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
    this.size = { width, height };
    if (!this.background) {
      Object.assign(this.canvas, this.size);
      // The board is there in the very frame that first shows its place.
      this.draw();
    } else if (width !== this.canvas.width || height !== this.canvas.height) {
      nextTask().then(() => this.resize(width, height));
    }
  }

  /** The old picture is stretched meanwhile, so the wood and the land can be painted in separate tasks. */
  private resize(width: number, height: number): void {
    const { scene } = this;
    const isWanted = (): boolean =>
      this.size.width === width && this.size.height === height && width * height > 0;
    if (!scene || !isWanted()) return;
    const canvas = drawBackground(scene, width, height);
    const background = { key: backgroundKey(scene), palette: palette(), canvas };
    paintNow(canvas);
    requestAnimationFrame(() => {
      if (!isWanted()) return;
      Object.assign(this.canvas, this.size);
      [this.background, this.painted] = [background, undefined];
      this.draw();
    });
  }

  /** Paints in a task of its own, as a frame has enough to do on a slow phone. */
  private async requestDraw(): Promise<void> {
    // Until the first `fit`, the canvas has no size to draw at.
    if (this.isDrawDue || !this.canvas.hasAttribute("width")) return;
    this.isDrawDue = true;
    await nextTask();
    this.isDrawDue = false;
    if (!this.isConnected) return;
    this.draw();
    paintNow(this.canvas);
  }

  /** What is passing over the board now. What has ended is forgotten. */
  private motion(): Motion {
    const now = performance.now();
    const flood = this.flood && { claim: this.flood.claim, elapsed: now - this.flood.since };
    if (flood && flood.elapsed >= floodDuration(flood.claim)) this.flood = undefined;
    const counted = this.count?.at(now - this.count.since);
    if (!counted) this.count = undefined;
    return { flood: this.flood && flood, counted };
  }

  private draw(): void {
    const { canvas, scene } = this;
    if (!scene || canvas.width === 0 || canvas.height === 0) return;
    const key = backgroundKey(scene);
    if (this.background?.key !== key || this.background.palette !== palette()) {
      this.background = {
        key,
        palette: palette(),
        canvas: drawBackground(scene, canvas.width, canvas.height),
      };
      this.painted = undefined;
    }
    const motion = this.motion();
    const looks = scene.underlay || scene.overlay ? undefined : cellLooks(scene, motion);
    const { painted } = this;
    const changed = painted && looks?.flatMap((look, index) => (look === painted[index] ? [] : [index]));
    if (changed?.length !== 0) drawScene(canvas, this.background.canvas, scene, motion, changed);
    this.painted = looks;
    if (this.flood || this.count)
      this.frame ||= requestAnimationFrame(() => {
        this.frame = 0;
        this.requestDraw();
      });
  }
}

customElements.define("board-picture", BoardPicture);

/** A board to look at. Without a description it is decoration, which screen readers skip. */
export function diagram(scene: Scene, description?: string): BoardPicture {
  const picture = new BoardPicture();
  if (description) {
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", description);
  }
  picture.show(scene);
  return picture;
}
