// The words in use. They are compiled from www/words/, and a visitor downloads only their own language.

import languages, { type Words } from "virtual:languages";
import type { First, Later } from "../../words/messages";
import { formatOf } from "./formats";
import { matchLanguage } from "./match";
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

export let direction: Words["direction"];

export async function useLater(): Promise<void> {
  later = (await words.loadLater()).default;
}

/** The chosen language, or else the one that best suits the browser's list. */
export const pickLanguage = (chosen: string | null | undefined): string =>
  matchLanguage([chosen, ...navigator.languages], Object.keys(languages));

/** If any of the words can't be had, nothing changes. */
export async function useLanguage(language: string): Promise<void> {
  const fetched = await (languages[language] ?? languages.en).load();
  if (later) later = (await fetched.loadLater()).default;
  words = fetched;
  ({ default: t, locale, space, direction } = words);
  Object.assign(document.documentElement, { lang: language, dir: direction });
  document.title = t.title;
  document.querySelector("link[rel=manifest]")?.setAttribute("href", words.manifest);
}

type Item = string | false | undefined;

const present = (items: readonly Item[]): string[] => items.filter((item): item is string => !!item);

export const sentences = (items: readonly Item[]): string => present(items).join(space);

/** "Blue, Red and Green". */
export const listed = (items: readonly Item[]): string =>
  formatOf(Intl.ListFormat, locale).format(present(items));

/** "a1, b2, c3". */
export const enumerated = (items: readonly Item[]): string => present(items).join(words.comma);

/** "3,653", as a message would write it. A rating, like a year, is written without a separator. */
export const countText = (count: number): string => formatOf(Intl.NumberFormat, locale).format(count);

/** "+3", with a true minus sign for "−3". */
export const signed = (value: number, signDisplay: "always" | "exceptZero" = "always"): string =>
  formatOf(Intl.NumberFormat, locale, { signDisplay }).format(value).replace("-", "−");

/** Figures and signs, which would otherwise run from the left in every language. */
export const inReadingOrder = (figures: string): string =>
  direction === "rtl" ? `\u2067${figures}\u2069` : figures;

/** "12–9". The first score comes first in the direction of reading, as its player does on the scoreboard. */
export const scoreText = (scores: readonly number[]): string => inReadingOrder(scores.join("–"));
