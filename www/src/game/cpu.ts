import { floodDuration } from "../board/timing";
import { nextTask, wait } from "../engine/tasks";
import { chooseSquare } from "../engine/thinker";
import type { OpenGame } from "./open";

/** Long enough for a person to follow, and no longer. */
const PAUSE_MS = 420;

/** Plays the CPU's turns. Any change to the game abandons the thinking that it overtakes. */
export class CpuDriver {
  private thinking: AbortController | undefined;
  /** How many times faster than usual the CPU plays. */
  speed = 1;

  constructor(
    private readonly game: OpenGame,
    public paused: boolean,
    private readonly onTrouble: (failed: boolean) => void,
  ) {
    game.signal.addEventListener("abort", () => this.thinking?.abort());
    game.watch((cause) => {
      const enclosure =
        cause.kind === "claim" && cause.claim.enclosed.length > 0 ? floodDuration(cause.claim) : 0;
      this.restart(this.paused ? undefined : (PAUSE_MS + enclosure) / this.speed);
    });
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.restart(paused ? undefined : 0);
  }

  /** Plays one square now, even while paused. */
  step(): void {
    this.restart(0);
  }

  private restart(pause: number | undefined): void {
    this.thinking?.abort();
    this.onTrouble(false);
    const { question } = this.game.view;
    if (!question || pause === undefined) return;
    this.thinking = new AbortController();
    const { signal } = this.thinking;
    const waited = wait(pause);
    Promise.all([nextTask().then(() => chooseSquare(question, signal)), waited]).then(
      ([square]) => signal.aborted || this.game.act({ answer: [question, square] }),
      (error: unknown) => {
        if (signal.aborted) return;
        console.warn(error);
        this.onTrouble(true);
      },
    );
  }
}
