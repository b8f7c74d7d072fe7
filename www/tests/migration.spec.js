// What earlier versions stored.

import { readFileSync } from "node:fs";
import { expect, test, withServer } from "./support/fixtures.js";
import {
  archived,
  expectGames,
  fillDatabase,
  fillLocalStorage,
  finished,
  importFile,
  preload,
  VERSION_1,
} from "./support/library.js";
import { awaitTurn, button, goHome, owned, playSome, press, status, tap } from "./support/play.js";
import { arrive, setClock } from "./support/sharing.js";
import { yearsOfDailies } from "./support/version1.js";

const THEN = "2027-01-01T15:00Z";
const oldKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("jintori.")));
/** Each result in a day's table has one button. */
const results = (page) => page.getByRole("table").getByRole("button");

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
  await expect(results(page)).toHaveCount(3);
  await press(page, "You");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ben");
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
  const entries = (await archived(page)).map(({ text }) => JSON.parse(text).data);
  expect(entries.flatMap((entry) => entry.results ?? (entry.moves ? [entry] : []))).toHaveLength(13 + 60 * 8);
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
  await expect(page.getByText("3,653-day streak")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(50_000);
  await page.goto("./#/day/2031-06-15");
  await expect(results(page)).toHaveCount(22);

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
  await expect(page.getByRole("row", { name: /^Easy/ }).getByRole("cell").first()).toHaveText("3,653", {
    timeout: 60_000,
  });
  expect(await page.evaluate(() => mostRows)).toBe(62);
});

test("a damaged friend's line or streak costs one record, and is told of at the start", async ({
  otherDevice,
}) => {
  const month = "jintori.days.2026-12";
  for (const [damage, count] of [
    [{ [month]: VERSION_1[month].replace("ae10f48a", "ae10f48b") }, 2],
    [{ "jintori.streak": "[208" }, 3],
  ]) {
    const page = await otherDevice();
    await preload(page, { ...VERSION_1, ...damage });
    await arrive(page, THEN);
    await expect(page.getByText(/Some saved data is damaged/)).toBeVisible();
    await expect(page.getByText("3-day streak")).toBeVisible();
    await page.goto("./#/day/2026-12-31");
    await expect(results(page)).toHaveCount(count);
    expect((await archived(page)).filter(({ text }) => /ae10f48b|\[208"/.test(text))).toHaveLength(1);
  }
});

const VERSION_2 = "tests/data/v2/played";

/** Runs in the page. Makes the database as version 2 did. */
function writeOldDatabase(rows) {
  const opening = indexedDB.open("jintori", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("rows", { keyPath: "key" });
    store.createIndex("tags", "tags", { multiEntry: true });
    for (const row of rows) store.put(row);
    opening.result.createObjectStore("reviews");
  };
  return new Promise((resolve) =>
    Object.assign(opening, { onsuccess: () => resolve(opening.result.close()) }),
  );
}

withServer(
  "version 2's storage and its server's database open whole, with the live seat",
  async ({ page, server }) => {
    await server.restore(`${VERSION_2}/server.db`);
    const { local, rows, deal } = JSON.parse(readFileSync(`${VERSION_2}/storage.json`, "utf8"));
    await preload(page, local);
    await page.evaluate(writeOldDatabase, rows);
    await arrive(page, "2026-12-30T15:00Z");
    await press(page, "You");
    await expect(page.getByRole("heading", { name: "Your rating about 1092" })).toBeVisible();
    await press(page, "Home");
    await press(page, "Continue");
    await expect(page.locator(".live-news")).toContainText("Ben is away");
    const sent = page.waitForResponse(/moves$/);
    await tap(page, (await awaitTurn(page))[0]);
    expect((await (await sent).json()).squares).toHaveLength(3);
    await expectGames(page, 3, 5);
    await page.goto(`./${deal}`);
    expect(await playSome(page, 1)).toHaveLength(1);
    expect(
      await page.evaluate(() => Object.keys(localStorage).filter((name) => name.startsWith("jintori-2"))),
    ).toEqual([]);
  },
);
