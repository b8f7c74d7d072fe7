// Counting with dates of the form `YYYY-MM-DD`, which are in no time zone.

export const DAY_MS = 86_400_000;

export const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string => isoDate(Date.parse(date) + days * DAY_MS);
