import type { ReviewReport, Verdict } from "../../../wasm/analysis";
import { Board } from "../../board/board";
import { COLOURS } from "../../board/palette";
import { boardOf, today } from "../../engine/play";
import type { BoardView, Position, Record, Seat, Square } from "../../engine/types";
import { MoveList, wide } from "../../game/moves";
import { formatDate } from "../../labels/dates";
import { type Seating, scoreList } from "../../labels/seats";
import { analysisAddress, startGame } from "../../launch/addresses";
import { reviewOf } from "../../proofs/review";
import { later, t } from "../../text";
import { button, h, setChildren, setWords } from "../../ui/dom";
import { boardScreen, topBar } from "../../ui/frame";
import { iconButton, labelledButton } from "../../ui/icons";
import { menuRows } from "../../ui/menu";
import { go, remember, type Screen } from "../../ui/router";
import { sheet } from "../../ui/sheet";
import { recordItems } from "../record";
import { Graph } from "./graph";
import { Lesson } from "./lesson";
import { retrySetup } from "./retry";
import { lineScene, moveScene, quizScene } from "./scene";
import { ideaInWords, openWhy } from "./why";
import {
  aboutGame,
  aboutMove,
  aboutPending,
  aboutQuiz,
  aboutStart,
  keyMove,
  moveName,
  progress,
  type Subject,
  type Telling,
} from "./words";

interface Study extends Subject {
  record: Record;
  /** Whether a person at this device played the game. */
  ours: boolean;
  /** How many squares stand on the board. One past the last move is the summary. */
  step: number;
  report?: ReviewReport;
  /** The steps whose better square has been shown. */
  told: Set<number>;
}

/** Its report is kept, so that coming back from another try doesn't mean working it out again. */
let latest: Study | undefined;

/** A review that is not done by now opens on the costliest move that it has found so far. */
const OPEN_AFTER_MS = 2500;

/** What is known of a game beside its record. */
export interface Origin extends Seating {
  resigned: Seat | null;
  playedHere?: boolean;
  /** The way between the games of a match. */
  tabs?: HTMLElement;
  onDone?(report: ReviewReport): Promise<void>;
  /** The position that comes back as a puzzle, and when. */
  puzzle?(): { start: Position; due: string } | undefined;
}

export function reviewScreen(query: URLSearchParams, record: Record, origin?: Origin): Screen {
  const { scores, played, mover } = boardOf(record);
  const players = origin?.players;
  const study: Study = {
    record,
    players: players ?? COLOURS.slice(0, scores.length).map((colour) => ({ cpu: null, colour, name: "" })),
    ours: !!players?.some(({ cpu }) => !cpu) && (!!origin?.playedHere || players.some(({ cpu }) => cpu)),
    start: boardOf(record, 0),
    ownSeat: origin?.ownSeat ?? null,
    moves: played,
    isOver: mover === null,
    resigned: origin?.resigned ?? null,
    step: Math.min(Math.max(Math.trunc(Number(query.get("move") ?? played + 1)) || 0, 0), played + 1),
    report: latest?.record === record ? latest.report : undefined,
    told: latest?.record === record ? latest.told : new Set(),
  };
  latest = study;
  return (signal) => new ReviewScreen(study, query, signal, origin).element;
}

class ReviewScreen {
  readonly element: HTMLElement;
  private readonly board = new Board({ pick: (square) => this.pick(square) });
  private readonly graph: Graph;
  private readonly moveList = new MoveList((played) => this.go(played));
  private readonly score = h("span");
  private readonly progress = h("span");
  private readonly status = h("div", { role: "status", class: "verdict" });
  private readonly trouble = h("div");
  private readonly toKeyMove = button(later.review.showKeyMove, () => this.goToKeyMove(), "primary");
  private readonly toggleLine = button(later.review.showLine, () => this.showLine(!this.withLine));
  private readonly showWhy = button(later.why.show, () => this.openWhy(), "primary");
  private readonly showMe = button(later.learn.showMe, () => this.lesson?.giveUp());
  private readonly retry = button(later.review.retry, () => this.tryAgain());
  private readonly steppers: [button: HTMLElement, destination: () => number | undefined][];
  private withLine = false;
  private stepName = "";
  private lesson: Lesson | undefined;
  /** Until the player takes a step, the review may open on their costliest move from this time on. */
  private opensAt: number | undefined;

  constructor(
    private readonly study: Study,
    query: URLSearchParams,
    private readonly signal: AbortSignal,
    private readonly origin?: Origin,
  ) {
    const words = later.review;
    this.graph = new Graph(study.players, study.moves, (played) => this.go(played));
    const ways = [
      ["first", words.start, () => 0],
      ["back", words.previous, () => study.step - 1],
      ["next", words.next, () => study.step + 1],
      ["flag", words.nextFault, () => this.nextFault()],
      ["graph", words.summary, () => study.moves + 1],
    ] as const;
    this.steppers = ways.map(([icon, label, to]) => [
      labelledButton(icon, label, () => this.go(to(), icon === "flag")),
      to,
    ]);
    this.element = boardScreen(
      topBar(
        t.game.review,
        iconButton("branch", t.analysis, () => go(analysisAddress(study.record, this.shownMoves()))),
        iconButton("more", t.game.more, () => this.openMenu()),
      ),
      h(
        "div",
        {},
        origin?.tabs,
        this.graph.element,
        h("p", { class: "note legend" }, this.score, this.progress),
      ),
      this.board.element,
      this.trouble,
      this.status,
      h("div", { class: "buttons" }, this.toKeyMove, this.showMe, this.showWhy, this.toggleLine, this.retry),
      h("div", { class: "tools" }, ...this.steppers.map(([stepper]) => stepper)),
    );
    this.element.classList.add("review");
    this.element.append(this.moveList.element);
    wide.addEventListener("change", () => this.showBoard(), { signal });
    addEventListener("keydown", (event) => this.onKey(event), { signal });
    if (study.report) this.graph.draw(study.report);
    signal.addEventListener("abort", () => this.lesson?.end());
    if (!query.has("move") && study.ownSeat !== null && study.players.length < 3)
      this.opensAt = performance.now() + OPEN_AFTER_MS;
    this.startLesson(query.has("find"));
    this.showBoard();
    if (study.report?.done) queueMicrotask(() => this.openOnKeyMove());
    else this.examine();
  }

  private get verdict(): Verdict | undefined {
    return this.study.report?.moves[this.study.step - 1];
  }

  private boardAfter(played: number): BoardView {
    return boardOf(this.study.record, played);
  }

  private examine(): void {
    setChildren(this.trouble);
    const onReport = (report: ReviewReport): void => {
      const shown = JSON.stringify(this.verdict);
      this.study.report = report;
      this.graph.draw(report);
      // Reports come thick and fast, and few of them touch the move on the board.
      if (JSON.stringify(this.verdict) === shown) this.showWords();
      else this.showBoard();
      this.openOnKeyMove();
      if (report.done) this.origin?.onDone?.(report).then(() => this.signal.aborted || this.showWords());
    };
    reviewOf(this.study.record, "thorough", this.signal, onReport).catch((error: unknown) => {
      if (this.signal.aborted) return;
      console.warn(error);
      const again = button(t.trouble.retry, () => this.examine());
      setChildren(
        this.trouble,
        h("div", { class: "notice" }, h("p", { role: "alert" }, later.review.failed), again),
      );
    });
  }

  private leadsOn(step: number | undefined): step is number {
    return step !== undefined && step !== this.study.step && step >= 0 && step <= this.study.moves + 1;
  }

  /** With `asking`, a fault of the player's own is put to them before it is explained. */
  private go(step: number | undefined, asking = false): void {
    if (!this.leadsOn(step)) return;
    this.opensAt = undefined;
    const forwards = step === this.study.step + 1 && step <= this.study.moves;
    this.study.step = step;
    this.withLine = false;
    this.startLesson(asking && this.verdict?.seat === this.study.ownSeat && !this.study.told.has(step));
    remember({ move: step });
    this.showBoard(forwards);
  }

  private goToKeyMove(): void {
    const index = keyMove(this.study, this.study.report);
    if (index !== undefined) this.go(index + 1, this.study.players.length < 3);
  }

  private openOnKeyMove(): void {
    if (this.opensAt !== undefined && (this.study.report?.done || performance.now() >= this.opensAt))
      this.goToKeyMove();
  }

  private startLesson(asking: boolean): void {
    const { step, moves } = this.study;
    this.lesson?.end();
    this.lesson =
      step >= 1 && step <= moves
        ? new Lesson(this.boardAfter(step - 1), asking, () => this.showBoard())
        : undefined;
  }

  /** The lesson, while it waits for a better square. A deeper look may find that there is none. */
  private get quiz(): Lesson | undefined {
    return this.lesson?.isAsking && this.verdict?.givenAway ? this.lesson : undefined;
  }

  private shownMoves(): number {
    return Math.min(this.study.step, this.study.moves) - Number(this.withLine || !!this.quiz);
  }

  private openWhy(): void {
    const { lesson, verdict } = this;
    if (lesson?.why && verdict) openWhy(this.study, lesson.before, verdict, lesson.why);
  }

  /** Answers the quiz, or else shows the move that claimed the square. */
  private pick(square: Square): void {
    if (this.quiz && this.verdict) return void this.quiz.answer(this.verdict, square);
    const index = this.study.report?.moves.findIndex((verdict) => verdict.square === square) ?? -1;
    if (index >= 0) this.go(index + 1);
  }

  /** The next move that gave something away, going round. Against the CPU, the player's own come first. */
  private nextFault(): number | undefined {
    const { report, ownSeat, step } = this.study;
    const all = report?.moves.flatMap(({ seat, givenAway }, index) =>
      givenAway > 0 ? [{ seat, at: index + 1 }] : [],
    );
    const own = all?.filter(({ seat }) => seat === ownSeat);
    const faults = own?.length ? own : all;
    return (faults?.find(({ at }) => at > step) ?? faults?.[0])?.at;
  }

  private showLine(shown: boolean): void {
    this.withLine = shown;
    this.showBoard();
  }

  /** A person's move is taken back for another try. A CPU's move stands. */
  private retryBoard(): BoardView {
    const { step, moves, players, ours } = this.study;
    if (step === 0 || step > moves) return this.boardAfter(step);
    const before = this.boardAfter(step - 1);
    return ours && players[before.mover ?? 0]?.cpu && !this.withLine ? this.boardAfter(step) : before;
  }

  private tryAgain(): void {
    startGame(retrySetup(this.retryBoard(), this.study.players, this.study.ours));
  }

  private openMenu(): void {
    const items = [...recordItems(this.study.record), { label: later.record.open, act: () => go("/record") }];
    sheet(t.game.more, (close) => [h("p", { class: "note" }, later.review.key), menuRows(items, close)]);
  }

  private onKey(event: KeyboardEvent): void {
    // The board's own cells and the sheets have other uses for these keys.
    if (event.defaultPrevented || event.altKey || event.metaKey || document.querySelector("dialog")) return;
    const { step, moves } = this.study;
    const slider = event.target === this.graph.element ? { ArrowDown: step - 1, ArrowUp: step + 1 } : {};
    const destinations = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: moves + 1, ...slider };
    if (!(event.key in destinations)) return;
    event.preventDefault();
    this.go(destinations[event.key as keyof typeof destinations]);
  }

  /** With `flooding`, the move's claim floods in. */
  private showBoard(flooding = false): void {
    const { study, verdict } = this;
    const { step, moves, players } = study;
    const { lesson, quiz } = this;
    if (verdict) lesson?.explain(verdict);
    if (verdict?.givenAway && !quiz) study.told.add(step);
    queueMicrotask(() => this.signal.aborted || remember({ find: this.lesson?.isAsking ? 1 : undefined }));
    const hasLine = !quiz && !lesson?.why && (verdict?.line.length ?? 0) > 1;
    this.withLine &&= hasLine;
    const view = this.boardAfter(this.shownMoves());
    const claim = view.recent.at(-1);
    const scene =
      verdict && quiz
        ? quizScene(view, verdict)
        : verdict && this.withLine
          ? lineScene(view, verdict)
          : moveScene(
              view,
              players.length > 2 && !verdict?.givenAway ? undefined : verdict,
              lesson?.why,
              study.report?.yields[step - 1],
            );
    // The words name squares, so the board always does.
    const colours = players.map(({ colour }) => colour);
    this.board.show({ ...scene, colours, coordinates: true }, flooding && !quiz ? claim : undefined);

    const move = verdict ?? claim;
    this.stepName =
      step > moves ? later.review.summary : move ? moveName(study, step - 1, move) : later.review.start;
    this.graph.point(step, this.stepName);
    this.moveList.show(study, study.record, step);
    this.score.textContent = scoreList(study, view.scores);
    this.offer(this.toggleLine, hasLine);
    this.offer(this.showMe, !!quiz);
    this.offer(this.showWhy, !quiz && !!lesson?.why);
    this.offer(this.retry, !quiz && this.retryBoard().mover !== null);
    this.toggleLine.setAttribute("aria-pressed", String(this.withLine));
    this.showWords();
  }

  private showWords(): void {
    const { study, verdict } = this;
    const { step, moves, report } = study;
    if (step > moves) setWords(this.status, ...aboutGame(study, report));
    else if (verdict && this.quiz) setWords(this.status, ...aboutQuiz(study, verdict, this.quiz.feedback));
    else if (verdict) setWords(this.status, ...aboutMove(study, step - 1, verdict, this.telling(verdict)));
    else setWords(this.status, ...(step === 0 ? aboutStart() : aboutPending(this.stepName)));
    this.progress.textContent = progress(study, report);
    this.offer(this.toKeyMove, step > moves && keyMove(study, report) !== undefined);
    for (const [stepper, to] of this.steppers)
      stepper.setAttribute("aria-disabled", String(!this.leadsOn(to())));
  }

  private telling(verdict: Verdict): Telling {
    const { why, feedback } = this.lesson ?? {};
    const puzzle = this.origin?.puzzle?.();
    return {
      withLine: this.withLine,
      why: why && { better: why.better[0], idea: ideaInWords(this.study, verdict, why) },
      found: feedback || undefined,
      made: this.study.report?.yields[this.study.step - 1],
      returns:
        !!puzzle &&
        puzzle.start === this.lesson?.before.position &&
        (puzzle.due > today()
          ? later.review.returns({ date: formatDate(puzzle.due) })
          : later.review.returnsNow),
    };
  }

  /** A button that goes hands the keyboard's focus to the graph. */
  private offer(action: HTMLElement, offered: boolean): void {
    if (!offered && action === document.activeElement) this.graph.element.focus();
    action.hidden = !offered;
  }
}
