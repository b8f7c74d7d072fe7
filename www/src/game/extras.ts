// Features that add to the game screen without being part of playing.

import type { BoardScene } from "../board/board";
import { coachTools } from "../coach/tools";
import { dailyExtra } from "../daily/extra";
import { linkExtra } from "../links/extra";
import type { Child } from "../ui/dom";
import type { MenuItem } from "../ui/menu";
import type { Table } from "./table";

/** What an extra may do to the screen. */
export interface Host {
  table: Table;
  /** Puts words in the status line, until the game next changes. */
  say(words: string): void;
  /** Draws the board again, after a change to what `scene` returns. */
  redraw(): void;
}

export interface Extra {
  /** Buttons for the row under the board. */
  tools?: HTMLElement[];
  /** A line just under the board, which takes no room while it is empty. */
  caption?: HTMLElement;
  /** Additions to the drawing of the board. */
  scene?(): Partial<BoardScene>;
  menuItems?(): MenuItem[];
  /** Replaces the usual result, where the kind of game has its own. */
  result?(): Child[] | undefined;
}

export const EXTRAS: ((host: Host) => Extra)[] = [coachTools, dailyExtra, linkExtra];
