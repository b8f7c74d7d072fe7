// What the page weighs, and whether it leaks.

import { skipPauses } from "../../www/tests/support/fixtures.js";
import { startAgainstCpu } from "../../www/tests/support/play.js";
import { firstLoadBytes, siteBytes } from "../../www/tests/support/weight.js";
import { onPhone } from "../pages.js";

export const weight = {
  about: "gzipped bytes that a new visitor fetches",
  async measure(browser) {
    const first = async (language, locale) => {
      const bytes = await onPhone(browser, firstLoadBytes, { locale });
      return { name: `up to the first reply, ${language}`, unit: "KB", chromium: bytes / 1000, under: 180 };
    };
    const whole = { name: "the whole site", unit: "KB", chromium: siteBytes("dist") / 1000 };
    return [await first("English", "en-GB"), await first("Japanese", "ja-JP"), whole];
  },
};

/** Runs in the page, to keep hold of the engine's memory. */
function noteWasmMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    window.wasmMemory = instance.exports.memory;
    return instance;
  };
}

/** Runs in the page. */
async function playGames(count) {
  for (let played = 0; played < count; await new Promise(requestAnimationFrame)) {
    const again = [...document.querySelectorAll(".result button")].find(
      ({ textContent }) => textContent === "Play again",
    );
    if (again) played++;
    (again ?? [...document.querySelectorAll(".legal")][0])?.click();
  }
}

export const memory = {
  about: "what the page holds after 20 games, and after 100 more",
  measure: (browser) =>
    onPhone(browser, async (page) => {
      await page.addInitScript(skipPauses);
      await page.addInitScript(noteWasmMemory);
      await startAgainstCpu(page, "Normal");
      const devtools = await page.context().newCDPSession(page);
      const after = async (games) => {
        await page.evaluate(playGames, games);
        await page.waitForTimeout(1000);
        for (let round = 0; round < 2; round++) await devtools.send("HeapProfiler.collectGarbage");
        const { usedSize } = await devtools.send("Runtime.getHeapUsage");
        const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
        const wasm = await page.evaluate(() => wasmMemory.buffer.byteLength);
        return [
          ["script heap", "MB", usedSize / 1e6],
          ["wasm memory", "MB", wasm / 1e6],
          ["DOM nodes", "", nodes],
          ["listeners", "", jsEventListeners],
        ];
      };
      const [early, late] = [await after(20), await after(100)];
      return early.flatMap(([name, unit, before], index) => [
        { name: `${name}, after 20`, unit, chromium: before },
        { name: `${name}, after 120`, unit, chromium: late[index][2] },
      ]);
    }),
};
