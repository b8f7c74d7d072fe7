import type { Findings, Job, ReviewJob } from "../../wasm/analysis";
import analysisUrl from "../../wasm/analysis_bg.wasm?url";
import initPlay, { chooseSquare } from "../../wasm/play";
import type { Reply, Request } from "./messages";
import { nextTask } from "./tasks";

const HEARTBEAT_MS = 1000;

/** The requests that the page still waits for. */
const wanted = new Set<number>();
let analysis: ReturnType<typeof loadAnalysis> | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

async function loadAnalysis(): Promise<typeof import("../../wasm/analysis")> {
  const [bindings, file] = await Promise.all([import("../../wasm/analysis"), fetch(analysisUrl)]);
  await bindings.default({ module_or_path: await file.arrayBuffer() });
  return bindings;
}

/** A running search can't be signalled, so it goes in short slices and looks for a cancellation between them. */
async function run(id: number, job: Job | ReviewJob, afterStep?: () => void): Promise<void> {
  while (wanted.has(id)) {
    const { report, done } = job.step();
    afterStep?.();
    if (report) reply({ kind: "report", id, report });
    if (done) return;
    await nextTask();
  }
}

async function analyse(request: Request & { kind: "analyse" | "review" }): Promise<void> {
  analysis ??= loadAnalysis();
  const { Job, ReviewJob } = await analysis;
  if (request.kind === "analyse") {
    const job = new Job(request.task);
    return run(request.id, job).finally(() => job.free());
  }
  // The workers of one review talk to each other directly.
  const [job, others] = [new ReviewJob(request.part), new BroadcastChannel(request.channel)];
  others.onmessage = ({ data }: MessageEvent<Findings>) => job.hear(data);
  const tell = (): void => {
    const news = job.news();
    if (news) others.postMessage(news);
  };
  return run(request.id, job, tell).finally(() => {
    others.close();
    job.free();
  });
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
    if (request.kind !== "choose") {
      await analyse(request);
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
