import { t } from "../text";
import { type Child, h } from "./dom";
import { iconButton } from "./icons";

/** Opens a modal panel: from the bottom on a phone, in the middle on a wide screen. */
export function sheet(title: string, content: (close: () => void) => Child[], onClose?: () => void): void {
  const dialog = h("dialog", { "aria-label": title });
  const close = (): void => {
    dialog.close();
    dialog.remove();
    onClose?.();
  };
  const heading = h("div", { class: "sheet-top" }, h("h2", {}, title), iconButton("close", t.close, close));
  dialog.append(h("div", { class: "sheet" }, heading, ...content(close)));
  dialog.oncancel = (event) => {
    event.preventDefault();
    close();
  };
  // The sheet fills the dialog, so only the backdrop gives the dialog itself as the target.
  dialog.onclick = (event) => {
    if (event.target === dialog && event.detail < 2) close();
  };
  document.body.append(dialog);
  dialog.showModal();
}
