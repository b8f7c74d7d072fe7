// The page and the latest release's, as a cheap phone meets them.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { seedEntropy } from "../www/tests/support/fixtures.js";
import { startHost } from "../www/tests/support/host.js";
import { checkout, RELEASE } from "./engines.js";

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  serviceWorkers: "block",
  locale: "en-GB",
};

export async function onPhone(browser, use, options = {}) {
  const host = await startHost();
  const page = await browser.newPage({ ...PHONE, baseURL: host.url, ...options });
  await page.addInitScript(seedEntropy, 1);
  try {
    return await use(page, host);
  } finally {
    await page.close();
    host.close();
  }
}

export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/** The folder in which the latest release is built. */
export function builtRelease() {
  const folder = resolve(checkout(RELEASE));
  if (!existsSync(`${folder}/dist`)) execFileSync("./run", ["build"], { cwd: folder, stdio: "inherit" });
  return folder;
}

/** From now on the optimised server is the one that is started, unless `SERVER_PROGRAM` names another. */
export function buildServer() {
  if (process.env.SERVER_PROGRAM) return;
  execFileSync("cargo", ["build", "--locked", "--release", "--package", "jintori-server"], {
    stdio: "inherit",
  });
  process.env.SERVER_PROGRAM = "target/release/jintori-server";
}
