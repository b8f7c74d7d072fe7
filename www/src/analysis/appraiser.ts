import type { Appraisal } from "../../wasm/analysis";
import { analyse } from "../engine/thinker";
import type { Position, Square } from "../engine/types";

/** Stepping or painting quickly starts no search for the positions on the way. */
const SETTLE_MS = 80;

/** Has the engine value one position at a time, and remembers what it has found. */
export class Appraiser {
  failed = false;
  private readonly known = new Map<Position, Appraisal>();
  private position = "";
  private work = new AbortController();

  constructor(
    /** `null` for all the legal squares. */
    private readonly squares: Square[] | null,
    signal: AbortSignal,
    private readonly onChange: () => void,
  ) {
    signal.addEventListener("abort", () => this.work.abort());
  }

  get appraisal(): Appraisal | undefined {
    return this.known.get(this.position);
  }

  look(position: Position): void {
    if (position === this.position && !this.failed) return;
    this.work.abort();
    [this.work, this.position, this.failed] = [new AbortController(), position, false];
    if (this.appraisal?.done) return;
    const { signal } = this.work;
    const onReport = (appraisal: Appraisal): void => {
      this.known.set(position, appraisal);
      this.onChange();
    };
    const onFailure = (error: unknown): void => {
      if (signal.aborted) return;
      console.warn(error);
      this.failed = true;
      this.onChange();
    };
    setTimeout(
      () => analyse("appraise", [position, this.squares], signal, onReport).catch(onFailure),
      SETTLE_MS,
    );
  }
}
