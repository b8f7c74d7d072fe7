// Keeps local storage and the archive in step, and tries again whatever either has refused.

import { isArchived, library, limits } from "../engine/play";
import { nextTask } from "../engine/tasks";
import type { Row } from "../engine/types";
import * as archive from "./archive";
import { announceChange } from "./events";

const RETRY_MS = 2000;

/** Each local row as it was when it last went to the archive. */
let sent = new Map<string, string>();
let queue: Promise<void> = Promise.resolve();
let persistenceAsked = false;

async function archiveLocalRows(): Promise<void> {
  const rows = library.localRows().filter(({ key }) => isArchived(key));
  const changed = rows.filter(({ key, text }) => sent.get(key) !== text);
  if (changed.length === 0) return;
  await nextTask();
  await archive.merge(changed);
  sent = new Map(rows.map(({ key, text }) => [key, text]));
  library.release(await archive.readBack([...sent.keys()]));
}

/** Resolves once the archive has all that local storage does. Anything that reads the archive awaits it first. */
export function sync(): Promise<void> {
  queue = queue.then(archiveLocalRows, archiveLocalRows);
  return queue;
}

/** Brings the latest unfinished games from the archive into local storage, where Continue finds them. */
export async function recallUnfinished(): Promise<void> {
  const tag = library.listTag({ over: false, category: null, result: null });
  const rows = await archive.readable(await archive.latest(tag, limits().localUnfinished));
  if (rows.map((row) => library.merge(row)).some((change) => change !== "nothing")) announceChange();
}

/** Keeps a row that has just arrived. */
export async function keep(row: Row): Promise<void> {
  library.merge(row);
  await sync();
}

/** Asks the browser not to erase the site's data. Some browsers ask the player, so this waits until it matters. */
export function askToPersist(): void {
  if (!persistenceAsked) navigator.storage?.persist?.().catch(() => {});
  persistenceAsked = true;
}

/** `onRoom` is called when writes that had failed have gone through. */
export function keepInStep(onRoom: () => void): void {
  setInterval(async () => {
    if (library.isAllSaved() && !archive.isFailing()) return;
    if (!library.retryWrites()) await sync();
    if (archive.isFailing() && (await archive.retry())) sent.clear();
    if (!library.isAllSaved() || archive.isFailing()) return;
    announceChange();
    onRoom();
  }, RETRY_MS);
  document.addEventListener("visibilitychange", () => {
    library.retryWrites();
    if (document.hidden) sync();
    else announceChange();
  });
}
