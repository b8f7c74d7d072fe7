// The words of the status line.

import { hasRules } from "../board/kind";
import type { Ending, Refusal, SessionView, Square } from "../engine/types";
import { claimed, refused } from "../labels/claims";
import { endedEarly, isYou, scoreList, seatName, whoAre } from "../labels/seats";
import { sentences, t } from "../text";
import type { Cause } from "./open";

function turn(view: SessionView): string {
  const { players, board } = view;
  if (board.mover === null) return "";
  const who = seatName(view, board.mover);
  if (players[board.mover]?.cpu) return t.game.thinking({ who });
  const whose = isYou(view, board.mover) ? t.game.yourTurn : t.game.turnOf({ who });
  return hasRules(board, "double") ? sentences([whose, t.game.squaresLeft({ squares: board.left })]) : whose;
}

export function verdict(view: SessionView): string {
  const { players, board, winners } = view;
  const [winner] = winners;
  if (players.length === 1) return t.result.solo({ points: board.scores[0] ?? 0 });
  if (winners.length === 1 && winner !== undefined) {
    return isYou(view, winner) ? t.result.youWin : t.result.wins({ who: seatName(view, winner) });
  }
  return players.length === 2 ? t.result.draw : t.result.shared(whoAre(view, winners));
}

function gameOver(view: SessionView, ending: Ending): string {
  const counts = t.result.counts({ scores: scoreList(view, view.match?.totals ?? view.board.scores) });
  if (ending.kind === "aborted") return t.result.gameOver;
  if (!view.isOver) return sentences([t.result.firstGameOver, counts]);
  return sentences([
    t.result.gameOver,
    endedEarly(view, ending),
    verdict(view),
    view.players.length > 1 && counts,
  ]);
}

function whatHappened(view: SessionView, cause: Cause): string | undefined {
  const told: { [kind in Cause["kind"]]?: string } = t.game.causes;
  return cause.kind === "claim" ? claimed(view, cause.claim) : told[cause.kind];
}

/** What has just happened, and what comes next. */
export function commentary(view: SessionView, cause: Cause, paused: boolean, greeting?: string): string {
  const happened = whatHappened(view, cause);
  if (view.ending) return sentences([gameOver(view, view.ending), cause.kind === "claim" && happened]);
  if (paused) return sentences([happened, t.watch.paused]);
  const untouched = view.board.played < view.players.length && view.awaitsPerson;
  if (untouched && greeting) return greeting;
  const advice = view.board.game.kind === "territories" ? t.game.tapAnySquare : t.game.tapDottedSquare;
  return sentences([happened, turn(view), view.canFinish ? t.game.settled : untouched && advice]);
}

/** Why a tap on `square` did nothing, unless that needs no saying. */
export function explainRefusal(view: SessionView, refusal: Refusal, square: Square): string | undefined {
  if (view.ending || refusal === "moot" || refusal === "caughtUp") return undefined;
  if (refusal === "notYourTurn") return t.game.wait({ who: seatName(view, view.board.mover ?? 0) });
  return refused(view.board, refusal.illegal, square);
}
