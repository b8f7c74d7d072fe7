// Dates of the form `YYYY-MM-DD`, which are in no time zone.

import { dayNumber } from "../engine/play";
import { locale, t } from "../text";
import { formatOf } from "../text/formats";

export const DAY_MS = 86_400_000;

export const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string => isoDate(Date.parse(date) + days * DAY_MS);

/** `date` is `YYYY-MM-DD`, a day of the calendar in no time zone. */
export function formatDate(
  date: string,
  style: Intl.DateTimeFormatOptions = { day: "numeric", month: "short" },
): string {
  return formatOf(Intl.DateTimeFormat, locale, { ...style, timeZone: "UTC" }).format(
    new Date(`${date}T00:00Z`),
  );
}

export const FULL_DATE = { day: "numeric", month: "short", year: "numeric" } as const;

/** "#25". Dates before the first day have no number. */
export function dayLabel(date: string): string | false {
  const number = dayNumber(date) ?? 0;
  return number > 0 && t.daily.numbered({ number });
}

/** The date that the player's calendar showed at a time. */
export const localDate = (millis: number): string =>
  new Date(millis - new Date(millis).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
