import languages from "virtual:languages";
import { afterAll, expect, test } from "vitest";
import { enumerated, useLanguage } from "../../src/text";
import { formatOf } from "../../src/text/formats";

// The language would otherwise last into the next file.
afterAll(() => useLanguage("en"));

test.each(Object.keys(languages))(
  "scores and squares are listed with a plain comma in %s",
  async (language) => {
    await useLanguage(language);
    expect(enumerated(["a1", false, "b2", "c3"])).toMatch(/^a1(, |، |、)b2\1c3$/);
  },
);

test("a format is made once for each kind, locale and set of options", () => {
  const percent = (locale: string): Intl.NumberFormat =>
    formatOf(Intl.NumberFormat, locale, { style: "percent" });
  expect(percent("de")).toBe(percent("de"));
  expect(percent("de")).not.toBe(percent("fr"));
  expect(formatOf(Intl.NumberFormat, "de").format(0.5)).toBe("0,5");
  expect(formatOf(Intl.PluralRules, "de").select(1)).toBe("one");
});
