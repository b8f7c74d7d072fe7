// Walks through the screens, draws each into target/screens/, and tells of any text that does not fit.

import { mkdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../www/tests/support/chromium.js";
import { inPseudoLanguage, misfits, setTextSize } from "../www/tests/support/fit.js";
import { seedEntropy, skipPauses } from "../www/tests/support/fixtures.js";
import { startHost } from "../www/tests/support/host.js";
import { idle } from "../www/tests/support/page.js";
import { startServer } from "../www/tests/support/server.js";
import { guideTo } from "../www/tests/support/tour/guide.js";
import { LOCAL_WALKS, TODAY } from "../www/tests/support/tour/local.js";
import { ONLINE_WALKS } from "../www/tests/support/tour/online.js";

const SIZES = {
  narrow: { width: 320, height: 568 },
  phone: { width: 360, height: 640 },
  desktop: { width: 1280, height: 720 },
  projector: { width: 1920, height: 1080 },
};
const WALKS = { ...LOCAL_WALKS, ...ONLINE_WALKS };

const { values: options, positionals: named } = parseArgs({
  allowPositionals: true,
  options: {
    language: { type: "string", default: "en" },
    sizes: { type: "string", default: "phone,desktop" },
    themes: { type: "string", default: "light,dark" },
    text: { type: "string", default: "100" },
    whole: { type: "boolean", default: false },
  },
});
const [sizes, themes] = [options.sizes.split(","), options.themes.split(",")];
for (const [what, names, known] of [
  ["walk", named, Object.keys(WALKS)],
  ["size", sizes, Object.keys(SIZES)],
  ["theme", themes, ["light", "dark"]],
]) {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`there is no ${what} '${unknown}'; the ${what}s are ${known.join(", ")}`);
}
const [pseudo, textSize] = [options.language === "pseudo", Number(options.text)];
const language = pseudo ? "en" : options.language;
const folder = `target/screens/${options.language}`;

async function draw(page, name) {
  await page.mouse.move(0, 0);
  await setTextSize(page, textSize);
  const fullPage = options.whole && (await page.locator("dialog").count()) === 0;
  for (const size of sizes) {
    await page.setViewportSize(SIZES[size]);
    await idle(page);
    await page.evaluate(() => document.fonts.ready);
    for (const fault of await misfits(page, { pseudo, language, wholeWords: !pseudo && textSize === 100 }))
      console.log(`${name}-${size}: ${fault}`);
    for (const colorScheme of themes) {
      await page.emulateMedia({ colorScheme });
      const shoot = async () => {
        await page.waitForTimeout(120);
        await page.screenshot({ path: `${folder}/${name}-${size}-${colorScheme}.png`, fullPage });
      };
      await (pseudo ? inPseudoLanguage(page, shoot) : shoot());
    }
  }
  await setTextSize(page, 100);
  await page.setViewportSize(SIZES.phone);
}

mkdirSync(folder, { recursive: true });
const [host, server, browser] = [
  await startHost(),
  await startServer(),
  await chromium.launch(launchOptions),
];
for (const walk of named.length > 0 ? named : Object.keys(WALKS)) {
  const [isOnline, devices] = [Object.hasOwn(ONLINE_WALKS, walk), []];
  // Each walk's devices draw the same keys.
  if (isOnline) await server.kill().then(() => server.start(walk));
  const device = async () => {
    const page = await browser.newPage({
      baseURL: isOnline ? server.url : host.url,
      viewport: SIZES.phone,
      locale: "en-GB",
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await page.addInitScript(seedEntropy, devices.push(page));
    await page.addInitScript(skipPauses);
    // The server knows the real date.
    if (!isOnline) await page.clock.setFixedTime(TODAY);
    return page;
  };
  const page = await device();
  try {
    await WALKS[walk](await guideTo(page, { language, device, onScreen: (name) => draw(page, name) }));
  } catch (error) {
    console.error(`The walk '${walk}' stopped: ${error.stack}`);
    await page.screenshot({ path: `${folder}/stopped-${walk}.png` });
    process.exitCode = 1;
  }
  for (const each of devices) await each.close();
}
await browser.close();
host.close();
await server.close();
console.log(`The pictures are in ${folder}/`);
