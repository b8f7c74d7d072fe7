import { library } from "../engine/play";
import type { Action, Claim, Refusal, Row, SessionView } from "../engine/types";
import { onChange } from "../storage/events";
import { archivedGame } from "../storage/games";
import { askToPersist, sync } from "../storage/sync";
import { remember } from "../ui/router";
import { gameAddress } from "./addresses";

/** Takes what describes a deal out of an address, once the game is kept. */
const NO_DEAL = Object.fromEntries(
  ["deal", "level", "size", "rules", "again"].map((name) => [name, undefined]),
);

/** How the game came to look as it does. */
export type Cause =
  | { kind: "opened" | "caughtUp" | "undo" | "redo" | "resign" | "noteHint" | "noteOverlay" }
  | { kind: "claim"; claim: Claim };

/** The game that this tab has open. Every action goes through it, and every part of the screen listens to it. */
export class OpenGame {
  view: SessionView = library.view();
  /** It has none until someone has moved. */
  id: string | undefined = library.openId();
  private readonly listeners: ((cause: Cause) => void)[] = [];

  constructor(readonly signal: AbortSignal) {
    const catchUp = (archived: Row[]): void => {
      if (!signal.aborted && library.catchUp(archived)) this.change({ kind: "caughtUp" });
    };
    onChange(() => catchUp([]), signal);
    // A frozen tab hears no storage events, and its game may have moved on to the archive meanwhile.
    const wake = async (): Promise<void> => {
      catchUp([]);
      if (this.id && !document.hidden) catchUp(await archivedGame(this.id));
    };
    document.addEventListener("visibilitychange", wake, { signal });
    if (this.id) remember(NO_DEAL);
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: (cause: Cause) => void): void {
    this.listeners.push(listener);
    listener({ kind: "opened" });
  }

  act(action: Action): Refusal | undefined {
    if (this.signal.aborted) return "moot";
    const refusal = library.act(action);
    if (refusal === "caughtUp") this.change({ kind: "caughtUp" });
    else if (!refusal)
      this.change(typeof action === "string" && action !== "finish" ? { kind: action } : undefined);
    return refusal;
  }

  /** Without a cause, a square has been claimed. */
  private change(cause: Cause | undefined): void {
    const id = library.openId();
    if (id && id !== this.id) remember(NO_DEAL, gameAddress(id));
    this.id = id;
    this.view = library.view();
    const claim = this.view.board.recent.at(-1);
    for (const listener of this.listeners)
      listener(cause ?? (claim ? { kind: "claim", claim } : { kind: "opened" }));
    if (!this.view.ending) return;
    askToPersist();
    sync();
  }
}
