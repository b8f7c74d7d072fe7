import { hasRules } from "../../board/kind";
import { exerciseTerms } from "../../engine/deferred";
import { boardOf } from "../../engine/play";
import { analyse } from "../../engine/thinker";
import { ratingText } from "../../labels/details";
import { archive } from "../../storage/archive";
import { later, sentences, signed, t } from "../../text";
import { button } from "../../ui/dom";
import { noSuchPage } from "../../ui/page";
import { go, type Screen } from "../../ui/router";
import { type Exercise, exerciseScreen } from "../exercise";
import { drillAddress, PUZZLES, type Puzzle, type Selection, selectionIn, suited } from "./table";

/** Notes a try, and says what it did to the rating if it counts. */
function rate(number: number, right: boolean): string | false {
  const now = archive().noteTry(number, right) && archive().puzzleRating();
  return !!now && later.puzzles.rated({ rating: ratingText(now), change: signed(now.change) });
}

function exercise({ number, grade, idea, start }: Puzzle, selection: Selection): Exercise {
  const words = later.puzzles;
  const diagonals = hasRules(boardOf(start), "diagonal");
  const isAtStake = (): boolean =>
    archive()
      .practice()
      .tries.every(({ puzzle }) => puzzle !== number);
  const task = (): string =>
    sentences([
      words.task({ grade: selection.idea === idea ? later.ideas[idea] : words.grades[grade] }),
      diagonals && words.diagonals,
      isAtStake() && words.atStake,
    ]);
  let afterMiss: string | false = false;
  return {
    title: words.numbered({ number }),
    start,
    terms: exerciseTerms(),
    continuation: (position, signal) => analyse("continuation", position, signal),
    ask: (found) => [task(), words.found][found] ?? words.onward,
    wrong: (square, found) => (found === 0 ? words.wrong({ square }) : words.slipped({ square })),
    onMiss() {
      const cost = rate(number, false);
      afterMiss ||= cost;
      return cost;
    },
    complete([blue, red]) {
      const rating = rate(number, true) || afterMiss;
      archive().markSolved("puzzles", number);
      const kept = [selection, { rules: selection.rules }, {}].find((wider) => suited(wider));
      const next = kept && drillAddress(kept);
      return {
        words: sentences([
          t.result.gameOver,
          words.won({ blue, red }),
          words.idea[idea],
          rating,
          !next && words.allDone,
        ]),
        ways: [next && button(words.next, () => go(next, true), "primary")],
      };
    },
  };
}

export function puzzleScreen(number: number, query: URLSearchParams): Screen {
  const puzzle = PUZZLES[number - 1];
  return puzzle ? exerciseScreen(exercise(puzzle, selectionIn(query)), query) : noSuchPage();
}
