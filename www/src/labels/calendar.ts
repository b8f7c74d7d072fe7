// The calendar's words: the days of the week, and dates as headings.

import { today } from "../engine/play";
import { locale } from "../text";
import { addDays, FULL_DATE, formatDate } from "./dates";

const A_MONDAY = "2024-01-01";

/** Many languages write their days and months in lower case, except at the start of a line. */
export const dateHeading = (date: string, style: Intl.DateTimeFormatOptions): string =>
  formatDate(date, style).replace(/^./u, (first) => first.toLocaleUpperCase(locale));

/** A phone's heading has room for the weekday or the year, so the year is given only if it is not this one. */
export const dayTitle = (date: string): string =>
  dateHeading(
    date,
    date.startsWith(today().slice(0, 4)) ? { weekday: "short", day: "numeric", month: "short" } : FULL_DATE,
  );

/** 1 for Monday, up to 7 for Sunday. */
export const weekdayOf = (date: string): number => new Date(date).getUTCDay() || 7;

/** Seven names for narrow columns, from the day `first`. Two letters are taken where one would be ambiguous. */
export function weekdayNames(first = 1): string[] {
  const named = (weekday: "narrow" | "short"): string[] =>
    Array.from({ length: 7 }, (_, day) => formatDate(addDays(A_MONDAY, first - 1 + day), { weekday }));
  const [narrow, short] = [named("narrow"), named("short")];
  return new Set(narrow).size < 7 && short.every((name) => name.length <= 2) ? short : narrow;
}

type WeekInfo = { firstDay: number };

/** The day on which the week starts. It goes by region, which the browser's tag has and the page's does not. */
export function firstWeekday(tag = navigator.language): number {
  try {
    const place: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(tag);
    return (place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? 1;
  } catch {
    return 1;
  }
}
