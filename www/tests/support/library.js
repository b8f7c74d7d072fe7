// What the page keeps, and ways to put it in trouble.

import { readFileSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { press } from "./play.js";

export const VERSION_1 = JSON.parse(readFileSync("tests/data/v1/storage.json", "utf8"));

/** Runs in the page: every row of the archive. */
export async function readArchive() {
  const settled = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
    );
  if (!(await indexedDB.databases()).some(({ name }) => name === "jintori")) return [];
  const database = await settled(indexedDB.open("jintori"));
  const rows = await settled(database.transaction("rows").objectStore("rows").getAll());
  database.close();
  return rows;
}

export const archived = (page) => page.evaluate(readArchive);

/** Every entry's text by key. Local storage has the later copy of any that are in both places. */
export async function kept(page) {
  const local = Object.entries(await page.evaluate(() => ({ ...localStorage })));
  const rows = (await archived(page)).map(({ key, text }) => [key, text]);
  return Object.fromEntries([...rows, ...local.map(([key, text]) => [key.replace("jintori-2.", ""), text])]);
}

/** Changes the text of an archived row, and drops local storage's copy. */
export function editArchived(page, key, text) {
  return page.evaluate(
    ([key, text]) =>
      new Promise((resolve) => {
        localStorage.removeItem(`jintori-2.${key}`);
        indexedDB.open("jintori").onsuccess = ({ target: { result: database } }) => {
          const store = database.transaction("rows", "readwrite").objectStore("rows");
          store.get(key).onsuccess = ({ target }) => store.put({ ...target.result, text });
          store.transaction.oncomplete = () => resolve(database.close());
        };
      }),
    [key, text],
  );
}

/** Fills local storage from a page of the site that runs no script. */
export async function preload(page, entries) {
  await page.goto("./icon.svg");
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
}

export async function wipe(page) {
  await page.goto("./icon.svg");
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((resolve) =>
      Object.assign(indexedDB.deleteDatabase("jintori"), { onsuccess: () => resolve() }),
    );
  });
}

/** Runs in the page. */
export function fillLocalStorage() {
  let filler = "";
  for (let chunk = 1 << 23; chunk >= 1; chunk >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(chunk));
      filler = localStorage.getItem("filler");
    } catch {}
  }
}

/** Runs in the page. The database refuses every write after the first `allowed`, until `window.hasRoom` is set. */
export function fillDatabase(allowed) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (row) {
    if (allowed-- > 0 || window.hasRoom) return put.call(this, row);
    this.transaction.abort();
    throw new DOMException("full", "QuotaExceededError");
  };
}

export const inProgress = (page) => page.getByRole("list", { name: "In progress" }).getByRole("listitem");
export const finished = (page) => page.getByRole("list", { name: "Finished" }).getByRole("listitem");

export async function expectGames(page, unfinished, over) {
  await page.goto("./#/games");
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
  await expect(inProgress(page)).toHaveCount(unfinished);
  await expect(finished(page)).toHaveCount(over);
}

export async function exportFile(page) {
  await page.goto("./#/backup");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return readFile(await download.path(), "utf8");
}

export async function importFile(page, content) {
  const path = test.info().outputPath("backup.json");
  await writeFile(path, content);
  if (!page.url().endsWith("#/backup")) await page.goto("./#/backup");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles(path);
}
