import { followLinks } from "./daily/lazy";
import { loadEngine } from "./engine/device";
import { keepOffline } from "./offline";
import { loadSettings, settings } from "./preferences";
import { home } from "./screens/home";
import { pickLanguage, t, useLanguage } from "./text";
import { button, h } from "./ui/dom";
import { startAt } from "./ui/navigation";
import { fetchPart } from "./ui/toast";

function explainFailure(): void {
  const reason = typeof WebAssembly === "object" ? t.trouble.engineMissing : t.trouble.noWebAssembly;
  const reload = button(t.trouble.retry, () => location.reload(), "primary");
  document
    .querySelector("main")
    ?.replaceChildren(h("h1", {}, t.title), h("p", { role: "alert" }, reason), reload);
}

async function start(): Promise<void> {
  // The chosen language is known only once the engine has read the settings, so the browser's loads meanwhile.
  const [words, engine] = await Promise.allSettled([useLanguage(pickLanguage(null)), loadEngine()]);
  // Without any words of ours, the message in index.html is the one that shows.
  if (words.status === "rejected") throw words.reason;
  if (engine.status === "rejected") {
    console.warn(engine.reason);
    return explainFailure();
  }
  loadSettings();
  addEventListener("storage", loadSettings);
  await fetchPart(() => useLanguage(pickLanguage(settings.language)));
  startAt(home);
  followLinks();
  keepOffline();
}

start();
