// The script behind `./run bench`. To add a section, write a module like those in sections/ and list it here.

import { chromium } from "@playwright/test";
import { launchOptions } from "../www/tests/support/chromium.js";
import { dailies, reach, slices, solver, speed, variants } from "./sections/engine.js";
import { levels } from "./sections/levels.js";
import { importing, library } from "./sections/library.js";
import { faster, largest, stronger, threads } from "./sections/native.js";
import { memory, weight } from "./sections/page.js";
import { phone } from "./sections/phone.js";
import { proven, review, verdicts } from "./sections/review.js";
import { postgres, rooms, sqlite } from "./sections/server.js";
import { start } from "./sections/start.js";
import { sync } from "./sections/sync.js";
import { printRows } from "./table.js";

/**
 * A section has `about`, a heading; `measure(browser)`, which gives rows for `printRows`; and `slow` if it
 * should run only when named.
 */
const SECTIONS = {
  solver,
  dailies,
  speed,
  slices,
  levels,
  review,
  weight,
  start,
  phone,
  memory,
  library,
  importing,
  sync,
  sqlite,
  postgres,
  rooms,
  variants,
  reach,
  proven,
  verdicts,
  faster,
  threads,
  stronger,
  largest,
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined) {
  console.error(
    `run: there is no section '${unknown}'; the sections are ${Object.keys(SECTIONS).join(", ")}`,
  );
  process.exit(1);
}

const browser = await chromium.launch(launchOptions);
try {
  console.log(`Chromium ${browser.version()}`);
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (named.length > 0 ? !named.includes(name) : section.slow) continue;
    console.log(`\n${name}: ${section.about}`);
    printRows(await section.measure(browser));
  }
} finally {
  await browser.close();
}
