// How the screens that load on demand name a result's game.

import type { LinkView } from "../engine/types";
import { formatDate, gameDetails } from "../game/names";
import { t } from "../text";
import { dateOf, dayLabel, isChallenge } from "./games";

export const FULL_DATE = { day: "numeric", month: "short", year: "numeric" } as const;

export const dayOf = ({ setup }: LinkView): string => dateOf(setup) ?? "";

/** "Daily board #25", or with its date if the day has no number. */
export function titleOf(result: LinkView): string {
  const date = dayOf(result);
  const kind = isChallenge(result) ? t.daily.challenge : t.daily.board;
  return `${kind} ${dayLabel(date) || formatDate(date, FULL_DATE)}`;
}

/** The level, size and rules, or the par. */
export const detailsOf = ({ setup }: LinkView): string => (setup ? gameDetails(setup).join(" · ") : "");
