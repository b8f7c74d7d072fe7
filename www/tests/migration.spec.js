// What version 1 stored.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import {
  archived,
  expectGames,
  fillDatabase,
  fillLocalStorage,
  finished,
  importFile,
  inProgress,
  preload,
  VERSION_1,
} from "./support/library.js";
import { awaitTurn, button, goHome, owned, playSome, press, status } from "./support/play.js";
import { arrive, setClock } from "./support/sharing.js";
import { yearsOfDailies } from "./support/version1.js";

const THEN = "2027-01-01T15:00Z";
const oldKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("jintori.")));
const rowHeads = (page) => page.getByRole("rowheader");

async function expectAllThere(page) {
  await goHome(page);
  await expect(page.getByText("3-day streak")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await press(page, "Continue");
  await awaitTurn(page);
  expect(await owned(page, "Red")).toBe(4);
  await expectGames(page, 8, 3);
  await expect(finished(page)).toContainText([/Daily board/, /Daily board/, /Daily challenge/]);
  await page.goto("./#/day/2026-12-31");
  await expect(rowHeads(page)).toHaveCount(3);
  await expect(page.getByLabel("Your nickname")).toHaveValue("Ben");
  await page.goto("./#/puzzles");
  await expect(page.getByText("2 of 90 solved")).toBeVisible();
}

test("version 1's storage opens whole, and is then cleared away", async ({ page }) => {
  await preload(page, VERSION_1);
  await arrive(page, THEN);
  await expect.poll(() => oldKeys(page)).toEqual([]);
  await expect(page.locator(".notices .notice")).toHaveCount(0);
  await expectAllThere(page);
});

test("version 1's backup opens whole", async ({ page }) => {
  await setClock(page, THEN);
  await importFile(page, readFileSync("tests/data/v1/backup.json"));
  await expect(status(page)).toContainText(
    "11 games, 2 friends’ results, 3 solved lessons or puzzles and settings.",
  );
  await expectAllThere(page);
});

for (const allowed of [0, 3, 11]) {
  test(`a migration whose database fills after ${allowed} writes loses nothing, and carries on`, async ({
    page,
    context,
  }) => {
    await preload(page, VERSION_1);
    await page.addInitScript(fillDatabase, allowed);
    await arrive(page, THEN);
    await expect(page.getByText(/database is blocked or full/)).toBeVisible();
    await expect(page.getByText("3-day streak")).toBeVisible();
    expect(await oldKeys(page)).toEqual(expect.arrayContaining(["jintori.days.2026-12", "jintori.streak"]));
    await expectGames(page, 8, 3);
    await page.close();

    const later = await arrive(await context.newPage(), THEN);
    await expect.poll(() => oldKeys(later)).toEqual([]);
    await expectAllThere(later);
  });
}

test("a migration from a local storage that is full to the brim makes its own room", {
  tag: "@long",
}, async ({ page }) => {
  await preload(page, {
    ...VERSION_1,
    ...(await yearsOfDailies("2026-09-01", 60, 3)),
    "jintori.streak": VERSION_1["jintori.streak"],
  });
  await page.evaluate(fillLocalStorage);
  await arrive(page, THEN);
  await expect.poll(() => oldKeys(page)).toEqual([]);
  await goHome(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(button(page, "Continue")).toBeVisible();
  expect(await archived(page)).toHaveLength(14 + 60 * 8);
});

test("ten years with ten friends fit, even if their migration is cut off, and the calendar reads a month at a time", {
  tag: "@long",
}, async ({ page }) => {
  test.slow();
  const { "jintori.streak": streak, ...months } = await yearsOfDailies("2027-01-01", 3653, 10);
  const names = Object.keys(months);
  await setClock(page, "2036-12-31T15:00Z");
  // They never fitted into local storage together.
  for (const some of [names.slice(0, 60), names.slice(60)]) {
    await preload(page, {
      ...Object.fromEntries(some.map((name) => [name, months[name]])),
      "jintori.streak": streak,
    });
    await goHome(page);
    await page.reload();
    await expect.poll(() => oldKeys(page), { timeout: 200_000 }).toEqual([]);
  }
  await expect(page.getByText("3653-day streak")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(50_000);
  await page.goto("./#/day/2031-06-15");
  await expect(rowHeads(page)).toHaveCount(22);

  await page.evaluate(() => {
    const { getAll } = IDBObjectStore.prototype;
    window.mostRows = 0;
    IDBObjectStore.prototype.getAll = function (...query) {
      const request = getAll.apply(this, query);
      request.addEventListener("success", () =>
        Object.assign(window, { mostRows: Math.max(mostRows, request.result.length) }),
      );
      return request;
    };
  });
  await page.goto("./#/calendar");
  await expect(page.getByRole("row", { name: /^Easy/ }).getByRole("cell").first()).toHaveText("3653", {
    timeout: 60_000,
  });
  expect(await page.evaluate(() => mostRows)).toBe(62);
});

test("a damaged friend's line or streak costs one record, and is told of at the start", async ({
  otherDevice,
}) => {
  const month = "jintori.days.2026-12";
  for (const [damage, results] of [
    [{ [month]: VERSION_1[month].replace("ae10f48a", "ae10f48b") }, 2],
    [{ "jintori.streak": "[208" }, 3],
  ]) {
    const page = await otherDevice();
    await preload(page, { ...VERSION_1, ...damage });
    await arrive(page, THEN);
    await expect(page.getByText(/Some saved data is damaged/)).toBeVisible();
    await expect(page.getByText("3-day streak")).toBeVisible();
    await page.goto("./#/day/2026-12-31");
    await expect(rowHeads(page)).toHaveCount(results);
    expect((await archived(page)).filter(({ text }) => /ae10f48b|\[208/.test(text))).toHaveLength(1);
  }
});

test("a move in a tab of version 1 that is still open reaches the library", async ({ page, context }) => {
  const old = await context.newPage();
  await preload(old, VERSION_1);
  await arrive(page, THEN);
  await expect.poll(() => oldKeys(page)).toEqual([]);
  await page.goto("./#/games?kind=people");
  await expect(inProgress(page)).toHaveText([/Mio and Ken 4–5/]);

  // This is what that tab writes when it finds its save gone.
  const save = JSON.parse(VERSION_1["jintori.game.pass"]);
  Object.assign(save.data, { id: 7, touched: Date.parse(THEN) + 1000 });
  Object.assign(save.data.session, { history: `${save.data.session.history} f7`, played: 6 });
  await old.evaluate((text) => localStorage.setItem("jintori.game.pass", text), JSON.stringify(save));
  await expect(inProgress(page)).toHaveText([/Mio and Ken 4–6/]);
  await goHome(page);
  await press(page, "Continue");
  expect(await playSome(page, 1)).toHaveLength(1);
  expect(await owned(page, "Red")).toBe(7);
});
