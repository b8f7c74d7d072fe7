import type { Claim } from "../engine/types";
import { h } from "../ui/dom";
import { watchPalette } from "./palette";
import { backgroundKey, drawBackground, drawPlay, drawTouch, margin, type Scene } from "./scene";
import { floodDuration } from "./timing";

/** A canvas that keeps a scene sharp and complete, and draws only when something has changed. */
export class BoardPicture extends HTMLElement {
  private readonly canvas = h("canvas", { "aria-hidden": "true" });
  private scene: Scene | undefined;
  private background: { key: string; canvas: HTMLCanvasElement } | undefined;
  private flood: { claim: Claim; since: number; begun: boolean } | undefined;
  private frame = 0;
  private connection: AbortController | undefined;

  connectedCallback(): void {
    this.connection = new AbortController();
    const { signal } = this.connection;
    const repaint = (): void => {
      this.background = undefined;
      this.requestFrame();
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
    // With a frame still pending, the canvas is not the board that this claim was made on.
    if (fresh) this.flood = { claim: fresh, since: performance.now(), begun: this.frame !== 0 };
    else if (scene.view.position !== this.scene?.view.position) this.flood = undefined;
    this.scene = scene;
    const { width, height } = scene.view;
    const rim = margin(scene);
    this.style.setProperty("--across", String(width + 2 * rim));
    this.style.setProperty("--down", String(height + 2 * rim));
    this.style.setProperty("--rim", String(rim));
    this.requestFrame();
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
    if (this.background && width === this.canvas.width && height === this.canvas.height) return;
    Object.assign(this.canvas, { width, height });
    this.background = undefined;
    // Resizing has wiped the canvas, so this can't wait for the next frame.
    this.draw();
  }

  private requestFrame(): void {
    // Until the first `fit`, the canvas has no size to draw at.
    if (!this.canvas.hasAttribute("width")) return;
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private draw(): void {
    const { canvas, scene } = this;
    if (!scene || canvas.width === 0 || canvas.height === 0) return;
    const key = backgroundKey(scene);
    if (this.flood?.begun === false && this.background?.key === key) {
      // The frame that answers a tap has the page's layout to do as well, so it paints as little as it can.
      this.flood.begun = true;
      drawTouch(canvas, scene, this.flood.claim);
      this.requestFrame();
      return;
    }
    if (this.background?.key !== key)
      this.background = { key, canvas: drawBackground(scene, canvas.width, canvas.height) };
    canvas.getContext("2d")?.drawImage(this.background.canvas, 0, 0);
    const flood = this.flood && { claim: this.flood.claim, elapsed: performance.now() - this.flood.since };
    const flooding = flood && flood.elapsed < floodDuration(flood.claim);
    drawPlay(canvas, scene, flooding ? flood : undefined);
    if (flooding) this.requestFrame();
    else this.flood = undefined;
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
