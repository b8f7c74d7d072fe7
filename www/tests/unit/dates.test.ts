import "./engine";
import { expect, test } from "vitest";
import { dateHeading, firstWeekday, weekdayNames } from "../../src/labels/calendar";
import { addDays, dayLabel, FULL_DATE, formatDate } from "../../src/labels/dates";
import { useLanguage } from "../../src/text";

test.each([
  ["2027-01-31", 1, "2027-02-01"],
  ["2028-02-28", 1, "2028-02-29"],
  ["2027-01-01", -1, "2026-12-31"],
  ["2027-03-27", 2, "2027-03-29"],
  ["2027-10-30", 2, "2027-11-01"],
])("%s and %i days is %s", (date, days, later) => {
  expect(addDays(date, days)).toBe(later);
});

test("a date is written in the page's language", async () => {
  expect([formatDate("2027-01-10"), formatDate("1999-12-31", FULL_DATE)]).toEqual(["10 Jan", "31 Dec 1999"]);
  await useLanguage("ja");
  expect(formatDate("2027-01-10", FULL_DATE)).toBe("2027年1月10日");
  await useLanguage("en");
});

test("a heading starts with a capital, and weekdays have two letters where the language's own are that short", async () => {
  expect(weekdayNames(7).join(" ")).toBe("S M T W T F S");
  await useLanguage("ru");
  expect(weekdayNames().join(" ")).toBe("пн вт ср чт пт сб вс");
  expect(dateHeading("2026-12-01", { month: "long" })).toBe("Декабрь");
  await useLanguage("zh-Hans");
  expect(weekdayNames().join("")).toBe("一二三四五六日");
  await useLanguage("en");
});

test("the week starts as it does in the browser's region, or else on Monday", () => {
  expect(["en-GB", "pt-BR", "ar-EG", "en-US@posix"].map((tag) => firstWeekday(tag))).toEqual([1, 7, 6, 1]);
});

test("days are numbered from the first, and earlier ones not at all", () => {
  expect(["2026-11-30", "2026-12-01", "2027-01-10"].map(dayLabel)).toEqual([false, "#1", "#41"]);
});
