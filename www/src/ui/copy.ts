// Ways for text and files to leave the page.

import { t } from "../text";
import { h } from "./dom";
import { sheet } from "./sheet";
import { toast } from "./toast";

/** Long enough for any browser to have started the download. */
const DOWNLOAD_MS = 60_000;

/** Shows text, already selected, for the player to copy by hand. */
function offerText(text: string): void {
  const field = h("textarea", { readonly: true, rows: 6, "aria-label": t.copy.text }, text);
  sheet(t.copy.title, () => [h("p", { class: "note" }, t.copy.byHand), field]);
  field.focus();
  field.select();
}

/** Says "Copied" only once the clipboard has taken the text, and otherwise offers it to select. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t.copy.copied);
  } catch {
    offerText(text);
  }
}

export function downloadFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
