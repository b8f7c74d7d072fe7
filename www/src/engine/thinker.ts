// The page's side of the worker. Every promise here rejects if its signal aborts or the worker fails.

import type { Input, Output, Reply, Report, Request, Task, TaskName } from "./messages";
import { playModule } from "./play";
import type { Question, Square } from "./types";

/** A busy worker speaks every second, so one that is silent for this long has died or never loaded. */
const SILENCE_MS = 8000;

interface Waiting {
  report(report: Report): void;
  resolve(): void;
  reject(reason: unknown): void;
}

const waiting = new Map<number, Waiting>();
let worker: Worker | undefined;
let watchdog: number | undefined;
let lastId = 0;

/** Drops the worker, so that the next request starts a fresh one. */
function giveUp(reason: string): void {
  worker?.terminate();
  worker = undefined;
  for (const request of waiting.values()) request.reject(new Error(reason));
}

function resetWatchdog(): void {
  clearTimeout(watchdog);
  // A hidden page may be frozen along with its worker, which is no failure.
  if (waiting.size === 0 || document.hidden) return;
  watchdog = setTimeout(() => giveUp("the worker is silent"), SILENCE_MS);
}
document.addEventListener("visibilitychange", resetWatchdog);

export const newWorker = (): Worker =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

function startWorker(): Worker {
  const started = newWorker();
  started.onerror = (event) => {
    event.preventDefault();
    giveUp("the worker did not start");
  };
  started.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
    resetWatchdog();
    if (reply.kind === "report") waiting.get(reply.id)?.report(reply.report);
    else if (reply.kind === "done") waiting.get(reply.id)?.resolve();
    else if (reply.kind === "failed") giveUp(reply.reason);
  };
  return started;
}

export async function ask<Name extends TaskName>(
  name: Name,
  request: (id: number) => Request,
  signal: AbortSignal,
  onReport?: (output: Output<Name>) => void,
): Promise<Output<Name>> {
  signal.throwIfAborted();
  const id = ++lastId;
  let last: Output<Name> | undefined;
  const cancel = (): void => {
    worker?.postMessage({ kind: "cancel", id } satisfies Request);
    waiting.get(id)?.reject(signal.reason);
  };
  signal.addEventListener("abort", cancel);
  try {
    await new Promise<void>((resolve, reject) => {
      const report = (report: Report): void => {
        last = (report as Record<Name, unknown>)[name] as Output<Name>;
        if (!signal.aborted) onReport?.(last);
      };
      waiting.set(id, { report, resolve, reject });
      worker ??= startWorker();
      worker.postMessage(request(id));
      resetWatchdog();
    });
  } finally {
    signal.removeEventListener("abort", cancel);
    waiting.delete(id);
    resetWatchdog();
  }
  if (last === undefined) throw new Error(`the ${name} task ended without a report`);
  return last;
}

/** Runs a task of the analysis module. Each report goes to `onReport`, and the last is the result. */
export function analyse<Name extends TaskName>(
  name: Name,
  input: Input<Name>,
  signal: AbortSignal,
  onReport?: (output: Output<Name>) => void,
): Promise<Output<Name>> {
  const task = { [name]: input } as unknown as Task;
  return ask(name, (id) => ({ kind: "analyse", id, task }), signal, onReport);
}

/** The CPU's square. Only the players that search deeply need the analysis module. */
export function chooseSquare(question: Question, signal: AbortSignal): Promise<Square> {
  if (["master", "perfect", "expert"].includes(question.cpu)) return analyse("move", question, signal);
  return ask("move", (id) => ({ kind: "choose", id, question, playModule }), signal);
}
