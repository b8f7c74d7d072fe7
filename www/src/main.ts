import { loadEngine } from "./engine/play";
import { watchForInstall } from "./offline/install";
import { followLanguage, useFirstLanguage } from "./offline/language";
import { keepOffline } from "./offline/updates";
import { afterScreen, placeOf, resolve } from "./routes";
import { followPreferences } from "./storage/preferences";
import { startStore } from "./storage/store";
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

async function start(): Promise<void> {
  watchForInstall();
  const [words, engine] = await Promise.allSettled([useFirstLanguage(), loadEngine()]);
  // Without any words of ours, the message in index.html is the one that shows.
  if (words.status === "rejected") throw words.reason;
  if (engine.status === "rejected") {
    console.warn(engine.reason);
    const reason = typeof WebAssembly === "object" ? t.trouble.engineMissing : t.trouble.noWebAssembly;
    return document.querySelector("main")?.replaceWith(failure(reason));
  }
  guardTaps();
  try {
    await startStore();
  } catch (error) {
    console.warn(error);
    return document.querySelector("main")?.replaceWith(failure(t.trouble.partMissing));
  }
  followPreferences();
  await fetchPart(followLanguage);
  await startRouter(
    resolve,
    (error) => () => failure(troubleLoading(error)),
    (screen, address, signal) => {
      showPlaces(screen, placeOf(address), signal);
      afterScreen();
    },
  );
  keepOffline();
}

start();
