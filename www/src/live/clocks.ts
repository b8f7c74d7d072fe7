// The clocks of a timed game. The server's decide, and these count down from its last word.

import "./clocks.css";
import { chime } from "../board/tones";
import type { Seat } from "../engine/types";
import type { OpenGame } from "../game/open";
import { seatName } from "../labels/seats";
import { later } from "../text";
import { h, setText } from "../ui/dom";
import { callAttention } from "./attention";
import type { Connection } from "./connection";

const TICK_MS = 200;
/** In seconds. A screen reader is told at the first two, and from the second a clock is low. */
const [EARLY, LOW, LAST] = [30, 10, 5];

/** "1:05". A clock reads zero only once its time is up. */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Clocks {
  private readonly faces: HTMLElement[];
  private readonly spoken = h("span", { class: "unseen", "aria-live": "assertive" });
  readonly element: HTMLElement;
  /** The player's own seconds when they were last shown running. */
  private seconds = Number.POSITIVE_INFINITY;
  private readonly announced = new Set<string>();
  private wasOwnTurn = false;
  /** When the page last knew that the server's clock was running. */
  private now = 0;

  constructor(
    private readonly game: OpenGame,
    private readonly connection: Connection,
  ) {
    this.faces = game.view.players.map(({ colour }) =>
      h("span", { class: `clock ${colour}`, role: "timer" }),
    );
    this.element = h("div", { class: "clocks", hidden: true }, ...this.faces, this.spoken);
    const timer = setInterval(() => connection.isTimed && this.show(), TICK_MS);
    game.signal.addEventListener("abort", () => clearInterval(timer));
  }

  show(): void {
    const [{ view }, { told, heard, hasUnsent, isReconnecting }] = [this.game, this.connection];
    if (!told?.clock) return;
    const { remaining, running, firstTurn } = told.clock;
    if (!isReconnecting && !hasUnsent) this.now = performance.now();
    const spent = Math.max(0, this.now - heard);
    const starter = firstTurn === null || hasUnsent ? null : view.board.mover;
    this.element.hidden = false;
    this.element.classList.toggle("unsure", isReconnecting);
    this.faces.forEach((face, seat) => {
      const isCounting = seat === running || seat === starter;
      const left = (seat === starter ? (firstTurn ?? 0) : (remaining[seat] ?? 0)) - (isCounting ? spent : 0);
      setText(face, told.left?.includes(seat) ? "–" : minutesAndSeconds(left));
      face.ariaLabel = later.clocks.of({ who: seatName(view, seat) });
      face.dataset.state = seat === starter ? "starting" : isCounting ? "running" : "";
      face.classList.toggle("low", left <= LOW * 1000 && !told.left?.includes(seat));
      if (isCounting && !hasUnsent) this.warn(seat, Math.ceil(left / 1000), seat === starter);
    });
    if (view.awaitsPerson && !this.wasOwnTurn && document.hidden) callAttention(later.turns.yourMove);
    this.wasOwnTurn = view.awaitsPerson;
  }

  private warn(seat: Seat, seconds: number, isStarting: boolean): void {
    if (seat !== this.game.view.ownSeat) return;
    const before = this.seconds;
    this.seconds = seconds;
    if (seconds >= before || seconds <= 0) return;
    if (seconds <= LAST || (seconds <= LOW && before > LOW)) chime(seconds <= LAST ? 1046.5 : 784, 0);
    const mark = (isStarting ? [LOW] : [LOW, EARLY]).find((mark) => seconds <= mark && before > mark);
    // Increments carry a clock over the same mark again and again.
    const occasion = `${this.connection.id} ${isStarting} ${mark}`;
    if (mark === undefined || this.announced.has(occasion)) return;
    this.announced.add(occasion);
    this.spoken.replaceChildren(later.clocks.left({ seconds }));
  }
}
