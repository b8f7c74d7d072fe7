// What the review does with the move on the board beyond its verdict: it asks for a better one, and explains it.

import type { Explanation, Verdict } from "../../../wasm/analysis";
import { analyse } from "../../engine/thinker";
import type { BoardView, Square } from "../../engine/types";
import { refused } from "../../labels/claims";
import { later } from "../../text";
import { judgeAnswer } from "./quiz";

export class Lesson {
  why: Explanation | undefined;
  /** What came of the player's last try. */
  feedback = "";
  private readonly ended = new AbortController();
  private trying = new AbortController();
  private isExplaining = false;

  constructor(
    /** The board before the move. */
    readonly before: BoardView,
    public isAsking: boolean,
    private readonly onChange: () => void,
  ) {}

  /** Only a proven fault can be explained, and a verdict may become one at any time. */
  explain({ proven, givenAway, square }: Verdict): void {
    if (this.isExplaining || !proven || givenAway === 0 || this.before.game.kind !== "jintori") return;
    this.isExplaining = true;
    analyse("explain", [this.before.position, square], this.ended.signal).then(
      (why) => {
        this.why = why;
        this.onChange();
      },
      // The verdict and its line still stand.
      () => {},
    );
  }

  async answer(verdict: Verdict, square: Square): Promise<void> {
    const cell = this.before.cells.find((other) => other.square === square);
    this.trying.abort();
    this.trying = new AbortController();
    const { signal } = this.trying;
    if (!cell?.claim) {
      const fault = cell?.rock ? "rock" : cell?.owner === null ? "outOfReach" : "taken";
      return this.tell(refused(this.before, fault, square));
    }
    this.tell(later.quiz.weighing({ square }));
    const answer = await judgeAnswer(this.before.position, verdict, square, signal).catch(() => undefined);
    if (signal.aborted) return;
    this.isAsking = !answer || answer === "noBetter";
    this.tell(answer ? later.quiz[answer]({ square, proven: verdict.proven }) : later.learn.failed);
  }

  giveUp(): void {
    this.trying.abort();
    this.isAsking = false;
    this.tell("");
  }

  end(): void {
    this.trying.abort();
    this.ended.abort();
  }

  private tell(feedback: string): void {
    this.feedback = feedback;
    this.onChange();
  }
}
