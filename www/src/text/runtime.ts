// All that compiled messages call.

import { formatOf } from "./formats";

export { number, plural, select } from "@messageformat/runtime";
export { isolate } from "./bidi";

export const pluralRules =
  (language: string) =>
  (count: number, isOrdinal?: boolean): Intl.LDMLPluralRule =>
    formatOf(Intl.PluralRules, language, { type: isOrdinal ? "ordinal" : "cardinal" }).select(count);
