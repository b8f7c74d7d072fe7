// Browsers compile a wasm function when it is first run, which makes the archive's first use a slow phone's longest task.
// Threads share what has been compiled, so a worker runs the same code beforehand.

import { deferredModule } from "../engine/load-deferred";
import { loadedArchive } from "./library";
import { localDriver } from "./local";

export interface Rehearsal {
  module: WebAssembly.Module;
  /** A copy of what local storage holds. */
  stored: Map<string, string | null>;
}

let hasRehearsed = false;

/** Needs the deferred module. If it fails, the archive's first use is only slower. */
export function rehearseArchive(): void {
  if (hasRehearsed || loadedArchive) return;
  hasRehearsed = true;
  const stored = new Map(localDriver.names("").map((name) => [name, localDriver.get(name)]));
  const worker = new Worker(new URL("./understudy.ts", import.meta.url), { type: "module" });
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage({ module: deferredModule, stored } satisfies Rehearsal);
}
