// The service worker keeps a whole release, so the page runs with no network. A newer one waits to be asked for.

import { announceChange } from "../storage/events";
import { keepLanguage } from "./kept-language";

const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [2000, 60_000];

/** Switches to the newer release. It is set once all of that release has been downloaded. */
export let updateReady: (() => void) | undefined;

export function offerUpdate(install: (() => void) | undefined): void {
  updateReady = install;
  announceChange();
}

function watchForUpdates(registration: ServiceWorkerRegistration, workers: ServiceWorkerContainer): void {
  let controlled = workers.controller !== null;
  let asked = false;
  const offerWaiting = (): void => {
    if (!registration.waiting || !registration.active) return;
    offerUpdate(() => {
      asked = true;
      registration.waiting?.postMessage({ type: "SKIP_WAITING" });
    });
  };
  const followInstall = (): void => registration.installing?.addEventListener("statechange", offerWaiting);
  offerWaiting();
  followInstall();
  registration.addEventListener("updatefound", followInstall);
  workers.addEventListener("controllerchange", () => {
    if (asked) location.reload();
    // Another tab took the update. This one works on from its own files, and chooses its own moment.
    else if (controlled) offerUpdate(() => location.reload());
    controlled = true;
  });
  // An installed app may stay open for weeks. A failed look is simply tried again next time.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
}

/** Whether a whole release is stored, once any first download has ended. */
function isStored({ active, waiting, installing }: ServiceWorkerRegistration): boolean | Promise<boolean> {
  if (active || waiting || !installing) return Boolean(active ?? waiting);
  return new Promise((resolve) =>
    installing.addEventListener("statechange", () => resolve(installing.state !== "redundant")),
  );
}

/** Resolves when the browser says that it is online again, or after `delay`, as it doesn't always know. */
function nextTry(delay: number): Promise<unknown> {
  const done = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, delay);
    addEventListener("online", resolve, { signal: done.signal });
  }).finally(() => done.abort());
}

/** Registers the service worker, again and again until it has stored the release. */
async function register(workers: ServiceWorkerContainer): Promise<ServiceWorkerRegistration> {
  for (let delay = FIRST_RETRY_MS; ; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
    const registration = await workers.register("./sw.js").catch((error: unknown) => {
      // A failed fetch is a TypeError. Any other refusal would only be repeated.
      if (!(error instanceof TypeError)) throw error;
      return null;
    });
    if (registration !== null && (await isStored(registration))) return registration;
    await nextTry(delay);
  }
}

/** Browsers allow service workers only over HTTPS and on loopback. Elsewhere the page just needs its network. */
export async function keepOffline(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    // A new worker fetches the words at once, and without this it would go by the browser's language.
    await keepLanguage(document.documentElement.lang).catch(() => {});
    watchForUpdates(await register(workers), workers);
  } catch (error) {
    console.info("Jintori will not work offline here:", error);
  }
}
