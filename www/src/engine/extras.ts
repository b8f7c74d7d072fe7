// The module for links, results, exercises and backups. Importing this file fetches it.

import init from "../../wasm/extras";
import moduleUrl from "../../wasm/extras_bg.wasm?url";

await init({ module_or_path: await (await fetch(moduleUrl)).arrayBuffer() });

export * from "../../wasm/extras";
