const target = new EventTarget();

/** Tells the screen that what is kept, or the trouble with keeping it, has changed behind its back. */
export function announceChange(): void {
  target.dispatchEvent(new Event("change"));
}

export function onChange(listener: () => void, signal: AbortSignal): void {
  target.addEventListener("change", listener, { signal });
}

addEventListener("storage", announceChange);
