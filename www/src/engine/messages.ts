import type { Report, ReviewPart, Task } from "../../wasm/analysis";
import type { Question } from "./types";

export type { Report, Task };

export type Request =
  | { kind: "choose"; id: number; question: Question; playModule: WebAssembly.Module }
  | { kind: "analyse"; id: number; task: Task }
  | { kind: "review"; id: number; part: ReviewPart; channel: string }
  | { kind: "cancel"; id: number };

export type Reply =
  | { kind: "alive" }
  | { kind: "report"; id: number; report: Report }
  | { kind: "done"; id: number }
  | { kind: "failed"; id: number; reason: string };

/** A task and its reports share a name: `{ move: … }` is answered by `{ move: … }`. */
export type TaskName = Task extends infer One ? (One extends object ? keyof One : never) : never;
export type Input<Name extends TaskName> = Extract<Task, Record<Name, unknown>>[Name];
export type Output<Name extends TaskName> = Extract<Report, Record<Name, unknown>>[Name];
