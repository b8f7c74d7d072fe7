import { nextTask } from "../engine/tasks";
import type { Action, Claim, GameHandle, KeptGame, Refusal, SessionView } from "../engine/types";
import { gameAddress } from "../launch/addresses";
import { announce, onChange } from "../storage/events";
import { askToPersist } from "../storage/library";
import { flush, inBackground, loadArchive } from "../storage/store";
import { remember } from "../ui/router";

/** Takes what describes a deal out of an address, once the game is kept. */
const NO_DEAL = Object.fromEntries(
  ["deal", "level", "size", "rules", "again"].map((name) => [name, undefined]),
);

/** How the game came to look as it does. */
export type Cause =
  | {
      kind:
        | "opened"
        | "caughtUp"
        | "undo"
        | "redo"
        | "resign"
        | "changed"
        | "noteHint"
        | "noteOverlay"
        | "agreeOnHelp"
        | "swapSides";
    }
  | { kind: "claim"; claim: Claim };

/** The game that a screen plays. Every action goes through it, and every part of the screen listens to it. */
export class OpenGame {
  view: SessionView;
  /** It has none until someone has moved. */
  id: string | undefined;
  /** Undo, hints and the map go through this, so that a feature can ask first. */
  withHelp = (help: () => void): void => help();
  /** While this is set, `view` is one claim behind. */
  claimUntold = false;
  private readonly listeners: ((cause: Cause) => void)[] = [];

  constructor(
    readonly handle: GameHandle,
    readonly signal: AbortSignal,
  ) {
    [this.view, this.id] = [this.handle.view(), this.handle.id()];
    const catchUp = (stored?: KeptGame): void => {
      if (!signal.aborted && this.handle.catchUp(stored)) this.change({ kind: "caughtUp" });
    };
    onChange(() => catchUp(), signal);
    // A frozen tab hears no storage events, and its game may have moved on to the database meanwhile.
    const wake = (): void => {
      catchUp();
      const { id } = this;
      if (id && !document.hidden)
        inBackground(loadArchive().then(async (archive) => catchUp((await archive.find(id))?.game)));
    };
    document.addEventListener("visibilitychange", wake, { signal });
    if (this.id) remember(NO_DEAL);
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: (cause: Cause) => void): void {
    this.listeners.push(listener);
    listener({ kind: "opened" });
  }

  /** A claim is saved at once, but the view and the listeners follow in the next task. */
  act(action: Action): Refusal | undefined {
    if (this.signal.aborted) return "moot";
    this.tellOfClaim();
    const refusal = this.handle.act(action);
    if (refusal === "caughtUp") this.change({ kind: "caughtUp" });
    else if (!refusal && typeof action === "object" && ("claim" in action || "answer" in action)) {
      // Together they would be a long task on a slow phone, and a tap is often handled within a frame too.
      this.claimUntold = true;
      nextTask().then(() => this.tellOfClaim());
    } else if (!refusal)
      this.change(typeof action === "string" && action !== "finish" ? { kind: action } : undefined);
    return refusal;
  }

  private tellOfClaim(): void {
    if (this.claimUntold && !this.signal.aborted) this.change(undefined);
  }

  /** Tells the listeners that the game has changed. Without a cause, a square has been claimed. */
  change(cause: Cause | undefined): void {
    this.claimUntold = false;
    const id = this.handle.id();
    if (id && id !== this.id) remember(NO_DEAL, gameAddress(id));
    this.id = id;
    this.view = this.handle.view();
    const claim = this.view.board.recent.at(-1);
    for (const listener of this.listeners)
      listener(cause ?? (claim ? { kind: "claim", claim } : { kind: "opened" }));
    if (!this.view.isOver) return;
    askToPersist();
    announce("result");
    nextTask().then(flush);
  }
}
