import { SEAT_SHAPES } from "../board/brush";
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

/** One card a seat, with its live score. The card whose turn it is stands out. */
export class Scoreboard {
  readonly element = h("ul", { class: "scoreboard", "aria-label": t.game.scores });
  private counting: number[] = [];

  /** An onlooker is nobody's "you". */
  constructor(private readonly playing = true) {}

  /** With `fresh`, the score counts up in step with that claim's flood. */
  show({ players, board, winners }: Standing, fresh?: Claim): void {
    for (const timer of this.counting.splice(0)) clearTimeout(timer);
    const cards = players.map(({ colour }, seat) => {
      const moving = !winners && board.mover === seat;
      const label = (this.playing || players[seat]?.cpu ? seatLabel : seatName)(players, seat);
      const score = h("b", {}, String(board.scores[seat]));
      if (fresh?.seat === seat && !reducedMotion.matches) this.countUp(score, board.scores[seat] ?? 0, fresh);
      const left = moving && board.rules === "double" && board.left;
      return h(
        "li",
        { class: `${colour}${winners?.includes(seat) ? " winner" : ""}`, "aria-current": moving && "true" },
        token(seat, colour),
        label !== t.colours[colour] && h("span", { class: "unseen" }, `${t.colours[colour]}, `),
        h("span", { class: "who" }, label),
        left !== false &&
          h(
            "span",
            { class: "left", role: "img", "aria-label": t.game.squaresLeft(left) },
            ...Array.from({ length: left }, () => h("i")),
          ),
        score,
      );
    });
    this.element.dataset.seats = String(players.length);
    this.element.replaceChildren(...cards);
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
