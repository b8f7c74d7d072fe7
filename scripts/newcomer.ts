// Asks the engine, while the site is built, for what Home shows a newcomer. Home then need not wait for it to arrive.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Plugin } from "vite";
import { DEMO } from "../www/src/board/demo-game.ts";

const ID = "virtual:newcomer";

async function answers(): Promise<typeof import("virtual:newcomer").default> {
  const engine: typeof import("../www/wasm/play") = await import(pathToFileURL("www/wasm/play.js").href);
  engine.initSync({ module: readFileSync("www/wasm/play_bg.wasm") });
  const library = new engine.Library({
    names: () => [],
    get: () => null,
    set: () => true,
    enqueue() {},
    remove() {},
  });
  return {
    settings: library.settings(),
    choices: library.choices(),
    demo: engine.boardOf(DEMO.record, DEMO.first),
  };
}

export const newcomer = (): Plugin => ({
  name: "newcomer",
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load: async (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(await answers())}` : undefined),
});
