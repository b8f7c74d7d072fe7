// The two daily games: how they start, and what their results are called.

import { device } from "../engine/device";
import type { DailySetup, LinkView, Setup } from "../engine/types";
import { gameDetails } from "../game/names";
import { unfinishedGame } from "../game/screen";
import { settings } from "../preferences";
import { t } from "../text";
import { open } from "../ui/navigation";
import { fetchPart } from "../ui/toast";
import { challengeSetup } from "./challenge";

export const DAY_MS = 86_400_000;
const DAY_ONE = "2026-12-01";

export type Variant = Pick<DailySetup, "size" | "rules">;

/** The daily board that friends compare. */
export const COMMON: Variant = { size: 9, rules: "standard" };

/** "#25". Dates before the first day have no number. */
export function dayLabel(date: string): string | false {
  return date >= DAY_ONE && `#${(Date.parse(date) - Date.parse(DAY_ONE)) / DAY_MS + 1}`;
}

/** The date of a daily game, and nothing for any other. */
export function dateOf(setup: Setup | null): string | undefined {
  if (setup && "daily" in setup) return setup.daily.date;
  return setup && "challenge" in setup ? setup.challenge.date : undefined;
}

export const isChallenge = ({ setup }: Pick<LinkView, "setup">): boolean => !!setup && "challenge" in setup;

/** Everyone's results in the very game that `setup` describes. */
export function resultsOf(setup: Setup): LinkView[] {
  const date = dateOf(setup);
  const details = String(gameDetails(setup));
  const same = (result: LinkView): boolean | null =>
    result.setup && String(gameDetails(result.setup)) === details;
  return date ? device.results(date).filter(same) : [];
}

/** Blue's lead, or less than any lead after a resignation. */
export function merit({ scores: [blue = 0, red = 0], resigned }: LinkView): number {
  return resigned === null ? blue - red : -1000;
}

export function nameOf({ own, players }: LinkView): string {
  return own ? t.you : players[0]?.name || t.daily.friend;
}

export function scoreOf(result: LinkView): string {
  if (result.resigned !== null) return t.daily.resigned;
  if (result.givenAway !== null) return t.daily.gaveAway(result.givenAway);
  return t.daily.margin(merit(result), result.scores.join("–"));
}

export function play(setup: Setup): void {
  open(unfinishedGame(setup));
}

/** A board on which Blue has more than its home is resumed, even if the player has changed level since. */
export function playBoard(date: string, { size, rules } = COMMON): void {
  const begun = device
    .savedGames()
    .flatMap(({ setup, scores: [blue = 0] }) => ("daily" in setup && blue > 1 ? [setup.daily] : []))
    .find((game) => game.date === date && game.size === size && game.rules === rules);
  play({ daily: begun ?? { date, level: settings.level, size, rules } });
}

export async function playChallenge(date: string, signal: AbortSignal): Promise<void> {
  const setup = await fetchPart(() => challengeSetup(date));
  if (setup && !signal.aborted) play(setup);
}
