import type { ReviewReport, Verdict } from "../../../wasm/analysis";
import { Board } from "../../board/board";
import { COLOURS } from "../../board/palette";
import { boardOf } from "../../engine/play";
import type { BoardView, Record, Square } from "../../engine/types";
import { startGame } from "../../game/addresses";
import { named, type Seating } from "../../game/names";
import { reviewOf } from "../../game/review";
import { later, t } from "../../text";
import { button, type Child, h, setChildren } from "../../ui/dom";
import { boardScreen, topBar } from "../../ui/frame";
import { iconButton, labelledButton } from "../../ui/icons";
import { menuRows } from "../../ui/menu";
import { go, remember, type Screen } from "../../ui/router";
import { sheet } from "../../ui/sheet";
import { recordItems } from "../record";
import { Graph } from "./graph";
import { retrySetup } from "./retry";
import { lineScene, moveScene } from "./scene";
import { aboutGame, aboutMove, aboutPending, aboutStart, moveName, progress, type Subject } from "./words";

interface Study extends Subject {
  record: Record;
  /** Whether a person at this device played the game. */
  ours: boolean;
  /** How many squares stand on the board. One past the last move is the summary. */
  step: number;
  report?: ReviewReport;
}

/** Its report is kept, so that coming back from another try doesn't mean working it out again. */
let latest: Study | undefined;

export function reviewScreen(
  query: URLSearchParams,
  record: Record,
  seating?: Seating,
  playedHere = false,
): Screen {
  const { scores, played } = boardOf(record);
  const players = seating?.players;
  const study: Study = {
    record,
    players: players ?? COLOURS.slice(0, scores.length).map((colour) => ({ cpu: null, colour, name: "" })),
    ours: !!players?.some((player) => !player.cpu) && (playedHere || players.some((player) => player.cpu)),
    start: boardOf(record, 0),
    ownSeat: seating?.ownSeat ?? null,
    moves: played,
    step: Math.min(Math.max(Math.trunc(Number(query.get("move") ?? played + 1)) || 0, 0), played + 1),
    report: latest?.record === record ? latest.report : undefined,
  };
  latest = study;
  return (signal) => new ReviewScreen(study, signal).element;
}

class ReviewScreen {
  readonly element: HTMLElement;
  private readonly board = new Board({ pick: (square) => this.goToSquare(square) });
  private readonly graph: Graph;
  private readonly score = h("span");
  private readonly progress = h("span");
  private readonly status = h("p", { role: "status", class: "verdict" });
  private readonly trouble = h("div");
  private readonly toKeyMove = button(later.review.showKeyMove, () => this.goToKeyMove(), "primary");
  private readonly toggleLine = button(later.review.showLine, () => this.showLine(!this.withLine));
  private readonly retry = button(later.review.retry, () => this.tryAgain());
  private readonly steppers: [button: HTMLElement, destination: () => number | undefined][];
  private withLine = false;
  private stepName = "";

  constructor(
    private readonly study: Study,
    private readonly signal: AbortSignal,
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
    this.steppers = ways.map(([icon, label, to]) => [labelledButton(icon, label, () => this.go(to())), to]);
    this.element = boardScreen(
      topBar(
        t.game.review,
        iconButton("more", t.game.more, () => this.openMenu()),
      ),
      h("div", {}, this.graph.element, h("p", { class: "note legend" }, this.score, this.progress)),
      this.board.element,
      this.trouble,
      this.status,
      h("div", { class: "buttons" }, this.toKeyMove, this.toggleLine, this.retry),
      h("div", { class: "tools" }, ...this.steppers.map(([stepper]) => stepper)),
    );
    this.element.classList.add("review");
    addEventListener("keydown", (event) => this.onKey(event), { signal });
    if (study.report) this.graph.draw(study.report);
    this.showBoard();
    if (!study.report?.done) this.examine();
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

  private go(step: number | undefined): void {
    if (!this.leadsOn(step)) return;
    const forwards = step === this.study.step + 1 && step <= this.study.moves;
    this.study.step = step;
    remember({ move: step > this.study.moves ? undefined : step });
    this.withLine = false;
    this.showBoard(forwards);
  }

  private goToKeyMove(): void {
    this.go((this.study.report?.turningPoint?.index ?? -1) + 1);
  }

  /** Shows the move that claimed a square. */
  private goToSquare(square: Square): void {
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
    const hasLine = (verdict?.line.length ?? 0) > 1;
    this.withLine &&= hasLine;
    const view = this.boardAfter(this.withLine ? step - 1 : step);
    const claim = view.recent.at(-1);
    const scene = verdict && this.withLine ? lineScene(view, verdict) : moveScene(view, verdict);
    this.board.show({ ...scene, colours: players.map(({ colour }) => colour) }, flooding ? claim : undefined);

    const move = verdict ?? claim;
    this.stepName =
      step > moves ? later.review.summary : move ? moveName(study, step - 1, move) : later.review.start;
    this.graph.point(step, this.stepName);
    this.score.textContent = later.review.scores(named(study, view.scores));
    this.offer(this.toggleLine, hasLine);
    this.offer(this.retry, this.retryBoard().mover !== null);
    this.toggleLine.setAttribute("aria-pressed", String(this.withLine));
    this.showWords();
  }

  private showWords(): void {
    const { study, verdict } = this;
    const { step, moves, report } = study;
    if (step > moves) this.say(aboutGame(study, report));
    else if (verdict) this.say(aboutMove(study, step - 1, verdict, this.withLine));
    else this.say(step === 0 ? aboutStart() : aboutPending(this.stepName));
    this.progress.textContent = progress(study, report);
    this.offer(this.toKeyMove, step > moves && Boolean(report?.turningPoint));
    for (const [stepper, to] of this.steppers)
      stepper.setAttribute("aria-disabled", String(!this.leadsOn(to())));
  }

  /** A button that goes hands the keyboard's focus to the graph. */
  private offer(action: HTMLElement, offered: boolean): void {
    if (!offered && action === document.activeElement) this.graph.element.focus();
    action.hidden = !offered;
  }

  /** A screen reader repeats the status whenever it is rewritten, so only new words are. */
  private say(words: Child[]): void {
    if (h("p", {}, ...words).textContent !== this.status.textContent) setChildren(this.status, ...words);
  }
}
