import init, { Device } from "../../wasm/game";
import moduleUrl from "../../wasm/game_bg.wasm?url";

export { boardOf, today } from "../../wasm/game";

/** What this browser remembers, and the game that this tab has open. */
export let device: Device;

/** Compiled once, and handed to the worker. */
export let gameModule: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  // Streaming compilation would need a media type that not every static host sends.
  gameModule = await WebAssembly.compile(await (await fetch(moduleUrl)).arrayBuffer());
  await init({ module_or_path: gameModule });
  device = new Device();
}
