import type { Cell, Claim, Square } from "../engine/types";
import { settings } from "../storage/preferences";
import { Grid } from "./grid";
import { BoardPicture } from "./picture";
import type { Scene } from "./scene";

export interface BoardScene extends Scene {
  /** Says in words what the underlay or overlay shows on a cell. */
  describe?: (cell: Cell) => string | undefined;
}

export interface BoardEvents {
  /** A square was chosen. It may be illegal: only the engine knows why. */
  pick(square: Square): void;
  /** With moves confirmed by a second tap, a legal square has had its first. */
  select?(square: Square): void;
}

/** A board that can be played: the picture, with the accessible grid over it. */
export class Board {
  readonly element = new BoardPicture();
  private readonly grid = new Grid({
    pick: (square) => this.pick(square),
    point: (square) => {
      if (square === this.pointed) return;
      const before = this.preview();
      this.pointed = square;
      if (this.preview() !== before) this.paint();
    },
  });
  private scene: BoardScene | undefined;
  private pointed: Square | undefined;
  private selected: Square | undefined;

  constructor(private readonly events: BoardEvents) {
    this.element.append(this.grid.element);
  }

  /** Shows a scene. With `fresh`, that claim floods in. */
  show(scene: BoardScene, fresh?: Claim): void {
    if (scene.view.position !== this.scene?.view.position) this.selected = undefined;
    this.scene = scene;
    this.grid.show(scene, scene.describe);
    this.paint(fresh);
  }

  /** Shows that a square has been taken and that no other can be, until the next scene comes. */
  hold(square: Square): void {
    if (!this.scene) return;
    const preview = this.claimAt(square);
    this.scene = { ...this.scene, playable: false };
    this.grid.show(this.scene, this.scene.describe);
    this.element.show({ coordinates: settings.coordinates, ...this.scene, preview });
  }

  private pick(square: Square): void {
    if (settings.confirmMoves && this.selected !== square && this.claimAt(square)) {
      this.selected = square;
      this.paint();
      this.events.select?.(square);
    } else {
      this.events.pick(square);
    }
  }

  private claimAt(square: Square | undefined): Claim | null {
    return (
      (this.scene?.playable && this.scene.view.cells.find((cell) => cell.square === square)?.claim) || null
    );
  }

  private preview(): Claim | null {
    return this.claimAt(this.selected ?? this.pointed);
  }

  private paint(fresh?: Claim): void {
    if (!this.scene) return;
    this.element.show({ coordinates: settings.coordinates, ...this.scene, preview: this.preview() }, fresh);
  }
}
