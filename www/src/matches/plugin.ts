// What the game screen adds to a match: which game this is, the score to beat, and the squares added up.

import type { MatchView, SessionView } from "../engine/types";
import type { Plugin, PluginHost } from "../game/plugin";
import type { Result } from "../game/result";
import { isYou, scoreList, seatName, withShortNames } from "../labels/seats";
import { enumerated, inReadingOrder, later, sentences, t } from "../text";
import { h, setChildren } from "../ui/dom";

/** What the player must beat in the second game, or with two people here, what each must. */
function scoreToBeat(view: SessionView, { toBeat }: MatchView): string | false {
  if (!toBeat) return false;
  const [own, [firstSquares = 0, secondSquares = 0]] = [toBeat[view.ownSeat ?? -1], toBeat];
  return own === undefined
    ? later.match.eachToBeat({
        first: seatName(view, 0),
        firstSquares,
        second: seatName(view, 1),
        secondSquares,
      })
    : later.match.toBeat({ squares: own });
}

function title(view: SessionView): string {
  const [[winner = 0, ...others], words] = [view.winners, later.match];
  return others.length > 0
    ? words.drawn
    : isYou(view, winner)
      ? words.youWin
      : words.wins({ who: seatName(view, winner) });
}

export function matchPlugin({ game }: PluginHost): Plugin {
  const words = later.match;
  const goal = h("p", { class: "goal" });
  game.watch(() => {
    const { view } = game;
    goal.hidden = view.ending !== null;
    const toBeat = view.match && scoreToBeat(view, view.match);
    setChildren(goal, ...withShortNames(view, toBeat ? sentences([words.second, toBeat]) : words.first));
  });

  const halfTime = (usual: Result): Result => {
    const { view } = game;
    return {
      ...usual,
      title: words.halfTime,
      line: t.result.counts({ scores: scoreList(view, view.board.scores) }),
      notes: [words.nowSwap, !!view.match && scoreToBeat(view, view.match)],
      next: { label: words.swap, act: () => game.act("swapSides") },
      review: undefined,
      tools: [],
    };
  };
  const result = (usual: Result): Result => {
    const { view } = game;
    const { match, board, ending } = view;
    // A resignation gives up the whole match, so no sum decides it.
    if (ending?.kind !== "counted" || !match?.firstScores) return { ...usual, title: title(view) };
    const sums = match.totals.map((total, seat) => {
      const sum = [match.firstScores?.[seat], "+", board.scores[seat], "=", total].join("\u00a0");
      return words.sum({ who: seatName(view, seat), sum: inReadingOrder(sum) });
    });
    return { ...usual, title: title(view), line: t.result.counts({ scores: enumerated(sums) }) };
  };
  return { caption: goal, halfTime, result, resignWarning: () => words.resigning };
}
