// A review on all the cores that the device has.

import type { Depth, ReviewReport } from "../../wasm/analysis";
import type { Request } from "./messages";
import { ask, newWorker } from "./thinker";
import type { Record } from "./types";

/** Small games are proven before helpers could start. */
const HELP_AFTER_MS = 250;

/** One review at a time has helpers, which bounds the page's memory. */
let isHelped = false;

/** An even number works best, and memory allows four. */
function workersFor(record: Record): number {
  const cores = isHelped || !record.startsWith("jintori") ? 1 : navigator.hardwareConcurrency;
  return [4, 2].find((workers) => workers <= cores) ?? 1;
}

export async function runReview(
  record: Record,
  depth: Depth,
  signal: AbortSignal,
  onReport?: (report: ReviewReport) => void,
): Promise<ReviewReport> {
  const [workers, channel] = [workersFor(record), `review ${Math.random()}`];
  const request = (id: number, worker = 0): Request => ({
    kind: "review",
    id,
    part: { record, depth, share: { worker, workers } },
    channel,
  });
  const helpers: Worker[] = [];
  const timer = setTimeout(() => {
    for (let worker = 1; worker < workers; worker++) {
      const helper = newWorker();
      // The review finishes without it.
      helper.onerror = (event) => event.preventDefault();
      helper.postMessage(request(0, worker));
      helpers.push(helper);
    }
  }, HELP_AFTER_MS);
  isHelped ||= workers > 1;
  try {
    return await ask("review", request, signal, onReport);
  } finally {
    clearTimeout(timer);
    for (const helper of helpers) helper.terminate();
    isHelped &&= workers === 1;
  }
}
