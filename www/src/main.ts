import { loadEngine } from "./engine/device";
import { applySettings } from "./preferences";
import { home } from "./screens/home";
import { t } from "./text";
import { button, h } from "./ui/dom";
import { startAt } from "./ui/navigation";

function explainFailure(): void {
  const reason = typeof WebAssembly === "object" ? t.trouble.engineMissing : t.trouble.noWebAssembly;
  const reload = button(t.trouble.retry, () => location.reload(), "primary");
  document
    .querySelector("main")
    ?.replaceChildren(h("h1", {}, t.title), h("p", { role: "alert" }, reason), reload);
}

loadEngine().then(
  async () => {
    await applySettings();
    startAt(home);
  },
  (error: unknown) => {
    console.warn(error);
    explainFailure();
  },
);
