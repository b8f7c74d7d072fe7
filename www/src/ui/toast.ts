import { t } from "../text";
import { h } from "./dom";

const SHOWN_MS = 4000;

// A live region is announced only if it is in the page before its text is.
const toasts = document.body.appendChild(h("div", { class: "toasts", "aria-live": "polite" }));

/** A few words that show briefly over the screen. */
export function toast(message: string): void {
  const line = h("p", {}, message);
  toasts.replaceChildren(line);
  setTimeout(() => line.remove(), SHOWN_MS);
}

/** Fetches a part of the page that loads on demand, or says that it could not. */
export async function fetchPart<Part>(load: () => Promise<Part>): Promise<Part | undefined> {
  try {
    return await load();
  } catch (error) {
    console.warn(error);
    toast(t.trouble.partMissing);
    return undefined;
  }
}
