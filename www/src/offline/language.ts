// Fetches the words of the visitor's language and no other, and has them kept for when there is no network.

import { lull } from "../engine/tasks";
import { announceChange } from "../storage/events";
import { localDriver } from "../storage/local";
import { settings } from "../storage/preferences";
import { pickLanguage, useLanguage } from "../text";
import { CHOSEN_LANGUAGE, keepLanguage, keptLanguage } from "./kept-language";

/** If the browser's language has changed while there is no network, the kept one has to do. */
export const useFirstLanguage = (): Promise<void> =>
  useLanguage(pickLanguage(localDriver.get(CHOSEN_LANGUAGE))).catch(async () =>
    useLanguage(pickLanguage(await keptLanguage())),
  );

/** A release that waits to be taken needs the words too. */
async function keepOffline(isNew: boolean): Promise<void> {
  // Words that were in use already are as a rule kept, so the first screen goes ahead.
  if (!isNew) await lull();
  await keepLanguage(document.documentElement.lang);
  const { active, waiting, installing } = await navigator.serviceWorker.ready;
  for (const worker of [active, waiting, installing]) worker?.postMessage({ type: "STORE_WORDS" });
}

/** Changes to the chosen language, or to the browser's. If the words can't be had, it throws and nothing changes. */
export async function followLanguage(chosen = settings.language): Promise<void> {
  const [language, before] = [pickLanguage(chosen), document.documentElement.lang];
  const isNew = language !== before;
  if (isNew) await useLanguage(language);
  if (!chosen) localDriver.remove(CHOSEN_LANGUAGE);
  else if (chosen !== localDriver.get(CHOSEN_LANGUAGE)) localDriver.set(CHOSEN_LANGUAGE, chosen);
  // Without a service worker there is nothing to keep them for.
  keepOffline(isNew).catch(() => {});
  // The words of a notification are left for the service worker after every change.
  if (isNew) announceChange();
}
