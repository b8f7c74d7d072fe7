// The player's own proven mistakes, as puzzles.

import { hasRules } from "../../board/kind";
import { mistakeIn, mistakeTerms, withTry } from "../../engine/deferred";
import { boardOf, today } from "../../engine/play";
import { analyse } from "../../engine/thinker";
import { formatDate } from "../../labels/dates";
import { squaresAt } from "../../labels/details";
import { findGame } from "../../launch/addresses";
import { givenAway } from "../../proofs/given-away";
import { archive, keepGame } from "../../storage/archive";
import { later, sentences, t } from "../../text";
import { button } from "../../ui/dom";
import { noSuchGame } from "../../ui/page";
import { go, type Screen } from "../../ui/router";
import { exerciseScreen } from "../exercise";

const RECENT_GAMES = 5;

export const mistakeAddress = (id: string): string => `/mistake/${id}`;

/** Proves the latest games, in case they were left before that was done. */
export async function findMistakes(signal: AbortSignal): Promise<void> {
  for (const { id, ownSeat, record } of await archive().list(
    { over: true, category: null, result: null },
    RECENT_GAMES,
  )) {
    const game = ownSeat !== null && record.startsWith("jintori") && (await findGame(id));
    if (game) await givenAway(game, signal);
  }
}

export async function mistakeScreen(id: string, query: URLSearchParams): Promise<Screen> {
  const game = await findGame(id);
  const found = game && mistakeIn(game.game, id);
  if (!game || !found) return noSuchGame();
  const [{ start, played }, words] = [found.mistake, later.mistakes];
  const { lead: bluesLead } = await analyse("continuation", start, new AbortController().signal);
  const [board, next] = [boardOf(start), (await archive().mistakes()).due.find((other) => other !== id)];
  const [lead, own, theirs] =
    board.mover === 0
      ? [bluesLead, t.colours.blue, t.colours.red]
      : [-bluesLead, t.colours.red, t.colours.blue];
  let kept = game.game;
  const note = (right: boolean): void => {
    kept = withTry(kept, right);
    keepGame(kept);
  };
  const rules = hasRules(board, "diagonal")
    ? later.puzzles.diagonals
    : hasRules(board, "double") && words.left({ squares: board.left });
  return exerciseScreen(
    {
      title: words.title,
      start,
      terms: mistakeTerms(lead),
      continuation: (position, signal) => analyse("continuation", position, signal),
      ask: () => sentences([words.task({ date: formatDate(game.summary.date), played, colour: own }), rules]),
      wrong: (square) => (square === played ? words.again({ square }) : later.puzzles.wrong({ square })),
      outcome(reply, _, squares) {
        const ending = { own: squares, best: squaresAt(board, lead)[0] };
        return reply ? words.answer({ ...ending, rival: theirs, reply }) : words.outcome(ending);
      },
      onMiss() {
        note(false);
        return false;
      },
      complete([squares]) {
        note(true);
        const due = mistakeIn(kept, id)?.due;
        return {
          words: sentences([
            words.found({ own: squares }),
            due ? due > today() && words.returns({ date: formatDate(due) }) : words.learned,
          ]),
          ways: [
            button(
              next ? later.puzzles.next : t.puzzles.name,
              () => go(next ? mistakeAddress(next) : "/puzzles", true),
              "primary",
            ),
          ],
        };
      },
    },
    query,
  );
}
