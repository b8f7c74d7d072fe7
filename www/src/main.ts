import newcomer from "virtual:newcomer";
import { loadEngine } from "./engine/play";
import { lull } from "./engine/tasks";
import { watchForInstall } from "./offline/install";
import { followLanguage, useFirstLanguage } from "./offline/language";
import { keepOffline } from "./offline/updates";
import { afterScreen, placeOf, resolve } from "./routes";
import { storesNothing } from "./storage/local";
import { noteOpened, onceOpen } from "./storage/opening";
import { assumePreferences, followPreferences } from "./storage/preferences";
import { startStore } from "./storage/store";
import { useFonts } from "./styles/fonts";
import { t } from "./text";
import { button, h } from "./ui/dom";
import { guardTaps } from "./ui/guard";
import { showPlaces } from "./ui/places";
import { startRouter } from "./ui/router";
import { fetchPart, troubleLoading } from "./ui/toast";

function failure(reason: string): HTMLElement {
  const reload = button(t.trouble.retry, () => location.reload(), "primary");
  return h("main", { class: "splash" }, h("h1", {}, t.title), h("p", { role: "alert" }, reason), reload);
}

function giveUp(error: unknown, reason: string): void {
  console.warn(error);
  document.querySelector("nav")?.remove();
  document.querySelector("main")?.replaceWith(failure(reason));
}

const showScreens = (): Promise<void> =>
  startRouter(
    resolve,
    (error) => () => failure(troubleLoading(error)),
    (screen, address, signal) => {
      showPlaces(screen, placeOf(address), signal);
      onceOpen(() => afterScreen(signal), signal);
    },
  );

async function start(): Promise<void> {
  watchForInstall();
  guardTaps();
  const isStoredHere = Boolean(navigator.serviceWorker?.controller);
  // Stored typefaces take no bandwidth, and coming early they spare Home a second layout.
  if (isStoredHere) useFonts();
  const loading = Promise.allSettled([loadEngine()]);
  // Without any words of ours, the message in index.html is the one that shows.
  await useFirstLanguage();
  // Only the engine can tell what stored data means, so a device that has any shows nothing before it.
  const isEarly = storesNothing() && !location.hash;
  if (isEarly) {
    assumePreferences(newcomer);
    await showScreens();
  }
  const [engine] = await loading;
  if (!isStoredHere) useFonts();
  if (engine.status === "rejected")
    return giveUp(
      engine.reason,
      typeof WebAssembly === "object" ? t.trouble.engineMissing : t.trouble.noWebAssembly,
    );
  try {
    await startStore();
  } catch (error) {
    return giveUp(error, t.trouble.partMissing);
  }
  followPreferences();
  await fetchPart(followLanguage);
  noteOpened();
  if (!isEarly) await showScreens();
  if (isStoredHere) await lull();
  keepOffline();
}

start();
