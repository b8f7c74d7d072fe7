// What follows from a language's tag.

const scriptOf = (language: string): string => new Intl.Locale(language).maximize().script ?? "";

/** Whether it is a BCP 47 tag in its usual spelling, which is how the page looks a language up. */
export function isTag(language: string): boolean {
  try {
    return new Intl.Locale(language).baseName === language;
  } catch {
    return false;
  }
}

export const directionOf = (language: string): "ltr" | "rtl" =>
  ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"].includes(scriptOf(language)) ? "rtl" : "ltr";

/** The locale of dates, lists and numbers. Digits are those of the board's coordinates in every language. */
export function localeOf(language: string): string {
  if (language === "en") return "en-GB";
  return scriptOf(language) === "Arab" ? `${language}-u-nu-latn` : language;
}

/** A language's name in itself, as it would start a line. */
export const nameOf = (language: string): string =>
  (new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language).replace(/^./u, (first) =>
    first.toLocaleUpperCase(language),
  );

/** What stands between two sentences. */
export const spaceOf = (language: string): string =>
  ["Hans", "Hant", "Jpan"].includes(scriptOf(language)) ? "" : " ";

/** What stands between two items. Even in the narrowest lists of `Intl`, many languages end with an "and". */
export function commaOf(language: string): string {
  const [, comma] = new Intl.ListFormat(localeOf(language)).formatToParts(["a", "b", "c"]);
  // Arabic has an "and" between every two items.
  return comma?.value.replace(" و", "، ") ?? ", ";
}
