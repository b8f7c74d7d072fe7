// The board of a lesson or a puzzle. The player has the side that starts, and the engine judges each square.

import { wait } from "../engine/tasks";
import "./learn.css";
import { Board } from "../board/board";
import type { Brush } from "../board/brush";
import { paintSuggestion } from "../board/marks";
import { paintReach } from "../board/reach";
import { soundButton } from "../board/sound";
import { floodDuration } from "../board/timing";
import { soundClaim, soundEnding } from "../board/tones";
import { judge, squaresFound, whyIllegal } from "../engine/deferred";
import { boardOf } from "../engine/play";
import type {
  BoardView,
  Cell,
  Claim,
  Continuation,
  Player,
  Position,
  Seat,
  Square,
  Exercise as Terms,
} from "../engine/types";
import { claimed, refused } from "../labels/claims";
import { squaresAt } from "../labels/details";
import { type Seating, whoIs } from "../labels/seats";
import { analysisAddress } from "../launch/addresses";
import { Scoreboard } from "../players/scoreboard";
import { later, sentences, t } from "../text";
import { button, type Child, h, setChildren } from "../ui/dom";
import { boardScreen, topBar } from "../ui/frame";
import { iconButton } from "../ui/icons";
import { notices } from "../ui/notices";
import { go, remember, type Screen } from "../ui/router";

const PLAYERS: Player[] = [
  { cpu: null, colour: "blue", name: "" },
  { cpu: null, colour: "red", name: "" },
];
/** Long enough for each square to be followed. */
const PAUSE_MS = 480;

export interface Exercise {
  title: string;
  start: Position;
  terms: Terms;
  continuation(position: Position, signal: AbortSignal): Promise<Continuation>;
  /** What to say once `found` right squares stand on the board. */
  ask(found: number): string;
  /** Why a square was wrong. The outcome is added. */
  wrong(square: Square, found: number): string;
  /** What comes of a wrong square, if losing is not the point. `reply` is the answer to it. */
  outcome?(reply: Square | undefined, theirs: number, own: number): string;
  /**
   * Hears that the player went wrong or took help, and says what that has cost. An exercise that has this can be opened
   * on the analysis board.
   */
  onMiss?(): string | false;
  /** Notes a wrong square that can't be tried again, given the right one, and offers the ways on. There is then no help. */
  fail?(square: Square, answer: Square): { words: string; ways: Child[] };
  /** Stands between the board and its words. */
  caption?: HTMLElement;
  /** Notes the success, given each side's squares at the end, and offers the ways on. */
  complete(squares: [number, number]): { words: string; ways: Child[] };
}

export function exerciseScreen(exercise: Exercise, query: URLSearchParams): Screen {
  return (signal) => new Practice(exercise, query, signal).element;
}

function redsOutcome(reply: Square | undefined, red: number, blue: number): string {
  const ending = { red, blue, wins: red > blue };
  return reply ? later.learn.answer({ ...ending, reply }) : later.learn.outcome(ending);
}

class Practice {
  readonly element: HTMLElement;
  private readonly board = new Board({
    pick: (square) => this.pick(square),
    select: (square) => this.say(t.game.tapAgain({ square })),
  });
  private readonly scoreboard = new Scoreboard();
  private readonly status = h("p", { role: "status", class: "status" });
  private readonly ways = h("div", { class: "buttons" });
  private readonly notices: ReturnType<typeof notices>;
  private readonly seating: Seating & { ownSeat: Seat };
  private view: BoardView;
  private squares: Square[] = [];
  private asking = false;
  private isComplete = false;
  /** Whatever is being proved or played out. A new step abandons it. */
  private work = new AbortController();
  private lastCell: Element | null = null;

  constructor(
    private readonly exercise: Exercise,
    query: URLSearchParams,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.work.abort());
    this.view = boardOf(exercise.start);
    this.seating = { players: PLAYERS, ownSeat: this.view.mover ?? 0 };
    this.notices = notices(signal);
    const explore = (): void => {
      if (!this.isComplete) exercise.onMiss?.();
      go(analysisAddress(this.record));
    };
    const top = topBar(
      exercise.title,
      exercise.onMiss && iconButton("branch", t.analysis, explore),
      soundButton(signal),
    );
    const below = [exercise.caption, this.notices.element, this.status, this.ways];
    this.element = boardScreen(top, this.scoreboard.element, this.board.element, ...below);
    this.element.classList.add("exercise");
    this.resume(query);
  }

  /** Takes up the position in the address, and the square that was last tried in it. */
  private resume(query: URLSearchParams): void {
    const squares = query.get("moves")?.split("-") ?? [];
    const tried = query.get("tried");
    try {
      this.setBoard(squares);
      this.ask(this.view.mover === this.seating.ownSeat ? squares : []);
      if (tried) this.pick(tried);
    } catch {
      this.ask([]);
    }
  }

  private get record(): string {
    return `${this.exercise.start}\n${this.squares.join(" ")}`;
  }

  /** Hands the board to the player after `squares`. */
  private ask(squares: Square[], ...news: string[]): void {
    this.work.abort();
    this.asking = true;
    this.setBoard(squares);
    this.draw();
    remember({ moves: squares.join("-") || undefined, tried: undefined });
    this.say(...news, this.exercise.ask(squaresFound(this.record)));
    this.offer(
      !this.exercise.fail &&
        button(later.learn.showMe, () => this.run(squares, (signal) => this.suggest(signal)), "link"),
    );
  }

  private pick(square: Square): void {
    if (!this.asking) return;
    const illegal = whyIllegal(this.view.position, square);
    if (illegal) {
      this.say(refused(this.view, illegal, square));
      return;
    }
    const before = this.squares;
    remember({ tried: square });
    this.asking = false;
    this.lastCell = document.activeElement;
    this.run(before, (signal) => this.judge(before, square, signal));
  }

  /** If the step fails, as when the solver can't be fetched, the board goes back to `fallback`. */
  private run(fallback: Square[], step: (signal: AbortSignal) => Promise<void>): void {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    step(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      console.warn(error);
      this.ask(fallback);
      this.say(later.learn.failed);
    });
  }

  private async suggest(signal: AbortSignal): Promise<void> {
    const [square] = (await this.exercise.continuation(this.view.position, signal)).squares;
    if (!square || signal.aborted) return;
    this.draw(undefined, square);
    this.say(later.hint.square({ square }), this.exercise.onMiss?.() ?? false);
  }

  private async judge(before: Square[], square: Square, signal: AbortSignal): Promise<void> {
    const { exercise } = this;
    const found = squaresFound(this.record);
    const shown = this.claim(square, signal);
    const [best] = await Promise.all([exercise.continuation(this.view.position, signal), shown]);
    signal.throwIfAborted();
    const { attempt, replies, sequel, refutation, lead } = judge(exercise.terms, this.record, best);
    const news: string[] = [];
    for (const reply of replies) {
      const settled = this.claim(reply, signal);
      news.push(this.lastClaimInWords());
      // The player need not wait for the last reply to settle.
      if (this.view.mover === this.seating.ownSeat) settled.catch(() => {});
      else await settled;
    }
    if (attempt === "right") return this.ask(this.squares, ...news);
    if (attempt === "wrong" && exercise.fail) return this.reveal(before, square, signal);
    if (attempt === "wrong") {
      this.say(
        exercise.wrong(square, found),
        (exercise.outcome ?? redsOutcome)(refutation ?? undefined, ...squaresAt(this.view, -lead)),
        exercise.onMiss?.() ?? false,
      );
      const again = button(t.trouble.retry, () => this.ask(before), "primary");
      const ending = [...this.squares, ...best.squares];
      const playOut = (): void => {
        this.offer(again)?.focus();
        this.run(before, async (playing) => {
          for (const next of ending.slice(this.squares.length)) await this.claim(next, playing);
        });
      };
      this.offer(sequel.length < best.squares.length && button(later.learn.playOut, playOut), again)?.focus();
    } else {
      this.isComplete = true;
      const { words, ways } = exercise.complete(squaresAt(this.view, lead));
      soundEnding(true, 0);
      this.notices.update();
      this.say(words);
      this.offer(...ways)?.focus();
    }
    for (const next of sequel) await this.claim(next, signal);
  }

  /** Takes a wrong square back, and stars the right one. */
  private async reveal(before: Square[], square: Square, signal: AbortSignal): Promise<void> {
    this.setBoard(before);
    const [answer = square] = (await this.exercise.continuation(this.view.position, signal)).squares;
    signal.throwIfAborted();
    const { words = "", ways = [] } = this.exercise.fail?.(square, answer) ?? {};
    this.draw(undefined, answer);
    this.say(words);
    this.offer(...ways)?.focus();
  }

  /** Plays a square at once, and resolves when it has been seen. */
  private async claim(square: Square, signal: AbortSignal): Promise<void> {
    this.setBoard([...this.squares, square]);
    const fresh = this.view.recent.at(-1);
    if (!fresh) return;
    this.draw(fresh);
    soundClaim(fresh);
    const flood = fresh.enclosed.length > 0 ? floodDuration(fresh) : 0;
    await wait(PAUSE_MS + flood);
    signal.throwIfAborted();
  }

  private lastClaimInWords(): string {
    const claim = this.view.recent.at(-1);
    return claim ? claimed({ ...this.seating, board: this.view }, claim) : "";
  }

  private setBoard(squares: Square[]): void {
    this.squares = squares;
    this.view = boardOf(this.record);
  }

  private draw(fresh?: Claim, suggestion?: Square): void {
    const { view, asking } = this;
    const reach = this.exercise.terms.showsReach;
    const describe = ({ square, nearer }: Cell): string | undefined => {
      if (square === suggestion) return later.hint.hinted;
      return reach && nearer !== null ? later.learn.nearer({ ...whoIs(this.seating, nearer) }) : undefined;
    };
    const underlay = (brush: Brush): void => void (reach && paintReach(brush, "nearer"));
    const overlay = (brush: Brush): void =>
      void (suggestion && paintSuggestion(brush, suggestion, this.seating.ownSeat));
    // The words name squares, so the board always does.
    this.board.show({ view, playable: asking, coordinates: true, describe, underlay, overlay }, fresh);
    this.scoreboard.show({ ...this.seating, board: view }, fresh);
  }

  private say(...said: (string | false)[]): void {
    this.status.textContent = sentences(said);
  }

  /** Shows buttons, and gives the last. The keyboard's focus goes back to the board if its button has gone. */
  private offer(...ways: Child[]): HTMLElement | undefined {
    const hadFocus = this.ways.contains(document.activeElement);
    setChildren(this.ways, ...ways);
    if (hadFocus && this.lastCell instanceof HTMLElement) this.lastCell.focus();
    return [...this.ways.querySelectorAll("button")].at(-1);
  }
}
