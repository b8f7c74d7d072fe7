import type { en } from "./en";

/** Every word that the page shows. Each language has this very type, so a missing message fails the type check. */
export type Catalogue = typeof en;

/** A visitor downloads only their own language. */
export const LANGUAGES = {
  en: { name: "English", load: async (): Promise<Catalogue> => (await import("./en")).en },
  ja: { name: "日本語", load: async (): Promise<Catalogue> => (await import("./ja")).ja },
};

export type Language = keyof typeof LANGUAGES;

/** The catalogue in use. It changes with the language, so read it when building a screen and not before. */
export let t: Catalogue;

/** The words that the first game does not need. A screen that shows them awaits `useLater` first. */
export let later: Awaited<ReturnType<Catalogue["loadLater"]>>;

export async function useLater(): Promise<void> {
  later = await t.loadLater();
}

/** The chosen language, or else the first of the browser's that we have. */
export function pickLanguage(chosen: string | null): Language {
  const wanted = [chosen, ...navigator.languages].map((tag) => tag?.split("-")[0]?.toLowerCase() ?? "");
  return wanted.find((tag): tag is Language => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}

export async function useLanguage(language: Language): Promise<void> {
  t = await LANGUAGES[language].load();
  document.documentElement.lang = language;
  document.title = t.title;
  if (later) await useLater();
}
