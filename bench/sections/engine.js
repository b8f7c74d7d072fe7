// The sections of `jintori bench`, run natively and in Chromium.

import { execFileSync } from "node:child_process";
import { SCALAR, SIMD, withModule } from "../modules.js";

const ROUNDS = 5;

function natively(section) {
  return JSON.parse(execFileSync("target/release/jintori", ["bench", "--json", section]));
}

async function onPage(page, section) {
  return JSON.parse(await page.evaluate((section) => globalThis.engine.measure(section), section));
}

/** `targets` gives a row's target by the row's name. */
async function sideBySide(page, section, targets = {}) {
  const native = natively(section);
  return (await onPage(page, section)).map(({ name, value, unit }, index) => ({
    name,
    unit,
    native: native[index].value,
    chromium: value,
    ...targets[name],
  }));
}

function both(section, about, targets) {
  return {
    about,
    measure: (browser) => withModule(browser, SIMD, (page) => sideBySide(page, section, targets)),
  };
}

export const solver = both("solver", "the solver against plain alpha-beta");

export const dailies = both("dailies", "a year's Standard dailies, solved from the first move", {
  "7×7 median": { under: 300 },
  "7×7 worst": { under: 5000 },
  "9×9 95th percentile": { under: 2000 },
});

export const variants = {
  ...both("variants", "a year's dailies under the other rules, solved from the first move within 2 s", {
    "9×9 double": { atLeast: 95 },
    "7×7 diagonal": { atLeast: 95 },
  }),
  slow: true,
};

export const reach = { ...both("reach", "the most contested squares solved in 10 s"), slow: true };

export const slices = {
  about: "long thinking, in the page's slices",
  measure: (browser) =>
    withModule(browser, SIMD, async (page) => {
      const targets = {
        "Master's longest slice": { under: 100 },
        "the solver's longest slice": { under: 100 },
      };
      const rows = await sideBySide(page, "slices", targets);
      // WebAssembly memory never shrinks, so its size now is its peak.
      const bytes = await page.evaluate(() => globalThis.memory.buffer.byteLength);
      return [...rows, { name: "peak memory", unit: "MB", chromium: bytes / 1e6, under: 128 }];
    }),
};

/** The builds take turns, and each keeps its best round, so that a busy moment favours none of them. */
async function rates(simdPage, scalarPage) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    rounds.push([natively("speed"), await onPage(simdPage, "speed"), await onPage(scalarPage, "speed")]);
  }
  return rounds[0][0].flatMap(({ name, unit }, index) => {
    const best = (build) => Math.max(...rounds.map((round) => round[build][index].value));
    const [native, simd, scalar] = [0, 1, 2].map(best);
    return [
      { name, unit, native, chromium: simd },
      { name: `${name} without simd128`, unit, chromium: scalar },
      { name: `${name}, share of native`, unit: "%", chromium: (100 * simd) / native, atLeast: 70 },
      { name: `${name}, gain from simd128`, unit: "×", chromium: simd / scalar, atLeast: 1.5 },
    ];
  });
}

export const speed = {
  about: "nodes a second",
  measure: (browser) =>
    withModule(browser, SIMD, (simd) => withModule(browser, SCALAR, (scalar) => rates(simd, scalar))),
};
