import { hasRules } from "../board/kind";
import type { BoardView, Claim, Illegal, Square } from "../engine/types";
import { t } from "../text";
import { type Seating, whoIs } from "./seats";

/** A claim and what came of it, as a sentence. */
export function claimed(
  view: Seating & { board: BoardView },
  { seat, square, gain, enclosed }: Claim,
): string {
  const claim = { ...whoIs(view, seat), square };
  if (view.board.game.kind === "territories" && gain > 0) return t.game.scored({ ...claim, points: gain });
  return enclosed.length > 0
    ? t.game.enclosed({ ...claim, squares: enclosed.flat().length })
    : t.game.claimed(claim);
}

/** Why a square can't be claimed. */
export const refused = (view: BoardView, why: Illegal, square: Square): string =>
  why === "gameOver" ? t.illegal.gameOver : t.illegal[why]({ square, diagonals: hasRules(view, "diagonal") });
