// The words of the status line.

import { hasRules } from "../board/kind";
import type { Claim, Ending, Refusal, SessionView, Square } from "../engine/types";
import { t } from "../text";
import { loneSeat, seatName } from "./names";
import type { Cause } from "./open";

export function claimed(
  { players, board }: Pick<SessionView, "players" | "board">,
  { seat, square, gain, enclosed }: Claim,
): string {
  const who = seatName(players, seat);
  if (board.game.kind === "territories") return t.game.scored(who, square, gain);
  return enclosed.length > 0
    ? t.game.enclosed(who, square, enclosed.flat().length)
    : t.game.claimed(who, square);
}

function turn({ players, board }: SessionView): string {
  if (board.mover === null) return "";
  const who = seatName(players, board.mover);
  if (players[board.mover]?.cpu) return t.game.thinking(who);
  const whose = loneSeat(players) === board.mover ? t.game.yourTurn : t.game.turnOf(who);
  return hasRules(board, "double") ? t.sentences([whose, t.game.squaresLeft(board.left)]) : whose;
}

export function verdict({ players, board }: SessionView, { winners }: Ending): string {
  const you = loneSeat(players);
  const [winner] = winners;
  if (players.length === 1) return t.result.solo(board.scores[0] ?? 0);
  if (winners.length === 1 && winner !== undefined) {
    return winner === you ? t.result.youWin : t.result.wins(seatName(players, winner));
  }
  return players.length === 2
    ? t.result.draw
    : t.result.shared(winners.map((seat) => seatName(players, seat)));
}

function gameOver(view: SessionView, ending: Ending): string {
  const { players, board } = view;
  const counts = board.scores.map((score, seat): [string, number] => [seatName(players, seat), score]);
  const resigned = ending.resigned !== null && t.result.resigned(seatName(players, ending.resigned));
  return t.sentences([
    t.result.gameOver,
    resigned,
    verdict(view, ending),
    players.length > 1 && t.result.counts(counts),
  ]);
}

/** What has just happened, and what comes next. */
export function commentary(view: SessionView, cause: Cause): string {
  const happened = cause.kind === "claim" ? claimed(view, cause.claim) : t.game.causes[cause.kind];
  if (view.ending) return t.sentences([gameOver(view, view.ending), cause.kind === "claim" && happened]);
  const untouched = view.board.played < view.players.length && view.awaitsPerson;
  const advice = view.board.game.kind === "territories" ? t.game.tapAnySquare : t.game.tapDottedSquare;
  return t.sentences([happened, turn(view), untouched && advice]);
}

/** Why a tap on `square` did nothing, unless that needs no saying. */
export function explainRefusal(view: SessionView, refusal: Refusal, square: Square): string | undefined {
  if (view.ending || refusal === "moot" || refusal === "caughtUp") return undefined;
  if (refusal === "notYourTurn") return t.game.wait(seatName(view.players, view.board.mover ?? 0));
  return t.illegal[refusal.illegal](square, hasRules(view.board, "diagonal"));
}
