// A newcomer sees Home before the engine has come. Whatever needs the engine or the library waits here.

import { nextTask } from "../engine/tasks";

export let isOpen = false;
let announce: () => void;

/** It stays pending if the engine can't be had, as the page then says so in place of any screen. */
export const opened = new Promise<void>((resolve) => {
  announce = resolve;
});

export function noteOpened(): void {
  isOpen = true;
  announce();
}

/** Runs `task` now if it can be, and otherwise as soon as it can, unless `signal` has aborted by then. */
export function onceOpen(task: () => void, signal: AbortSignal): void {
  if (isOpen) task();
  // A tap that has been waiting goes first, and may leave the screen.
  else opened.then(nextTask).then(() => signal.aborted || task());
}
