import { device } from "../engine/device";
import { t } from "../text";
import { h, setChildren } from "./dom";
import { iconButton } from "./icons";

/** A quiet strip that says what went wrong with storage, until it is dismissed. */
export function storageNotices(): { element: HTMLElement; update(): void } {
  const element = h("div", { "aria-live": "polite" });
  let shown = "";
  const update = (): void => {
    const text = device
      .notices()
      .map((notice) => t.notices[notice])
      .join(" ");
    if (text === shown) return;
    shown = text;
    const dismiss = iconButton("close", t.dismiss, () => {
      device.dismissNotices();
      update();
    });
    setChildren(element, text && h("div", { class: "notice" }, h("p", {}, text), dismiss));
  };
  update();
  return { element, update };
}
