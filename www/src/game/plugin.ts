// How features add to the game screen without being part of playing. `routes.ts` passes them in.

import type { BoardScene } from "../board/board";
import type { MenuItem } from "../ui/menu";
import type { OpenGame } from "./open";
import type { Result } from "./result";

/** What a plugin may do to the screen. */
export interface PluginHost {
  game: OpenGame;
  /** The query of the screen's address, as it was opened. */
  query: URLSearchParams;
  /** Puts words in the status line, until the game next changes. */
  say(words: string): void;
  /** Draws the board and the result again, after a change to what `scene` or `result` returns. */
  redraw(): void;
}

export interface Plugin {
  /** Buttons for the row under the board. */
  tools?: HTMLElement[];
  /** For a game in which squares are taken back in some other way. */
  withoutUndo?: boolean;
  /** One for each seat's crest. */
  badges?: HTMLElement[];
  /** Stands under the scores. */
  clocks?: HTMLElement;
  /** A line just under the board, which takes no room while it is empty. */
  caption?: HTMLElement;
  /** Takes the place of the advice on how to move, until the player has. */
  greeting?: string;
  /** Additions to the drawing of the board. */
  scene?(): Partial<BoardScene>;
  menuItems?(): MenuItem[] | Promise<MenuItem[]>;
  /** Why a resignation must be confirmed, if Undo won't take all of it back. */
  resignWarning?(): string | false;
  /** Whether resigning would count for nobody, so that no other plugin's warning holds. */
  wouldCallOff?(): boolean;
  /** Resigns in some other way than by ending the game, and says whether it has. */
  resign?(): boolean;
  /** Stands in the place of a result between the games of a match. */
  halfTime?(usual: Result): Result;
  /** Changes the usual result, or holds it back with `null` until a `redraw`. */
  result?(usual: Result): Result | null;
}

export type PluginFactory = (host: PluginHost) => Plugin;
