// All that compiled messages call.

export { number, plural, select } from "@messageformat/runtime";
export { isolate } from "./bidi";

export const pluralRules =
  (language: string) =>
  (count: number, isOrdinal?: boolean): Intl.LDMLPluralRule =>
    new Intl.PluralRules(language, { type: isOrdinal ? "ordinal" : "cardinal" }).select(count);
