import { t } from "../text";
import { type Child, h } from "./dom";
import { iconButton } from "./icons";
import { trackSheet } from "./router";
import "./sheet.css";

/**
 * Opens a modal panel: from the bottom on a phone, in the middle on a wide screen. It takes the place of any other.
 * The signal aborts when it closes.
 */
export function sheet(title: string, content: (close: () => void, signal: AbortSignal) => Child[]): void {
  const dialog = h("dialog", { "aria-label": title });
  const closed = new AbortController();
  const dismiss = (): void => {
    dialog.close();
    dialog.remove();
    closed.abort();
  };
  const untrack = trackSheet(dismiss);
  const close = (): void => {
    untrack();
    dismiss();
  };
  const heading = h(
    "div",
    { class: "sheet-top" },
    h("h2", { tabindex: -1, autofocus: true }, title),
    iconButton("close", t.close, close),
  );
  dialog.append(h("div", { class: "sheet" }, heading, ...content(close, closed.signal)));
  dialog.oncancel = (event) => {
    event.preventDefault();
    close();
  };
  // The sheet fills the dialog, so only the backdrop gives the dialog itself as the target. So does a drag from the
  // sheet to the backdrop, as when text is selected, which is why the press must have begun there too.
  let pressedOutside = false;
  dialog.onpointerdown = ({ target }) => {
    pressedOutside = target === dialog;
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog && pressedOutside) close();
  };
  document.body.append(dialog);
  dialog.showModal();
}
