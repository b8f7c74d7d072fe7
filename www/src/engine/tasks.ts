const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
port1.onmessage = () => waiting.shift()?.();

/** Resolves in a task of its own, which lets taps, frames and messages in. Unlike a timer, it is never throttled. */
export function nextTask(): Promise<void> {
  port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

export const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
