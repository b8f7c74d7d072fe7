import initAnalysis, { Job } from "../../wasm/analysis";
import analysisUrl from "../../wasm/analysis_bg.wasm?url";
import initPlay, { chooseSquare } from "../../wasm/play";
import type { Reply, Request, Task } from "./messages";

const HEARTBEAT_MS = 1000;

/** The requests that the page still waits for. */
const wanted = new Set<number>();
let analysisLoaded: Promise<unknown> | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

/** Lets messages in. Unlike a timer, a channel is never throttled. */
function yieldToMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** A running search can't be signalled, so it goes in short slices and looks for a cancellation between them. */
async function analyse(id: number, task: Task): Promise<void> {
  analysisLoaded ??= fetch(analysisUrl).then(async (file) =>
    initAnalysis({ module_or_path: await file.arrayBuffer() }),
  );
  await analysisLoaded;
  if (!wanted.has(id)) return;
  const job = new Job(task);
  try {
    while (wanted.has(id)) {
      const { report, done } = job.step();
      if (report) reply({ kind: "report", id, report });
      if (done) return;
      await yieldToMessages();
    }
  } finally {
    job.free();
  }
}

self.onmessage = async ({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  if (request.kind === "cancel") {
    wanted.delete(id);
    return;
  }
  wanted.add(id);
  const heartbeat = setInterval(() => reply({ kind: "alive" }), HEARTBEAT_MS);
  try {
    if (request.kind === "analyse") {
      await analyse(id, request.task);
    } else {
      await initPlay({ module_or_path: request.playModule });
      reply({ kind: "report", id, report: { move: chooseSquare(request.question) } });
    }
    reply({ kind: "done", id });
  } catch (error) {
    reply({ kind: "failed", id, reason: String(error) });
  } finally {
    clearInterval(heartbeat);
    wanted.delete(id);
  }
};
