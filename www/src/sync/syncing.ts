// When each player's library is synced with the server's copy. The engine does the syncing.

import { variant } from "../engine/match";
import { oneAtATime } from "../engine/one-at-a-time";
import type { Me, PlayerId, SyncError, Transfer } from "../engine/types";
import { API, COOKIES, call, codeOf, open } from "../server/api";
import { hasKey, openAsPlayer } from "../server/keys";
import { onNews } from "../server/news";
import { archive, archiveOf } from "../storage/archive";
import { library } from "../storage/library";
import { refresh } from "../ui/router";

/** How long a change may wait for others to go with it: if another device is waiting for it, and if none is. */
const [SHARED_MS, ALONE_MS] = [700, 15_000];
/** A batch may be a megabyte, on a slow connection. */
const PATIENCE_MS = 60_000;
/** A link for another device lasts this long. */
const LINK_MS = 10 * 60_000;

export interface SyncStatus {
  transfer?: Transfer;
  failure?: SyncError;
  /** Whether the server had everything after the last try. */
  isDone?: boolean;
  isShared?: boolean;
  /** Another of the player's devices has turned the copy off. */
  isOffElsewhere?: boolean;
}

const statuses = new Map<PlayerId, SyncStatus>();
/** By player, the server's change that is still to be fetched. At first it is whatever is the latest. */
const wanted = new Map<PlayerId, number>();
const watchers = new Set<() => void>();
let expectedUntil = 0;
let waiting: number | undefined;
let cookies: string | undefined;
let isArriving = false;

export const syncStatus = (): SyncStatus => statuses.get(library.player()) ?? {};

export function onSyncStatus(watcher: () => void, signal?: AbortSignal): void {
  watchers.add(watcher);
  signal?.addEventListener("abort", () => watchers.delete(watcher));
}

function setStatus(player: PlayerId, status: SyncStatus): void {
  statuses.set(player, { isShared: statuses.get(player)?.isShared, ...status });
  for (const watcher of watchers) watcher();
}

export const awaitsOtherDevice = (): boolean => !!syncStatus().isShared || performance.now() < expectedUntil;

export function expectOtherDevice(): void {
  expectedUntil = performance.now() + LINK_MS;
  setStatus(library.player(), syncStatus());
}

/** Refusals that waiting will not mend. Each is tried again only with the next change. */
export const isLasting = (failure: SyncError | undefined): boolean =>
  failure === "newer" ||
  variant(failure, "store") === "noDatabase" ||
  ["copyFull", "storageFull", "invalidEntry", "tooLarge"].includes(variant(failure, "refused") ?? "");

/** It fetches up to the change `latest` at least, and rejects if trying again may help. */
export async function syncPlayer(player: PlayerId, latest = 0): Promise<void> {
  const own = archiveOf(player);
  if (own.copying() === "erasing") {
    if (hasKey(own)) await openAsPlayer("me/copy", { method: "DELETE" }, player);
    if (own.copying() === "erasing") own.setCopying("off");
    return setStatus(player, {});
  }
  if (own.copying() !== "on") return;
  const exchange = async (body: string): Promise<string> =>
    (await openAsPlayer("me/sync", { body, signal: AbortSignal.timeout(PATIENCE_MS) }, player)).text();
  const asked = Math.max(latest, wanted.get(player) ?? Number.POSITIVE_INFINITY);
  wanted.set(player, 0);
  const synced = await own.sync(
    {
      exchange: (body) => exchange(body).catch((error: unknown) => Promise.reject(codeOf(error))),
      report: (transfer) => setStatus(player, { transfer }),
    },
    asked,
  );
  if ("Ok" in synced) return setStatus(player, { isDone: true, isShared: synced.Ok });
  if (variant(synced.Err, "refused") === "copyOff" && own.copying() === "on") {
    own.setCopying("off");
    return setStatus(player, { isShared: false, isOffElsewhere: true });
  }
  if (own.copying() !== "on") return setStatus(player, { isShared: false });
  setStatus(player, { failure: synced.Err });
  wanted.set(player, Math.max(asked, wanted.get(player) ?? 0));
  if (isLasting(synced.Err)) return;
  throw new Error(`sync failed: ${JSON.stringify(synced.Err)}`);
}

/** Takes the device of a player who was removed here off their list. */
async function giveUp(secret: string): Promise<void> {
  try {
    const own = (await call<Me>("me", { secret })).devices.find((device) => device.this);
    await open(`me/devices/${own?.id}`, { secret, method: "DELETE" });
  } catch (error) {
    if (codeOf(error) !== "removed") throw error;
  }
  archive().endKey(secret);
}

/** Once in each visit, which renews them, and whenever the keys change. */
async function writeCookies(): Promise<void> {
  const body = JSON.stringify(archive().cookieKeys(API.href));
  if (body === cookies || !archive().hasMet(API.href)) return;
  await open(COOKIES, { method: "PUT", body });
  cookies = body;
}

const syncAll = oneAtATime(async () => {
  clearTimeout(waiting);
  waiting = undefined;
  const wasArriving = isArriving;
  const players = library.players().map(
    ({ id }) =>
      () =>
        syncPlayer(id),
  );
  const leaving = archive()
    .leavingKeys(API.href)
    .map((key) => () => giveUp(key));
  const failures: unknown[] = [];
  for (const task of [...players, ...leaving, writeCookies])
    await task().catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
  if (!wasArriving) return;
  isArriving = false;
  // A board follows the library by itself, and a form may be half filled in.
  if (!document.querySelector("main :is([role=grid], form)")) refresh();
});

/** `latest` is the server's change that the current player should have afterwards. */
export function syncNow(latest = 0): void {
  const player = library.player();
  wanted.set(player, Math.max(latest, wanted.get(player) ?? Number.POSITIVE_INFINITY));
  syncAll();
}

export function syncAfterWrite(): void {
  waiting ??= setTimeout(syncAll, syncStatus().isShared ? SHARED_MS : ALONE_MS);
}

onNews((news) => {
  if (news.kind === "library") syncNow(news.latest);
  isArriving ||= news.kind === "restored";
  if (["everything", "restored", "linked", "removed"].includes(news.kind)) syncNow(Number.POSITIVE_INFINITY);
});
