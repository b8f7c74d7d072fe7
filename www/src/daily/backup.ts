// Moving to another device, and keeping what is on this one.

import { device, today } from "../engine/device";
import type { BackupError } from "../engine/types";
import { loadSettings, settings } from "../preferences";
import { pickLanguage, t, useLanguage } from "../text";
import { downloadFile } from "../ui/copy";
import { button, type Child, h } from "../ui/dom";
import { page } from "../ui/frame";
import { refresh, type Screen } from "../ui/navigation";
import { fetchPart, toast } from "../ui/toast";

/** The engine's limit, held here too so that a huge file is never read into memory. */
const MAX_BYTES = 20_000_000;

/** Safari, and every browser on an iPhone, erases the data of a site that is neither installed nor visited. */
export function safariNote(): Child {
  const webKit = /Safari/.test(navigator.userAgent) && !/Chrom|Android/.test(navigator.userAgent);
  const installed = matchMedia("(display-mode: standalone)").matches;
  return webKit && !installed && h("p", { class: "notice" }, t.backup.safari);
}

/** Gives the words for what happened. */
async function restore(file: File): Promise<string> {
  if (file.size > MAX_BYTES) return t.backup.errors.tooLarge;
  try {
    const changed = device.importBackup(await file.text());
    loadSettings();
    await fetchPart(() => useLanguage(pickLanguage(settings.language)));
    return changed ? t.backup.merged : t.backup.nothingNew;
  } catch (error) {
    if (error instanceof DOMException) return t.backup.unreadable;
    if (typeof error !== "string") throw error;
    return t.backup.errors[error as BackupError];
  }
}

export const backupScreen: Screen = () => {
  const words = t.backup;
  const status = h("p", { role: "status" });
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    status.textContent = "";
    status.textContent = await restore(file);
    // Otherwise choosing the same file again would do nothing.
    picker.value = "";
    if (t.backup === words) return;
    toast(status.textContent);
    refresh();
  };
  const save = (): void =>
    downloadFile(`jintori-${today()}.json`, new Blob([device.exportBackup()], { type: "application/json" }));
  const keeping = h("p", { class: "note" }, words.notKept);
  navigator.storage?.persist?.().then(
    (kept) => kept && keeping.replaceChildren(words.kept),
    () => {},
  );
  return page(
    words.title,
    h("p", {}, words.about),
    h("p", {}, words.merging),
    h(
      "div",
      { class: "buttons" },
      button(words.export, save, "primary"),
      button(words.import, () => picker.click()),
      picker,
    ),
    status,
    keeping,
    safariNote(),
  );
};
