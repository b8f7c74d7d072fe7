// The language whose words the service worker keeps. The page names it, as a worker can't read the settings.

/** In localStorage, a copy of the language that was chosen in Settings. It can be read before the engine has come. */
export const CHOSEN_LANGUAGE = "jintori-language";

export const WORDS_CACHE = "jintori-words";
const ENTRY = "./language";

export const keepLanguage = async (language: string): Promise<void> =>
  (await caches.open(WORDS_CACHE)).put(ENTRY, new Response(language));

export const keptLanguage = async (): Promise<string | undefined> =>
  (await caches.match(ENTRY, { cacheName: WORDS_CACHE }))?.text();
