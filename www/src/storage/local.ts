// localStorage, as a driver for the engine's store. It moves text, and knows nothing of what that means.

import type { LocalDriver } from "../engine/types";
import { announce } from "./events";

/** The one queue of writes that localStorage has not taken. Both of the engine's modules work on it. */
const queue = new Map<string, string>();

/** Even looking at it throws where it is blocked. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export const localDriver: LocalDriver = {
  names: (prefix) =>
    [...Object.keys(storage() ?? {}), ...queue.keys()].filter((name) => name.startsWith(prefix)).sort(),
  get: (name) => queue.get(name) ?? storage()?.getItem(name) ?? null,
  set(name, text) {
    try {
      localStorage.setItem(name, text);
      announce("write");
      return true;
    } catch {
      return false;
    }
  },
  enqueue: (name, text) => queue.set(name, text),
  remove: (name) => queue.delete(name) || storage()?.removeItem(name),
};

export const storesNothing = (): boolean => localDriver.names("").length === 0;

/** Takes every write, and keeps none. */
export const scratchDriver: LocalDriver = {
  names: () => [],
  get: () => null,
  set: () => true,
  enqueue() {},
  remove() {},
};
