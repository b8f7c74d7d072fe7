// The module that every visit needs: the rules, the quick levels and the library.

import init, { Library } from "../../wasm/play";
import moduleUrl from "../../wasm/play_bg.wasm?url";

export {
  boardOf,
  dailyGame,
  dayNumber,
  dayStatus,
  faultIn,
  isArchived,
  limits,
  mergeRow,
  movesOf,
  recordLimit,
  summaries,
  today,
  warmUp,
} from "../../wasm/play";

/** What this browser has in local storage, and the game that this tab has open. */
export let library: Library;

/** Compiled once, and handed to the worker. */
export let playModule: WebAssembly.Module;

/** Whether the browser can run the analysis module. */
export let hasSimd = true;

/** A module with nothing in it but the type of a function that gives a vector. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

export async function loadEngine(): Promise<void> {
  hasSimd = WebAssembly.validate(new Uint8Array(SIMD_PROBE));
  // Streaming compilation would need a media type that not every static host sends.
  playModule = await WebAssembly.compile(await (await fetch(moduleUrl)).arrayBuffer());
  await init({ module_or_path: playModule });
  library = new Library();
}
