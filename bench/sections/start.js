// How soon a visitor on a slow connection sees Home and claims a square, against the latest release.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { serveSite } from "../../www/tests/support/server.js";
import { siteFiles } from "../../www/tests/support/weight.js";
import { buildServer, builtRelease, PHONE, slowDown } from "../pages.js";
import { median } from "../table.js";

const ROUNDS = 11;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** The release's server gzipped each reply. Today's sends the copies that it finds, so these stand in for that. */
function releasedSite() {
  const site = "target/bench/released-site";
  cpSync(`${builtRelease()}/dist`, site, { recursive: true });
  for (const name of siteFiles(site).filter((name) => /\.(html|js|css|svg|wasm)$/.test(name)))
    writeFileSync(`${site}/${name}.gz`, gzipSync(readFileSync(`${site}/${name}`)));
  return site;
}

/** Runs in the page, before its scripts. Taps Play and then a square, each as soon as it has been painted. */
function hurryToFirstMove() {
  const painted = async (find) => {
    while (!find())
      await new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(document, { subtree: true, childList: true, attributes: true });
      });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now();
  };
  const play = () =>
    [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Play");
  const legal = () => document.querySelector('[role=gridcell][aria-label*=", legal"]');
  window.times = (async () => {
    const home = await painted(play);
    play().click();
    await painted(legal);
    const cell = legal();
    cell.click();
    return [home, await painted(() => cell.ariaLabel.includes("Blue"))];
  })();
}

/** Milliseconds to Home and to the first square, in a new tab. */
async function visit(context, url) {
  const page = await context.newPage();
  await page.addInitScript(hurryToFirstMove);
  const devtools = await slowDown(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => times);
}

/** Leaves a game under way, and the site stored by its service worker. */
async function becomePlayer(context, url) {
  const page = await context.newPage();
  await page.addInitScript(hurryToFirstMove);
  await page.goto(url);
  await page.evaluate(() => Promise.all([times, navigator.serviceWorker.ready]).then(() => {}));
  await page.close();
}

async function timeVisitor(browser, { url }, isReturning) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: isReturning ? "allow" : "block" });
  try {
    if (isReturning) await becomePlayer(context, url);
    return await visit(context, url);
  } finally {
    await context.close();
  }
}

/** `limits` are those of the ratios, for Home and for the first square. */
async function compare(browser, servers, isReturning, limits = []) {
  const visits = [[], []];
  // In turn, so that whatever else the machine does falls on both.
  for (let round = 0; round < 2 * ROUNDS; round++)
    visits[round % 2].push(await timeVisitor(browser, servers[round % 2], isReturning));
  return ["Home", "first square"].flatMap((step, index) => {
    const [now, then] = visits.map((times) => median(times.map((time) => time[index])));
    return [
      { name: `${isReturning ? "returning" : "new"} visitor: ${step}`, unit: "ms", chromium: now },
      { name: "  in the release", unit: "ms", chromium: then },
      { name: "  against the release", unit: "×", chromium: now / then, under: limits[index] },
    ];
  });
}

export const start = {
  about: "a visit at 1.6 Mbit/s, with 150 ms of latency and the CPU slowed 4×, against the latest release",
  async measure(browser) {
    buildServer();
    const servers = [await serveSite("dist"), await serveSite(releasedSite())];
    try {
      return [
        ...(await compare(browser, servers, false, [0.6, 1])),
        ...(await compare(browser, servers, true)),
      ];
    } finally {
      for (const server of servers) await server.close();
    }
  },
};
