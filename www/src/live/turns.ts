// Whose turn it is, while the page is closed: Web Push, and the count on the installed app's icon.

import { liveTable } from "../engine/setup";
import type { PushKey } from "../engine/types";
import { keepTurns } from "../offline/turns";
import { API, call } from "../server/api";
import { openAsPlayer } from "../server/keys";
import { troubleWith } from "../sharing/trouble";
import { archive } from "../storage/archive";
import { library } from "../storage/library";
import { localDriver } from "../storage/local";
import { later, locale } from "../text";
import { toast } from "../ui/toast";

/** No icon shows a greater count. */
const MOST = 99;

/** It is set for a player who has asked to be told on this device. */
const wish = (player = library.player()): string => `jintori-push ${player} ${API}`;
const renewed = new Set<string>();

/** Safari on an iPhone has push only in an installed app. */
export const hasPush = (): boolean => "PushManager" in window && !!navigator.serviceWorker?.controller;
export const isTold = (): boolean =>
  hasPush() && Notification.permission === "granted" && localDriver.get(wish()) !== null;
export const canOfferPush = (): boolean => hasPush() && Notification.permission !== "denied" && !isTold();

async function subscribe(player: string): Promise<void> {
  const [{ pushManager }, { key }] = await Promise.all([
    navigator.serviceWorker.ready,
    call<PushKey>("push/key"),
  ]);
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(options).catch(async (error: unknown) => {
    // A browser has one subscription for a site, and the server may have a new key.
    if (!(await (await pushManager.getSubscription())?.unsubscribe())) throw error;
    return pushManager.subscribe(options);
  });
  await openAsPlayer("me/push", { method: "PUT", body: subscription.toJSON() }, player);
  renewed.add(player);
}

/** Call it straight from a tap, as it asks for permission. */
export async function setTold(isOn: boolean): Promise<void> {
  const [words, player] = [later.turns, library.player()];
  try {
    if (isOn && (await Notification.requestPermission()) !== "granted") return toast(words.denied);
    await (isOn ? subscribe(player) : openAsPlayer("me/push", { method: "DELETE" }, player));
  } catch (error) {
    return toast(
      error instanceof DOMException
        ? words.failed
        : troubleWith(error, { invalidSubscription: words.failed }),
    );
  }
  if (isOn) localDriver.set(wish(player), "");
  else localDriver.remove(wish(player));
  toast(isOn ? words.on : words.off);
  await countTurns();
}

/** It also renews the subscription once in each visit, since a browser may replace it at any time. */
export async function countTurns(): Promise<void> {
  const games = await archive().list({ over: false, category: "link", result: null }, MOST);
  const waiting = games.flatMap((game) => (game.awaitsPerson && liveTable(game.setup)?.id) || []);
  navigator.setAppBadge?.(waiting.length).catch(() => {});
  if (!isTold()) return;
  await keepTurns({ waiting, title: later.turns.yourMove, locale: locale });
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  for (const notification of shown) if (!waiting.includes(notification.tag)) notification.close();
  if (!renewed.has(library.player())) await subscribe(library.player());
}
