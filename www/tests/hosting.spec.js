import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { boardNames, button, goHome, owned, playSome, press, startAgainstCpu } from "./support/play.js";
import { firstLoadBytes, siteBytes } from "./support/weight.js";

test("the page asks only for its own files, and its policy allows no others", async ({ page, host }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await startAgainstCpu(page, "Master");
  await playSome(page, 1);
  expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'self';");
  expect(policy).not.toMatch(/unsafe-inline|'unsafe-eval|https?:|data:|\*/);
});

for (const locale of ["en-GB", "ja-JP"]) {
  test(`the first moves need at most 150 KB gzipped in ${locale}`, async ({ otherDevice, host }) => {
    expect(
      await firstLoadBytes(await otherDevice({ locale, serviceWorkers: "block" }), host),
    ).toBeLessThanOrEqual(150_000);
  });
}

test("the whole site is at most 700 KB gzipped", () => {
  expect(siteBytes("dist")).toBeLessThanOrEqual(700_000);
});

test("a missing wasm file gets a message in words, and a retry", async ({ page, host }) => {
  host.intercept = (path, response) => path.endsWith(".wasm") && response.writeHead(404).end();
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("engine could not be loaded");
  host.intercept = undefined;
  await press(page, "Try again");
  await expect(button(page, "Play")).toBeVisible();
});

test("a browser without WebAssembly gets a message in words", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("can’t run WebAssembly");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  async function visitOnce(page) {
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  /** A real second build of the site, in which every script has changed. */
  function buildNextRelease(folder) {
    const env = { ...process.env, SITE_URL: "https://next.example/" };
    execFileSync("npx", ["vite", "build", "--outDir", folder, "--minify", "false", "--logLevel", "error"], {
      env,
    });
    return folder;
  }
  const isNextRelease = (page) => page.locator('meta[content^="https://next.example/"]').count();
  const lookForUpdate = (page) =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
      return installing?.state;
    });

  test("the page can be installed", async ({ page, context }) => {
    await visitOnce(page);
    const devtools = await context.newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const manifest = JSON.parse(data);
    expect(manifest).toMatchObject({ display: "standalone", start_url: "./", scope: "./" });
    for (const { src, sizes } of manifest.icons) {
      const png = readFileSync(`dist/${src}`);
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  });

  test("after one visit, everything works with no network", async ({ page, context, host }) => {
    await visitOnce(page);
    host.close();
    const offline = await context.newPage();
    await offline.goto("./?from=a-friend");
    await expect(button(offline, "Play")).toBeVisible();
    const assets = readdirSync("dist/assets").map((name) => `assets/${name}`);
    const served = await offline.evaluate(
      (files) => Promise.all(files.map(async (file) => (await fetch(file)).ok)),
      assets,
    );
    expect(served).not.toContain(false);

    await startAgainstCpu(offline, "Master", "None");
    await playSome(offline, 1);
    expect(await owned(offline, "Red")).toBe(2);
    await press(offline, "Back");
    await press(offline, "Territories");
    await press(offline, "Start game");
    await playSome(offline, 1);
    expect(await owned(offline, "Green")).toBe(1);
  });

  test("another site's caches stay, and a wiped cache gives way to the network", async ({ page, host }, {
    outputDir,
  }) => {
    const other = `workbox-precache-v2-${host.url}other-site/`;
    await page.goto("./icon.svg");
    await page.evaluate((name) => caches.open(name), other);
    await visitOnce(page);
    expect(await page.evaluate(() => caches.keys())).toContain(other);

    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    host.root = buildNextRelease(outputDir);
    await goHome(page);
    expect(await isNextRelease(page)).toBe(1);
  });

  test(
    "a new release is taken whole or not at all, and only when asked for",
    { tag: "@long" },
    async ({ page, host }, { outputDir }) => {
      await visitOnce(page);
      await startAgainstCpu(page, "11×11");
      await playSome(page, 1);
      host.root = buildNextRelease(outputDir);

      host.intercept = (path, response) =>
        /first-.*\.js$/.test(path) && response.end(readFileSync(`${host.root}/${path}`).subarray(0, 2000));
      expect(await lookForUpdate(page)).toBe("redundant");
      await expect(button(page, "Update")).toHaveCount(0);
      await goHome(page);
      await press(page, "Continue");
      expect(await isNextRelease(page)).toBe(0);

      host.intercept = undefined;
      await lookForUpdate(page);
      await expect(button(page, "Update")).toBeVisible();
      await playSome(page, 1);
      const board = await boardNames(page);
      expect(await isNextRelease(page)).toBe(0);

      await press(page, "Update");
      await expect.poll(() => isNextRelease(page)).toBe(1);
      expect(await boardNames(page)).toEqual(board);
      await playSome(page, 1);
    },
  );
});
