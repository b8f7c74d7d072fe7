import { isStoreError } from "../storage/store";
import { t } from "../text";
import { h } from "./dom";

const [SHOWN_MS, NEWS_MS] = [4000, 9000];

// A live region is announced only if it is in the page before its text is.
const toasts = document.body.appendChild(h("div", { class: "toasts", "aria-live": "polite" }));

/** A few words that show briefly over the screen. News that nobody asked for stays longer. */
export function toast(message: string, isNews = false): void {
  const line = h("p", {}, message);
  toasts.classList.toggle("at-top", isNews);
  toasts.replaceChildren(line);
  setTimeout(() => line.remove(), isNews ? NEWS_MS : SHOWN_MS);
}

/** Why a screen or a part of one could not be had. */
export const troubleLoading = (error: unknown): string =>
  isStoreError(error) ? t.notices.notReading : t.trouble.partMissing;

/** Fetches a part of the page that loads on demand, or says that it could not. */
export async function fetchPart<Part>(load: () => Promise<Part>): Promise<Part | undefined> {
  try {
    return await load();
  } catch (error) {
    console.warn(error);
    toast(troubleLoading(error));
    return undefined;
  }
}
