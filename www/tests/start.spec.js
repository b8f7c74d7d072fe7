// The first screen, while the engine is still on its way.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { idle } from "./support/page.js";
import { awaitTurn, button, goHome, playSome, press, startAgainstCpu } from "./support/play.js";

/** Holds back the host's reply to `pattern`. Gives the paths asked for, and ways to send the file or to refuse it. */
function holdBack(host, pattern = /play_bg/) {
  const asked = [];
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  host.intercept = (path, response) => {
    asked.push(path);
    if (!pattern.test(path)) return false;
    held.then((isSent) =>
      isSent ? response.end(readFileSync(`dist/${path}`)) : response.writeHead(404).end(),
    );
    return true;
  };
  return { asked, send: () => release(true), refuse: () => release(false) };
}

const open = (page, address = "./") => page.goto(address, { waitUntil: "commit" });

for (const [locale, language] of [
  ["en-GB", "en"],
  ["ja-JP", "ja"],
  ["cy-GB", "en"],
]) {
  test(`in ${locale}, the engine and the words are asked for before the script has come`, async ({
    otherDevice,
    host,
  }) => {
    const { asked } = holdBack(host, /index-.*\.js/);
    await open(await otherDevice({ locale }));
    await expect
      .poll(() => asked)
      .toEqual(
        expect.arrayContaining([
          expect.stringContaining("/play_bg"),
          expect.stringContaining(`/words/${language}.`),
        ]),
      );
  });
}

test("a chosen language is the only one asked for", async ({ page, host }) => {
  await page.addInitScript(() => localStorage.setItem("jintori-language", "ja"));
  const { asked } = holdBack(host, /index-.*\.js/);
  await open(page);
  await expect.poll(() => asked.join()).toContain("/words/");
  expect(asked.filter((path) => path.includes("/words/"))).toEqual([expect.stringContaining("/ja.")]);
});

test("a newcomer's Home is the same before the engine as after, and no typeface competes with it", async ({
  page,
  host,
}) => {
  const { asked, send } = holdBack(host);
  await open(page);
  const play = await button(page, "Play").elementHandle();
  const words = async () => (await page.locator("button:visible, .opponent").allTextContents()).join("|");
  await idle(page);
  const early = await words();
  expect(asked.filter((path) => /(display|gothic).*woff2/.test(path))).toEqual([]);
  send();
  await expect(page.locator("[data-day]")).toContainText("#");
  await idle(page);
  // The engine names the daily board's opponent.
  expect((await words()).replace(" against Easy", "")).toBe(early);
  // A finger that is on its way down still finds its button.
  expect(await play.evaluate((element) => element.isConnected)).toBe(true);
  await expect.poll(() => asked.filter((path) => /display.*woff2/.test(path))).toHaveLength(1);
  expect(asked.filter((path) => /play_bg/.test(path))).toHaveLength(1);
});

for (const [taps, address] of [
  [["Play", "Play"], /#\/game\//],
  [["Play", "Daily board"], /#\/daily\/\d{4}-/],
  [["Play", "Learn"], /#\/learn$/],
  [["Settings", "Play"], /#\/game\//],
]) {
  test(`of early taps on ${taps.join(" and ")}, the last is honoured`, async ({ page, host }) => {
    const { send } = holdBack(host);
    await open(page);
    for (const name of taps) await page.getByRole("button", { name: RegExp(`^${name}`) }).click();
    await expect(page.locator("main.home")).toHaveAttribute("aria-busy", "true");
    send();
    await expect(page).toHaveURL(address);
    await idle(page);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await page.goBack();
    await expect(page.locator("main.home")).toBeVisible();
  });
}

test("an engine that fails after Home has shown is reported in its place", async ({ page, host }) => {
  const { refuse } = holdBack(host);
  await open(page);
  await button(page, "Play").click();
  refuse();
  await expect(page.getByRole("alert")).toContainText("engine could not be loaded");
  await expect(page.getByRole("button")).toHaveText(["Try again"]);
  host.intercept = undefined;
  await press(page, "Try again");
  await press(page, "Play");
  expect(await awaitTurn(page)).not.toEqual([]);
});

test("a returning player is never shown a newcomer's Home", async ({ page, context, host }) => {
  await startAgainstCpu(page, "Hard");
  await playSome(page, 1);
  await goHome(page);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  const { send } = holdBack(host);
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator(".toasts")).toBeAttached();
  await page.waitForFunction(() => performance.getEntries().some(({ name }) => /\/en\..*js$/.test(name)));
  await idle(page);
  await expect(page.getByRole("button")).toHaveCount(0);
  send();
  await expect(button(page, "Continue")).toBeVisible();
  await expect(page.locator(".opponent")).toContainText("Hard");
});

test("a returning player's Home and game come before the archive and the background are asked for", async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await startAgainstCpu(page, "Hard");
  await playSome(page, 1);
  // Moving the clock on would set off this visit's own requests, which could be taken for the next one's.
  await page.goto("about:blank");
  await page.clock.pauseAt(3_600_000);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("./");
  await expect(button(page, "Continue")).toBeVisible();
  await button(page, "Play").dispatchEvent("click");
  await expect(page.locator(".legal").first()).toBeAttached();
  expect(asked.join()).not.toMatch(/deferred_bg|background-/);
  await page.clock.resume();
  await expect.poll(() => asked.join()).toMatch(/background-/);
});
