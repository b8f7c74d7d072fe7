// Moving to another device, and keeping what is on this one.

import { today } from "../engine/play";
import type { Additions, BackupError } from "../engine/types";
import { install } from "../offline/install";
import { followLanguage } from "../offline/language";
import { animalCrest } from "../players/crest";
import { hasKey } from "../server/keys";
import { hasServer } from "../server/presence";
import { archive } from "../storage/archive";
import { exportBackup, importBackup, readBackup } from "../storage/backup";
import { announce } from "../storage/events";
import { isStoreError } from "../storage/store";
import { later, listed, locale, sentences } from "../text";
import { downloadFile } from "../ui/copy";
import { button, h } from "../ui/dom";
import { notices } from "../ui/notices";
import { narrowPage } from "../ui/page";
import { refresh, type Screen } from "../ui/router";
import { safariNote } from "../ui/safari";
import { fetchPart, toast } from "../ui/toast";
import { ask } from "./questions";

function additionsIn(added: Additions): string {
  const words = later.backup.additions;
  const counted = (["players", "games", "extended", "friends", "exercises"] as const).map(
    (kind) => added[kind] > 0 && words[kind]({ count: added[kind] }),
  );
  return listed([...counted, added.settings && words.settings]);
}

/** Gives the words for what happened. */
async function restore(file: File, onProgress: (share: number) => void): Promise<string> {
  try {
    const backup = await readBackup(file);
    const answers = await ask(backup.questions());
    if (!answers) return "";
    const added = await importBackup(backup, answers, onProgress);
    announce("result");
    await fetchPart(followLanguage);
    const { deleted, stillDeleted, ...rest } = added;
    const said = sentences([
      Object.values(rest).some(Boolean) && later.backup.added({ additions: additionsIn(added) }),
      deleted > 0 && later.backup.deleted({ games: deleted }),
      stillDeleted > 0 && later.backup.stillDeleted({ games: stillDeleted }),
      deleted + stillDeleted > 0 && later.backup.whereDeleted,
    ]);
    const lacksSeats = archive().hasBeenOnline() && !hasKey() && (await hasServer());
    return sentences([said || later.backup.nothingNew, lacksSeats && later.backup.noSeats]);
  } catch (error) {
    if (isStoreError(error)) return later.backup.noRoom;
    if (error instanceof DOMException) return later.backup.unreadable;
    if (typeof error !== "string") throw error;
    return later.backup.errors[error as BackupError];
  }
}

export const backupScreen: Screen = (signal) => {
  const [words, drawnIn] = [later.backup, locale];
  const [status, strips] = [h("p", { role: "status" }), notices(signal)];
  const progress = h("progress", { hidden: true, "aria-label": words.working });
  const whileBusy = async (work: () => Promise<string>): Promise<void> => {
    if (!progress.hidden) return;
    status.textContent = "";
    progress.hidden = false;
    progress.removeAttribute("value");
    status.textContent = await work().finally(() => Object.assign(progress, { hidden: true }));
    strips.update();
  };
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    await whileBusy(() => restore(file, (value) => Object.assign(progress, { value })));
    // Otherwise choosing the same file again would do nothing.
    picker.value = "";
    if (locale === drawnIn) return;
    toast(status.textContent);
    refresh();
  };
  const save = async (): Promise<string> => {
    try {
      downloadFile(`jintori-${today()}.json`, await exportBackup());
      return "";
    } catch (error) {
      console.warn(error);
      return words.exportFailed;
    }
  };
  const isCopied = archive().copying() === "on";
  const keeping = h("p", { class: "note", hidden: isCopied }, words.notKept);
  navigator.storage?.persisted?.().then(
    (kept) => kept && keeping.replaceChildren(words.kept),
    () => {},
  );
  return narrowPage(
    words.title,
    h(
      "div",
      { class: "cloth banner" },
      animalCrest("defensive", "green", "pleased"),
      h("p", {}, isCopied ? words.aboutCopied : words.about),
    ),
    h("p", {}, words.merging),
    h(
      "div",
      { class: "buttons" },
      button(words.export, () => whileBusy(save), "primary"),
      button(words.import, () => picker.click()),
      picker,
    ),
    progress,
    status,
    strips.element,
    keeping,
    install && h("p", {}, words.installing),
    install && button(words.install, () => install?.().then(refresh)),
    safariNote(),
  );
};
