import { SEAT_SHAPES } from "../board/brush";
import { hasRules } from "../board/kind";
import { reducedMotion, waveDelay } from "../board/timing";
import type { BoardView, Claim, Colour, Player, Seat } from "../engine/types";
import { t } from "../text";
import { h, svg } from "../ui/dom";
import { seatLabel, seatName } from "./names";

/** A seat's shape on its colour, as on the board. */
export function token(seat: Seat, colour: Colour): SVGElement {
  const attributes = { class: `token ${colour}`, viewBox: "-2.1 -2.1 4.2 4.2", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: SEAT_SHAPES[seat] }));
}

interface Standing {
  players: Player[];
  board: BoardView;
  /** Set once the game is over. */
  winners?: Seat[] | undefined;
}

interface Card {
  element: HTMLElement;
  /** A pip for each square left in a turn of two. */
  left: HTMLElement;
  score: HTMLElement;
}

/** One card a seat, with its live score. The card whose turn it is stands out. */
export class Scoreboard {
  readonly element = h("ul", { class: "scoreboard", "aria-label": t.game.scores });
  private cards: Card[] = [];
  private seated = "";
  private counting: number[] = [];

  /** An onlooker is nobody's "you". */
  constructor(private readonly playing = true) {}

  /** With `fresh`, the score counts up in step with that claim's flood. */
  show({ players, board, winners }: Standing, fresh?: Claim): void {
    for (const timer of this.counting.splice(0)) clearTimeout(timer);
    this.seat(players);
    this.cards.forEach(({ element, left, score }, seat) => {
      const moving = !winners && board.mover === seat;
      const total = board.scores[seat] ?? 0;
      element.classList.toggle("winner", winners?.includes(seat) ?? false);
      element.ariaCurrent = moving ? "true" : null;
      left.hidden = !moving || !hasRules(board, "double");
      if (!left.hidden) {
        left.ariaLabel = t.game.squaresLeft(board.left);
        left.replaceChildren(...Array.from({ length: board.left }, () => h("i")));
      }
      if (fresh?.seat === seat && !reducedMotion.matches) this.countUp(score, total, fresh);
      else if (score.textContent !== String(total)) score.textContent = String(total);
    });
  }

  /** The cards are kept from move to move, since laying out new ones is much of the cost of a tap. */
  private seat(players: Player[]): void {
    const seated = JSON.stringify(players);
    if (seated === this.seated) return;
    this.seated = seated;
    this.cards = players.map(({ colour, cpu }, seat) => {
      const label = (this.playing || cpu ? seatLabel : seatName)(players, seat);
      const [left, score] = [h("span", { class: "left", role: "img" }), h("b")];
      const element = h(
        "li",
        { class: colour },
        token(seat, colour),
        label !== t.colours[colour] && h("span", { class: "unseen" }, `${t.colours[colour]}, `),
        h("span", { class: "who" }, label),
        left,
        score,
      );
      return { element, left, score };
    });
    this.element.dataset.seats = String(players.length);
    this.element.replaceChildren(...this.cards.map((card) => card.element));
  }

  private countUp(score: HTMLElement, total: number, claim: Claim): void {
    let shown = total - claim.enclosed.flat().length;
    score.textContent = String(shown);
    this.counting = claim.enclosed.map((wave, index) =>
      setTimeout(
        () => {
          shown += wave.length;
          score.textContent = String(shown);
        },
        waveDelay(claim, index + 1),
      ),
    );
  }
}
