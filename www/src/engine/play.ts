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

export async function loadEngine(): Promise<void> {
  // Streaming compilation would need a media type that not every static host sends.
  playModule = await WebAssembly.compile(await (await fetch(moduleUrl)).arrayBuffer());
  await init({ module_or_path: playModule });
  library = new Library();
}
