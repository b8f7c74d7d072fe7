import { offerUpdate, updateReady } from "../offline/updates";
import { onChange } from "../storage/events";
import { dismissStorageNotices, storageNotices } from "../storage/store";
import { sentences, t } from "../text";
import { button, type Child, h, setChildren } from "./dom";
import { iconButton } from "./icons";

/** What is said of keeping the games safe. A place shows it, and a game does not. */
export const offers = h("div", { class: "notices", "aria-live": "polite" });

/** Quiet strips that tell of trouble with storage, or of a newer release, until they are dismissed. */
export function notices(signal: AbortSignal): { element: HTMLElement; update(): void } {
  const element = h("div", { class: "notices", "aria-live": "polite" });
  const strip = (text: string, dismiss: () => void, action?: Child): HTMLElement =>
    h("div", { class: "notice" }, h("p", {}, text), action, iconButton("close", t.dismiss, dismiss));
  const dismissStorage = (): void => {
    dismissStorageNotices();
    update();
  };
  let shown = "";
  const update = (): void => {
    const storage = sentences(storageNotices().map((notice) => t.notices[notice]));
    const news = updateReady ? t.update.ready : "";
    if (storage + news === shown) return;
    shown = storage + news;
    const install = button(t.update.install, () => updateReady?.());
    setChildren(
      element,
      storage && strip(storage, dismissStorage),
      news && strip(news, () => offerUpdate(undefined), install),
    );
  };
  onChange(update, signal);
  update();
  return { element, update };
}
