import { device } from "../engine/device";
import type { Action, Claim, Refusal, SessionView } from "../engine/types";

/** How the game came to look as it does. */
export type Cause =
  | { kind: "opened" | "caughtUp" | "undo" | "redo" | "resign" | "noteHint" | "noteOverlay" }
  | { kind: "claim"; claim: Claim };

/** The open game. Every action goes through it, and every part of the screen listens to it. */
export class Table {
  private readonly listeners: ((cause: Cause) => void)[] = [];

  constructor(
    public view: SessionView,
    readonly signal: AbortSignal,
  ) {
    const catchUp = (): void => {
      const newer = device.catchUp();
      if (newer) this.change(newer, { kind: "caughtUp" });
    };
    addEventListener("storage", catchUp, { signal });
    // A frozen tab hears no storage events.
    document.addEventListener("visibilitychange", catchUp, { signal });
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: (cause: Cause) => void): void {
    this.listeners.push(listener);
    listener({ kind: "opened" });
  }

  act(action: Action): Refusal | null {
    if (this.signal.aborted) return "moot";
    const { view, refusal } = device.act(action);
    const claim = view.board.recent.at(-1);
    if (refusal === "caughtUp") this.change(view, { kind: "caughtUp" });
    else if (!refusal && typeof action === "string") this.change(view, { kind: action });
    else if (!refusal && claim) this.change(view, { kind: "claim", claim });
    return refusal;
  }

  private change(view: SessionView, cause: Cause): void {
    this.view = view;
    for (const listener of this.listeners) listener(cause);
  }
}
