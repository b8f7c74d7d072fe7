// Draws the app's icons, its link-preview card and the README's pictures, from the built site.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../www/tests/support/chromium.js";
import { startHost } from "../www/tests/support/host.js";
import { playFrom } from "../www/tests/support/play.js";

const GAME = `jintori standard #.....#.R/..#....../........./.......#./#.......#/.#......./........./......#../B.#.....# B 1
a2 h9 b2 h8 c2 g8 c3 g7 d3 g6 d4 f7 d5 e7 e3 g5 d6 d7 c6 c7`;

const host = await startHost();
const browser = await chromium.launch(launchOptions);
const newPage = (width, height, options) =>
  browser.newPage({
    baseURL: host.url,
    viewport: { width, height },
    serviceWorkers: "block",
    bypassCSP: true,
    ...options,
  });

async function icon(side) {
  const page = await newPage(side, side);
  // Launchers crop to a circle, so the drawing keeps to the middle of a full square of wood.
  const drawing = readFileSync("www/public/icon.svg", "utf8");
  await page.setContent(`<body style="margin:0;padding:13%;background:#e9c990">${drawing}</body>`);
  await page.screenshot({ path: `www/public/icon-${side}.png` });
}

async function card() {
  const page = await newPage(800, 420, { deviceScaleFactor: 0.75, reducedMotion: "reduce" });
  await page.goto("./");
  await page.addStyleTag({
    content: `
      .ways, header button { display: none !important }
      .home { grid-template: "hero top" 420px / 398px 320px; align-items: center }
      .wordmark { font-size: 58px }`,
  });
  await page.waitForTimeout(500);
  await page.screenshot({ path: "www/public/card.jpg", quality: 62 });
}

async function screenshot() {
  const page = await newPage(1280, 720, { deviceScaleFactor: 1.25 });
  await playFrom(page, GAME, [null, "hard"]);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(500);
  await page.screenshot({ path: "docs/screenshot.jpg", quality: 85 });
}

async function phones(walks, looks) {
  execFileSync(process.execPath, ["scripts/screens.js", "--sizes", "phone", ...walks]);
  const page = await newPage(1680, 740);
  const screens = Object.entries(looks).map(([name, look]) => {
    const picture = readFileSync(`target/screens/en/${name}-phone-${look}.png`, "base64");
    return `<img src="data:image/png;base64,${picture}">`;
  });
  await page.setContent(`<style>
    body { margin: 0; height: 100vh; display: flex; justify-content: space-evenly; align-items: center; background: #e9c990 }
    img { border: 8px solid #2b2420; border-radius: 26px; box-shadow: 0 12px 28px #0005 }
  </style>${screens.join("")}`);
  await page.screenshot({ path: "docs/phones.jpg", quality: 85 });
}

await Promise.all([icon(192), icon(512), card(), screenshot()]);
await phones(["newcomer", "journey", "review"], {
  first: "light",
  journey: "dark",
  why: "light",
  stars: "dark",
});
await browser.close();
host.close();
