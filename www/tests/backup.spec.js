import { readFile, writeFile } from "node:fs/promises";
import { expectAccessible } from "./support/access.js";
import { expect, test } from "./support/fixtures.js";
import { boardNames, playOut, playSome, press, status, stored } from "./support/play.js";
import { arrive, goHome, resign, shareResult } from "./support/sharing.js";

const NOON = "2027-01-10T12:00Z";

async function openBackup(page) {
  await goHome(page);
  await press(page, "Settings");
  await press(page, "Back up or move phones");
}

async function importFile(page, content) {
  const path = test.info().outputPath("backup.json");
  await writeFile(path, content);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles(path);
}

test("export, wipe and import bring everything back, and a bad file changes nothing", async ({ page }) => {
  await arrive(page, NOON);
  await press(page, "Daily board");
  await resign(page);
  await shareResult(page, "Aki");
  await press(page, "Back");
  await press(page, "Play");
  await playSome(page, 2);
  const [game, before] = [await boardNames(page), await stored(page)];
  await openBackup(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const file = await readFile(await download.path(), "utf8");

  await page.evaluate(() => localStorage.clear());
  await openBackup(page);
  for (const [content, reason] of [
    [file.slice(0, -40), /damaged or cut short/],
    ["shopping list", /not a Jintori backup/],
    [file.replace("Aki", "Ako"), /damaged or cut short/],
    [file.replace('"version":1', '"version":2'), /later version/],
    [file.padEnd(20_000_001), /over 20 MB/],
  ]) {
    await importFile(page, content);
    await expect(status(page)).toHaveText(reason);
  }
  expect(await stored(page)).toEqual({});
  for (const [content, outcome] of [
    [`\ufeff${file}`, /has been merged/],
    [file, /already here/],
  ]) {
    await importFile(page, content);
    await expect(status(page)).toHaveText(outcome);
    expect(await stored(page)).toEqual(before);
  }
  await expectAccessible(page);
  await press(page, "Back");
  await expect(page.getByText("1-day streak")).toBeVisible();
  await press(page, "Continue");
  expect(await boardNames(page)).toEqual(game);
});

test("a stale second tab catches up with a daily, and its result counts once", async ({ page, context }) => {
  await arrive(page, NOON);
  await press(page, "Daily challenge");
  await playSome(page, 1);
  const stale = await context.newPage();
  // As in a frozen tab.
  await stale.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await stale.goto("./");
  await press(stale, "Continue");
  await boardNames(stale);
  await playOut(page);
  const finished = await stored(page);

  await playSome(stale, 1);
  expect(await boardNames(stale)).toEqual(await boardNames(page));
  expect(await stored(stale)).toEqual(finished);
  await press(stale, "Results");
  await expect(stale.getByRole("rowheader")).toHaveText(["You"]);
});

test("the first result asks to keep the storage, and only Safari is warned", async ({
  page,
  otherDevice,
}) => {
  const userAgent = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1";
  for (const [device, warnings] of [
    [await otherDevice({ userAgent }), 1],
    [page, 0],
  ]) {
    await arrive(device, NOON);
    await device.evaluate(() => {
      navigator.storage.persist = async () => Object.assign(window, { asked: true }).asked;
    });
    await press(device, "Daily board");
    await resign(device);
    expect(await device.evaluate(() => window.asked)).toBe(true);
    await press(device, "Results");
    await expect(device.getByRole("rowheader")).toHaveText(["You"]);
    await expect(device.getByText(/^Safari can erase/)).toHaveCount(warnings);
  }
});
