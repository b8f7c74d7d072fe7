// A hint in words and on the board. It is fetched with the first hint.

import type { Hint, Reason } from "../../wasm/analysis";
import type { Brush } from "../board/brush";
import { paintArea, paintAtStake, paintSuggestion } from "../board/marks";
import type { Cell, SessionView, Square } from "../engine/types";
import { seatName } from "../labels/seats";
import { later, sentences } from "../text";

/** As much of a hint as one press tells. */
export interface Advice {
  words: string;
  paint(brush: Brush): void;
  describe(cell: Cell): string | false;
}

/** The idea that each kind of reason is a case of. */
const IDEAS: { [kind in Reason["kind"]]?: keyof typeof later.hint.squareFor } = {
  encloses: "gapLeftOpen",
  prepares: "gapLeftOpen",
  prevents: "wallAllowed",
  blocks: "sharedSquare",
  disputed: "sharedSquare",
  approaches: "raceLost",
};

function atStake(reason: Reason): Square[] {
  return "squares" in reason ? reason.squares : [];
}

function because(reason: Reason, view: SessionView): string {
  const words = later.hint.reasons;
  const rival = seatName(view, view.board.mover === 0 ? 1 : 0);
  const squares = atStake(reason).length;
  switch (reason.kind) {
    case "encloses":
      return reason.lastGap ? words.lastGap({ squares }) : words.encloses({ squares });
    case "prevents":
      return words.prevents({ squares, rival, zone: reason.zone });
    case "prepares":
      return words.prepares({ squares, next: reason.next });
    case "roomiest":
      return words.roomiest({ neighbours: reason.neighbours });
    case "scores":
      return words.scores({ points: reason.points });
    case "spoils":
      return words.spoils({ points: reason.points, rival: seatName(view, reason.seat) });
    case "room":
      return words.room({ free: reason.free });
    case "quiet":
    case "forced":
      return words[reason.kind];
    default:
      return words[reason.kind]({ squares, rival });
  }
}

/** The area, and then the square with its reason. */
export function advise({ area, square, reason, promised, provenLead }: Hint, view: SessionView): Advice[] {
  const [words, seat, idea] = [later.hint, view.board.mover ?? 0, IDEAS[reason.kind]];
  return [
    {
      words: words.area({
        zone: area.zone,
        from: area.squares[0] ?? square,
        to: area.squares.at(-1) ?? square,
      }),
      paint: (brush) => paintArea(brush, area.squares),
      describe: (cell) => area.squares.includes(cell.square) && words.inArea,
    },
    {
      words: sentences([
        (idea ? words.squareFor[idea] : words.square)({ square }),
        provenLead === null && view.board.game.kind === "jintori" && words.guess,
        because(reason, view),
        promised && reason.kind !== "encloses" && words.promise({ squares: atStake(reason).length }),
      ]),
      paint(brush) {
        paintAtStake(brush, atStake(reason), seat);
        paintSuggestion(brush, square, seat);
      },
      describe: (cell) =>
        cell.square === square ? words.hinted : atStake(reason).includes(cell.square) && words.atStake,
    },
  ];
}
