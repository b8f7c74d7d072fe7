const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
port1.onmessage = () => waiting.shift()?.();

/** Resolves in a task of its own, which lets taps, frames and messages in. Unlike a timer, it is never throttled. */
export function nextTask(): Promise<void> {
  port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

export const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Long enough for a new screen to be painted, and for a tap that was waiting for it to be carried out. */
const SETTLE_MS = 250;
const LONGEST_WAIT_MS = 1000;

/** Resolves once the page has had a moment, and has nothing else to do. Safari can't tell the latter. */
export async function lull(): Promise<void> {
  await wait(SETTLE_MS);
  if ("requestIdleCallback" in globalThis)
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: LONGEST_WAIT_MS }));
}
