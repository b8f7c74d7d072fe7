import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.js";
import {
  boardNames,
  button,
  goHome,
  owned,
  pick,
  playSome,
  press,
  startAgainstCpu,
  status,
} from "./support/play.js";
import { firstLoadBytes, siteFiles, storedAssets } from "./support/weight.js";
import { LANGUAGES } from "./support/words.js";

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

for (const locale of LANGUAGES) {
  test(`the first moves need at most 180 KB gzipped in ${locale}`, async ({ otherDevice, host }) => {
    expect(
      await firstLoadBytes(await otherDevice({ locale, serviceWorkers: "block" }), host),
    ).toBeLessThanOrEqual(180_000);
  });
}

test("scripts, styles and modules have Brotli and gzip copies, which the service worker leaves out", () => {
  const large = siteFiles("dist").filter(
    (name) => /\.(html|js|css|wasm)$/.test(name) && statSync(`dist/${name}`).size > 500,
  );
  expect(large).toEqual(expect.arrayContaining(["index.html", "sw.js", expect.stringMatching(/\.wasm$/)]));
  for (const name of large) {
    const plain = readFileSync(`dist/${name}`);
    expect(brotliDecompressSync(readFileSync(`dist/${name}.br`)).equals(plain), name).toBe(true);
    expect(gunzipSync(readFileSync(`dist/${name}.gz`)).equals(plain), name).toBe(true);
  }
  expect(readFileSync("dist/sw.js", "utf8")).not.toMatch(/\.(br|gz)["'`]/);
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
  // These share one worker and its next release, as Vite makes only one build at a time.
  test.describe.configure({ mode: "default" });

  async function visitOnce(page) {
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  /** A real second build of the site, in which every script has changed. */
  function nextRelease() {
    const { project, workerIndex } = test.info();
    const folder = `${project.outputDir}/next-release-${workerIndex}`;
    const env = { ...process.env, SITE_URL: "https://next.example/", SERVER_URL: "" };
    const flags = ["--outDir", folder, "--mode", "test", "--minify", "false", "--logLevel", "error"];
    if (!existsSync(folder)) execFileSync("node_modules/.bin/vite", ["build", ...flags], { env });
    return folder;
  }
  /** An English visitor has no need of other words. */
  const assetsOf = (root) => siteFiles(root).filter((name) => /^assets\/(?!words\/(?!en\.))/.test(name));
  const isNextRelease = (page) => page.locator('meta[content^="https://next.example/"]').count();
  const lookForUpdate = (page) =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing?.state === "installing")
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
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
    const assets = assetsOf("dist");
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

  test("another site's caches stay, and a wiped cache gives way to the network", async ({ page, host }) => {
    const other = `workbox-precache-v2-${host.url}other-site/`;
    await page.goto("./icon.svg");
    await page.evaluate((name) => caches.open(name), other);
    await visitOnce(page);
    expect(await page.evaluate(() => caches.keys())).toContain(other);

    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    host.root = nextRelease();
    await goHome(page);
    expect(await isNextRelease(page)).toBe(1);
  });

  test("a new release is taken whole or not at all, and only when asked for", { tag: "@long" }, async ({
    page,
    host,
  }) => {
    await visitOnce(page);
    await startAgainstCpu(page, "11×11");
    await playSome(page, 1);
    host.root = nextRelease();

    host.intercept = (path, response) =>
      /index-.*\.js$/.test(path) && response.end(readFileSync(`${host.root}/${path}`).subarray(0, 2000));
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
    expect(await storedAssets(page)).toEqual(assetsOf(host.root).sort());
  });

  test("a tab works on after Update is pressed in another, and then takes it too", async ({
    page,
    context,
    host,
  }) => {
    await visitOnce(page);
    await press(page, "Change");
    await pick(page, "Master");
    await pick(page, "None");
    const other = await context.newPage();
    await goHome(other);
    host.root = nextRelease();
    await lookForUpdate(other);
    await press(other, "Update");
    await expect.poll(() => isNextRelease(other)).toBe(1);
    await other.close();

    // This tab has yet to fetch its worker and the hint's code, and the host no longer has either.
    await press(page, "Start game");
    await playSome(page, 1);
    expect(await owned(page, "Red")).toBe(2);
    const board = await boardNames(page);
    await press(page, "Hint");
    await expect(status(page)).toHaveText(/^Look /);
    expect(await isNextRelease(page)).toBe(0);

    await press(page, "Update");
    await expect.poll(() => isNextRelease(page)).toBe(1);
    expect(await boardNames(page)).toEqual(board);
  });

  for (const [lost, pattern, comeBack] of [
    ["the service worker", /^sw\.js$/, (page) => page.evaluate(() => dispatchEvent(new Event("online")))],
    ["its files, unknown to the browser", /analysis_bg/, (page) => page.clock.runFor(60_000)],
  ]) {
    test(`the offline copy is fetched once a connection that lost ${lost} is back`, async ({
      page,
      host,
    }) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(60_000);
      let cuts = 0;
      host.intercept = (path, response) => pattern.test(path) && ++cuts && response.destroy();
      await goHome(page);
      await expect.poll(() => cuts).toBeGreaterThan(0);
      await expect
        .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
        .toBe(true);

      host.intercept = undefined;
      await expect
        .poll(async () => {
          await comeBack(page);
          return page.evaluate(() => navigator.serviceWorker.controller !== null);
        })
        .toBe(true);
      host.close();
      await goHome(page);
      expect(await storedAssets(page)).toEqual(assetsOf("dist").sort());
    });
  }
});
