import { nextTask } from "../engine/tasks";

const target = new EventTarget();
let changes = 0;

/** Tells the screen that what is kept, or the trouble with keeping it, has changed behind its back. */
export function announceChange(): void {
  changes++;
  for (const phase of ["beforechange", "change"]) target.dispatchEvent(new Event(phase));
}

let isAnnouncing = false;

/** The same, in the next task. Several changes in a row make one announcement. */
export async function announceSoon(): Promise<void> {
  if (isAnnouncing) return;
  isAnnouncing = true;
  await nextTask();
  isAnnouncing = false;
  announceChange();
}

/** For one who reads now and listens only later. The function that it gives repeats any announcement made meanwhile. */
export function noteChanges(): () => void {
  const before = changes;
  return () => {
    if (changes !== before) announceSoon();
  };
}

export function onChange(listener: () => void, signal: AbortSignal): void {
  target.addEventListener("change", listener, { signal });
}

/** For what the screens read when they hear of a change. */
export function beforeChange(listener: () => void): void {
  target.addEventListener("beforechange", listener);
}

/** This tab has stored something, shown a game's result, or begun something online. None changes what is on its screen. */
type Activity = "write" | "result" | "online";

export function announce(activity: Activity): void {
  target.dispatchEvent(new Event(activity));
}

export function onActivity(activity: Activity, listener: () => void): void {
  target.addEventListener(activity, listener);
}
