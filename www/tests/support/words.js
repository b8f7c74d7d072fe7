// The page's words in each language, as its files have them.

import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";

export const LANGUAGES = [
  "en",
  ...readdirSync("www/words").flatMap((name) => name.match(/^.*(?=\.po$)/) ?? []),
];

const catalogues = {};

/** A language's messages by key, with the English where it has none. */
export function messagesIn(language) {
  catalogues[language] ??= readMessages(language);
  return catalogues[language];
}

function readMessages(language) {
  const read = (file) => po.parse(readFileSync(`www/words/${file}`)).translations;
  const [english, own] = [read("en.pot"), language === "en" ? {} : read(`${language}.po`)];
  const entries = Object.entries(english).map(([key, context]) => {
    const [msgid] = Object.keys(context);
    const entry = own[key]?.[msgid];
    return [key, (!entry?.comments?.flag?.includes("fuzzy") && entry?.msgstr[0]) || msgid];
  });
  return Object.fromEntries(entries);
}

export const escaped = (text) => text.replace(/[$(-+.?[-^{-}]/g, "\\$&");

/** Matches a simple message in any language, by its longest run of words. */
export function inAnyLanguage(key) {
  const longest = (message) => message.split(/\{.*?\}/).sort((a, b) => b.length - a.length)[0];
  return new RegExp(LANGUAGES.map((language) => escaped(longest(messagesIn(language)[key]))).join("|"));
}
