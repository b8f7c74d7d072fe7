// A date's results, and what they are called.

import { contestOf, dayResults } from "../engine/deferred";
import { variant } from "../engine/match";
import { dateOf } from "../engine/setup";
import type { DayResult, LinkView, Setup } from "../engine/types";
import { dayLabel, FULL_DATE, formatDate } from "../labels/dates";
import { gameDetails, outlookOf, parOf } from "../labels/details";
import { personName } from "../labels/seats";
import { dailyBoardOf } from "../launch/daily-address";
import { archive } from "../storage/archive";
import { choices } from "../storage/preferences";
import { later, scoreText, t } from "../text";
import { COMMON } from "./find";

/** Everyone's, by contest and the best first. */
export const resultsOn = async (date: string): Promise<DayResult[]> =>
  dayResults(await archive().day(date), choices.name);

/** Those in the very game that `setup` describes. */
export async function resultsOf(setup: Setup): Promise<DayResult[]> {
  const contest = contestOf(setup);
  return (await resultsOn(dateOf(setup) ?? "")).filter((result) => result.contest === contest);
}

export const isChallenge = ({ setup }: LinkView): boolean => !!variant(setup?.kind, "challenge");

export const dayOf = ({ setup }: LinkView): string => dateOf(setup) ?? "";

export function nameOf({ own, players }: LinkView): string {
  return own ? t.you : personName(players[0]?.name ?? "") || later.daily.friend;
}

export function scoreOf({ ending, givenAway, scores: [blue = 0, red = 0] }: LinkView): string {
  if (ending?.kind === "resigned") return later.daily.resigned;
  return givenAway === null
    ? later.daily.margin({ outlook: outlookOf(blue - red), score: scoreText([blue, red]) })
    : later.daily.shortOfPar({ squares: givenAway });
}

/** The score, and what it was made against. */
export function scoreInContext(result: LinkView): string {
  const { setup, players, givenAway } = result;
  const board = setup && dailyBoardOf(setup);
  if (board) {
    const { size, rules } = board;
    const unusual = [
      size !== COMMON.size && t.size({ side: size }),
      rules !== COMMON.rules && t.rules[rules],
    ];
    return [
      later.daily.against({ score: scoreOf(result), level: t.cpus[players[1]?.cpu ?? "easy"] }),
      ...unusual,
    ]
      .filter(Boolean)
      .join(" · ");
  }
  return givenAway === null
    ? scoreOf(result)
    : later.daily.outOfPar({ score: scoreOf(result), par: parOf(setup) ?? 0 });
}

/** "Daily board #25", or with its date if the day has no number. */
export function titleOf(result: LinkView): string {
  const date = dayOf(result);
  const kind = isChallenge(result) ? t.daily.challenge : t.daily.board;
  return `${kind} ${dayLabel(date) || formatDate(date, FULL_DATE)}`;
}

/** The level, size and rules, or the par. */
export const detailsOf = ({ setup }: LinkView): string => (setup ? gameDetails(setup).join(" · ") : "");
