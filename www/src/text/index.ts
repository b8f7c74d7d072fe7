// The words in use. They are compiled from www/words/, and a visitor downloads only their own language.

import languages, { type Words } from "virtual:languages";
import type { First, Later } from "../../words/messages";
// Every language needs it, so it comes with the page and not a round trip after the words.
import "./runtime";

let words: Words;

/** The first game's messages. They change with the language, so read them when building a screen and not before. */
export let t: First;

/** All the other messages. A screen that shows them awaits `useLater` first. */
export let later: Later;

/** For `Intl`. */
export let locale: string;

/** What stands between two sentences. */
export let space: string;

export async function useLater(): Promise<void> {
  later = (await words.loadLater()).default;
}

/** The chosen language, or else the first of the browser's that we have. */
export function pickLanguage(chosen: string | null): string {
  const wanted = [chosen, ...navigator.languages].map((tag) => tag?.split("-")[0]?.toLowerCase() ?? "");
  return wanted.find((tag) => Object.hasOwn(languages, tag)) ?? "en";
}

export async function useLanguage(language: string): Promise<void> {
  words = await (languages[language] ?? languages.en).load();
  ({ default: t, locale, space } = words);
  document.documentElement.lang = language;
  document.title = t.title;
  if (later) await useLater();
}

type Item = string | false | undefined;

const present = (items: readonly Item[]): string[] => items.filter((item): item is string => !!item);

export const sentences = (items: readonly Item[]): string => present(items).join(space);

/** "Blue, Red and Green". */
export const listed = (items: readonly Item[]): string => new Intl.ListFormat(locale).format(present(items));

/** "a1, b2, c3". */
export const enumerated = (items: readonly Item[]): string =>
  new Intl.ListFormat(locale, { style: "narrow" }).format(present(items));

/** "+3", with a true minus sign for "−3". */
export const signed = (value: number, signDisplay: "always" | "exceptZero" = "always"): string =>
  value.toLocaleString(locale, { signDisplay }).replace("-", "−");
