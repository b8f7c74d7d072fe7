// The service worker. It answers only for the site's own files: other sites may share the origin, and so may the API.

import { cacheNames, clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";

import { WORDS_CACHE } from "./kept-language";
import { deleteEarlierWords, isWords, type SiteFile, storeWords } from "./stored-words";
import { keepTurns, keptTurns } from "./turns";

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const precache = new PrecacheController();
const files = self.__WB_MANIFEST as SiteFile[];
const words = files.filter(isWords);
/** The tab in which Update was pressed. It reloads at once. */
let updatingTab: string | undefined;

/** Earlier releases' files stay while a tab may still run one, and go with a later update. */
async function deleteEarlierReleases(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (!tabs.some(({ id, url }) => id !== updatingTab && url.startsWith(scope)))
    await Promise.all([precache.activate(event), deleteEarlierWords(words)]);
}

/** A browser ends a subscription whose messages show nothing, so one is shown even if the page's words are gone. */
async function tellOfTurn({ game, against }: { game: string; against: string[] }): Promise<void> {
  const kept = (await keptTurns().catch(() => undefined)) ?? { waiting: [], title: "Jintori", locale: "en" };
  const [waiting, body] = [
    [...new Set([...kept.waiting, game])],
    new Intl.ListFormat(kept.locale).format(against.filter(Boolean)),
  ];
  await Promise.allSettled([
    self.registration.showNotification(kept.title, {
      body,
      tag: game,
      lang: kept.locale,
      icon: "./icon-192.png",
    }),
    self.navigator.setAppBadge?.(waiting.length),
    keepTurns({ ...kept, waiting }),
  ]);
}

async function openGame(game: string): Promise<unknown> {
  const address = `${scope}#/live/${game}`;
  const tab = (await self.clients.matchAll({ type: "window" })).find(({ url }) => url.startsWith(scope));
  return tab ? (await tab.focus()).navigate(address) : self.clients.openWindow(address);
}

/** Messages are taken one at a time, as each adds to the count that the last has kept. */
let telling = Promise.resolve();
self.addEventListener("push", (event) => {
  telling = telling.then(() => tellOfTurn(event.data?.json())).catch(console.warn);
  event.waitUntil(telling);
});
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
});

/** One request at a time, so that the language that was named last is the one that stays. */
let storing = Promise.resolve();
function storeOwnWords(event: ExtendableEvent): void {
  storing = storing.catch(() => {}).then(() => storeWords(words));
  event.waitUntil(storing);
}

precache.addToCacheList(files.filter((file) => !isWords(file)));
self.addEventListener("install", (event) => {
  precache.install(event);
  storeOwnWords(event);
});
self.addEventListener("activate", (event) => event.waitUntil(deleteEarlierReleases(event)));
self.addEventListener("message", (event) => {
  const { data, source } = event;
  if (data?.type === "STORE_WORDS") storeOwnWords(event);
  if (data?.type !== "SKIP_WAITING") return;
  updatingTab = source instanceof Client ? source.id : undefined;
  self.skipWaiting();
});

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// A tab of an earlier release asks for files that the host no longer has.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) =>
    (await caches.match(request, { cacheName: isWords(request) ? WORDS_CACHE : cacheNames.precache })) ??
    fetch(request),
);
// If the cache has been wiped and the host has a later release, its files fail this release's hashes.
setCatchHandler(({ request }) => fetch(request));
// The very first visit is covered too, with no reload.
clientsClaim();
