// What the engine makes of a position, on the board and in words.

import type { Appraisal, Worth } from "../../wasm/analysis";
import type { BoardScene } from "../board/board";
import { COLOURS } from "../board/palette";
import type { BoardView, Player, Seat } from "../engine/types";
import { outlookOf, squaresAt } from "../labels/details";
import { type Seating, scoreList } from "../labels/seats";
import { estimateMark } from "../proofs/estimate";
import { later, sentences, signed, t } from "../text";
import { type Child, h } from "../ui/dom";

/** Nobody in particular plays here. */
export const byColour = ({ scores }: BoardView): Seating => ({
  players: COLOURS.slice(0, scores.length).map((colour): Player => ({ cpu: null, colour, name: "" })),
  ownSeat: null,
});

export const colourName = (seat: Seat | null): string => t.colours[COLOURS[seat ?? 0] ?? "blue"];

/** In Jintori the mover's squares at the end, and in Territories their lead in points. */
function figure(view: BoardView, { lead }: Worth): string {
  if (view.game.kind === "jintori") return String(squaresAt(view, lead)[0]);
  return view.scores.length > 1 ? signed(lead, "exceptZero") : String(lead);
}

/** A disc on each legal square: filled if it is among the best, and with a dotted rim until it is proven. */
export function valueMarks(view: BoardView, appraisal: Appraisal | undefined): Partial<BoardScene> {
  const [squares, seat] = [appraisal?.squares ?? [], view.mover ?? 0];
  const isBest = ({ lead }: Worth): boolean =>
    lead === (appraisal?.best?.proven ? appraisal.best : squares[0]?.[1])?.lead;
  return {
    marksLegal: squares.length === view.cells.filter(({ claim }) => claim).length,
    overlay(brush) {
      for (const [square, worth] of squares) {
        const [own, light] = [brush.paint(seat), brush.palette.mark];
        const isFilled = isBest(worth) && worth.proven;
        brush.at(square, (context) => {
          context.arc(0, 0, 0.37, 0, 2 * Math.PI);
          context.globalAlpha = isBest(worth) ? 1 : 0.72;
          context.fillStyle = isFilled ? own : light;
          context.fill();
          context.strokeStyle = isFilled ? light : own;
          context.lineWidth = isBest(worth) ? 0.08 : 0.035;
          if (!worth.proven) context.setLineDash([0.09, 0.076]);
          context.stroke();
        });
        const text = figure(view, worth);
        brush.write(
          text,
          brush.centre(square),
          isFilled ? light : brush.edge(seat),
          text.length > 2 ? 0.3 : 0.38,
        );
      }
    },
    describe({ square }) {
      const worth = squares.find(([at]) => at === square)?.[1];
      return (
        worth &&
        later.analysis.worth[view.game.kind]({
          amount: figure(view, worth),
          proven: worth.proven,
          best: isBest(worth),
        })
      );
    },
  };
}

/** Who wins, and how sure that is. */
export function outcomeOf(view: BoardView, appraisal: Appraisal | undefined): Child[] {
  const words = later.analysis;
  if (view.mover === null)
    return [
      sentences([t.result.gameOver, t.result.counts({ scores: scoreList(byColour(view), view.scores) })]),
    ];
  const best = appraisal?.best ?? (appraisal?.done ? appraisal.squares[0]?.[1] : undefined);
  if (!best) return [words.thinking];
  const { lead, proven } = best;
  const [own, other] = squaresAt(view, Math.abs(lead));
  const winner = colourName(lead >= 0 ? view.mover : 1 - view.mover);
  const who = colourName(view.mover);
  const sentence =
    view.game.kind === "territories"
      ? view.scores.length > 1
        ? words.faring({ who, outlook: outlookOf(lead), amount: Math.abs(lead) })
        : words.scoring({ who, points: lead })
      : lead === 0
        ? words.draw({ each: own, proven })
        : words.wins({ who: winner, own, other, proven });
  const isProving = !proven && view.game.kind === "jintori";
  return [
    h("b", {}, sentence),
    " ",
    estimateMark(proven),
    " ",
    isProving && h("span", { class: "note" }, appraisal?.done ? words.tooOpen : words.proving),
  ];
}
