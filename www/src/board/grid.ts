import type { Cell, Square } from "../engine/types";
import { t } from "../text";
import { h } from "../ui/dom";
import { COLOURS } from "./palette";
import type { Scene } from "./scene";

export interface GridEvents {
  pick(square: Square): void;
  /** The mouse or the keyboard's focus has come to a square, or left the board. */
  point(square: Square | undefined): void;
}

function cellName(cell: Cell, { colours, playable, view }: Scene): string {
  const words = t.board;
  const owner = cell.owner === null ? undefined : (colours ?? COLOURS)[cell.owner];
  const parts = [
    cell.square,
    owner ? t.colours[owner] : cell.rock ? words.rock : words.empty,
    cell.home && words.home,
    playable && cell.claim && words.legal,
    view.recent.some((claim) => claim.square === cell.square) && words.lastMove,
  ];
  return parts.filter(Boolean).join(", ");
}

function cellDescription({ claim }: Cell, { playable, view }: Scene): string | undefined {
  if (!playable || !claim) return undefined;
  if (view.game.kind === "territories") return t.board.wouldGain({ points: claim.gain });
  return claim.enclosed.length > 0
    ? t.board.wouldEnclose({ squares: claim.enclosed.flat().length })
    : undefined;
}

/** The invisible cells over the canvas. All input comes through them, and screen readers read them. */
export class Grid {
  readonly element = h("div", { role: "grid", "aria-label": t.board.name });
  private cells: HTMLElement[] = [];
  /** What each cell last said. Comparing here is far cheaper than asking the page. */
  private said: string[] = [];
  private width = 0;
  private tabStop: HTMLElement | undefined;

  constructor(private readonly events: GridEvents) {
    const squareOf = ({ target }: Event): Square | undefined => (target as HTMLElement).dataset.square;
    // Browsers send no click for a scroll, a pinch or a cancelled touch.
    this.element.onclick = (event) => {
      const square = squareOf(event);
      if (square) events.pick(square);
    };
    // Only a move of the mouse or a key previews a square, so a board that has just opened shows no ghost.
    this.element.onpointermove = (event) => event.pointerType === "mouse" && events.point(squareOf(event));
    this.element.onpointerleave = (event) => event.pointerType === "mouse" && events.point(undefined);
    this.element.addEventListener("keyup", (event) => event.key === "Tab" && events.point(squareOf(event)));
    this.element.addEventListener("focusin", (event) => this.moveTabStop(event.target as HTMLElement));
    this.element.addEventListener("focusout", () => events.point(undefined));
    this.element.onkeydown = (event) => this.onKey(event);
  }

  /** `describe` adds to what a screen reader says of a cell, for whatever a scene's overlay shows. */
  show(scene: Scene, describe?: (cell: Cell) => string | undefined): void {
    const { view } = scene;
    if (view.width !== this.width || view.cells.length !== this.cells.length) this.build(scene);
    view.cells.forEach((cell, index) => {
      const element = this.cells[index];
      if (!element) return;
      const description = [cellDescription(cell, scene), describe?.(cell)].filter(Boolean).join(", ");
      const name = cellName(cell, scene);
      if (this.said[index] === name + description) return;
      this.said[index] = name + description;
      element.setAttribute("aria-label", name);
      if (description) element.setAttribute("aria-description", description);
      else element.removeAttribute("aria-description");
      // No style depends on this. It marks the legal squares in any language.
      element.classList.toggle("legal", Boolean(scene.playable && cell.claim));
    });
  }

  private build({ view }: Scene): void {
    this.width = view.width;
    this.said = [];
    this.cells = view.cells.map((cell) =>
      h("div", { role: "gridcell", tabindex: -1, "data-square": cell.square }),
    );
    const row = (_: unknown, index: number): HTMLElement =>
      h("div", { role: "row" }, ...this.cells.slice(index * view.width, (index + 1) * view.width));
    this.element.replaceChildren(...Array.from({ length: view.height }, row));
    const start = this.cells.find((_, index) => view.cells[index]?.claim) ?? this.cells[0];
    start?.setAttribute("data-autofocus", "");
    this.moveTabStop(start);
  }

  private moveTabStop(cell: HTMLElement | undefined): void {
    this.tabStop?.setAttribute("tabindex", "-1");
    this.tabStop = cell;
    cell?.setAttribute("tabindex", "0");
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.metaKey) return;
    const { width, cells } = this;
    const index = cells.indexOf(event.target as HTMLElement);
    const column = index % width;
    const destinations: Record<string, number> = {
      ArrowLeft: index - Math.min(column, 1),
      ArrowRight: index + Math.min(width - 1 - column, 1),
      ArrowUp: index - width,
      ArrowDown: index + width,
      Home: event.ctrlKey ? 0 : index - column,
      End: event.ctrlKey ? cells.length - 1 : index - column + width - 1,
      PageUp: column,
      PageDown: cells.length - width + column,
    };
    const destination = destinations[event.key];
    const square = cells[index]?.dataset.square;
    if (destination !== undefined) {
      const cell = cells[destination] ?? cells[index];
      cell?.focus();
      this.events.point(cell?.dataset.square);
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (square && !event.repeat) this.events.pick(square);
    event.preventDefault();
  }
}
