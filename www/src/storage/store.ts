// Starts the engine's store, and tends it. A newcomer's first game needs only local storage, so the rest loads later.

import { withDeferred } from "../engine/load-deferred";
import { Library } from "../engine/play";
import { nextTask } from "../engine/tasks";
import type { Archive, Notice } from "../engine/types";
import { announceChange, announceSoon } from "./events";
import { DATABASE, library, loadedArchive, openLibrary, overview } from "./library";
import { localDriver } from "./local";

const RETRY_MS = 2000;

let loadFailed = false;
const dismissed = new Set<Notice>();

export async function loadArchive(): Promise<Archive> {
  try {
    const { archive } = await withDeferred(import("./archive"));
    loadFailed = false;
    // Opening it and its first use are each long enough for a task.
    if (!loadedArchive) await nextTask().then(archive).then(nextTask);
    return archive();
  } catch (cause) {
    if (!loadFailed) announceSoon();
    loadFailed = true;
    throw Object.assign(new Error("the archive can't be loaded", { cause }), { name: "StoreError" });
  }
}

/** False only if the browser says that the site has no database, or may not have one. */
async function mayHaveDatabase(): Promise<boolean> {
  try {
    return !!globalThis.indexedDB && (await indexedDB.databases()).some(({ name }) => name === DATABASE);
  } catch (error) {
    return !(error instanceof DOMException && error.name === "SecurityError");
  }
}

/** The archive, unless it is known to be empty. */
export async function archiveIfUsed(): Promise<Archive | undefined> {
  return loadedArchive || library.hasHistory() || (await mayHaveDatabase()) ? loadArchive() : undefined;
}

/** Whether the player's data could not be read or written. */
export const isStoreError = (error: unknown): boolean =>
  error instanceof Error && error.name === "StoreError";

/** For work whose screen can do without it. A notice tells of the failure, and its end is announced as a change. */
export function inBackground(work: Promise<unknown>): void {
  work.catch((error: unknown) => isStoreError(error) || Promise.reject(error));
}

/** Moves every change to the database. */
export const flush = (): void => inBackground(archiveIfUsed().then((archive) => archive?.flush()));

/** What has gone wrong with storage, each kind until it is dismissed. */
export function storageNotices(): Notice[] {
  const all: Notice[] = [
    ...overview.notices(),
    ...(loadedArchive?.().notices() ?? []),
    ...(loadFailed ? (["notReading"] as const) : []),
  ];
  return [...new Set(all)].filter((notice) => !dismissed.has(notice));
}

export function dismissStorageNotices(): void {
  const notices = storageNotices();
  for (const notice of notices) dismissed.add(notice);
  if (notices.includes("damaged")) inBackground(loadArchive().then((archive) => archive.moveDamaged()));
}

function retry(): void {
  if (library.retry()) announceChange();
  // What local storage still refuses may fit into the database.
  if (loadedArchive || library.notices().includes("notSaving"))
    inBackground(loadArchive().then((archive) => archive.retry()));
}

/** Another tab may have erased this tab's player, whom the next move here would bring back without a name or a past. */
function leaveErasedPlayer(): void {
  const own = library.player();
  if (library.settings().player === own) return;
  if (!new Library(localDriver).players().some(({ id }) => id === own)) location.replace(location.pathname);
}

/** It rejects if there is data of an earlier version, and the code that reads it can't be fetched. */
export async function startStore(): Promise<void> {
  openLibrary();
  if (library.needsMigration()) {
    (await loadArchive()).migrate();
    openLibrary();
    flush();
  }
  addEventListener("storage", announceSoon);
  addEventListener("storage", leaveErasedPlayer);
  setInterval(retry, RETRY_MS);
  document.addEventListener("visibilitychange", () => {
    retry();
    if (document.hidden) flush();
    else announceChange();
  });
}
