// The worker of `rehearsal.ts`. It does what the archive does at a game's end, on stores that keep nothing.

import init, { Archive } from "../../wasm/deferred";
import type { Driver, LocalDriver } from "../engine/types";
import type { Rehearsal } from "./rehearsal";

const readOnly = (stored: Rehearsal["stored"]): LocalDriver => ({
  names: (prefix) => [...stored.keys()].filter((name) => name.startsWith(prefix)),
  get: (name) => stored.get(name) ?? null,
  set: () => true,
  enqueue() {},
  remove() {},
});

const none = async (): Promise<never[]> => [];

const emptyDatabase: Driver = {
  get: none,
  rows: none,
  lastTags: none,
  keysTagged: none,
  countTags: async () => 0,
  begin: async () => ({ rows: [], commit: none }),
  erase: none,
};

self.onmessage = async ({ data: { module, stored } }: MessageEvent<Rehearsal>) => {
  try {
    await init({ module_or_path: module });
    const archive = new Archive(readOnly(stored), emptyDatabase, () => {});
    await Promise.allSettled([archive.flush(), archive.nextStep(), archive.safekeepingStep(false)]);
  } finally {
    self.close();
  }
};
