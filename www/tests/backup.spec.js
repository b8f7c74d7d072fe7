import { expectAccessible } from "./support/access.js";
import { expect, test } from "./support/fixtures.js";
import {
  expectGames,
  exportFile,
  failReads,
  importFile,
  inProgress,
  kept,
  setFailures,
  wipe,
} from "./support/library.js";
import {
  awaitTurn,
  boardNames,
  goHome,
  pick,
  playOut,
  playSome,
  press,
  status,
  tap,
} from "./support/play.js";
import { arrive, linkIn, resign, setClock, shareResult, shareWith, startByLink } from "./support/sharing.js";

const NOON = "2027-01-10T12:00Z";

test("export, wipe and import bring everything back, and a bad file changes nothing", async ({ page }) => {
  await arrive(page, NOON);
  await press(page, "Daily board");
  await resign(page);
  await shareResult(page, "Aki");
  await press(page, "Back");
  await press(page, "Play");
  await playSome(page, 2);
  const [game, before] = [await boardNames(page), await kept(page)];
  await goHome(page);
  await press(page, "Settings");
  await press(page, "Backup");
  await expect(page).toHaveURL(/backup$/);
  const file = await exportFile(page);

  await wipe(page);
  for (const [content, reason] of [
    [file.slice(0, -40), /damaged or cut short/],
    ["shopping list", /not a Jintori backup/],
    [file.replace("Aki", "Ako"), /damaged or cut short/],
    [file.replace('"version":3', '"version":4'), /later version/],
    [file.padEnd(100_000_001), /over 100 MB/],
  ]) {
    await importFile(page, content);
    await expect(status(page)).toHaveText(reason);
  }
  expect(await kept(page)).toEqual({});
  for (const [content, outcome] of [
    [`\ufeff${file}`, /It added 2 games and settings/],
    [file, /already here/],
    [Buffer.from(`\ufeff${file}`, "utf16le"), /already here/],
    [`My Jintori games\r\n\r\n${file}\r\nSent from my phone`, /already here/],
  ]) {
    await importFile(page, content);
    await expect(status(page)).toHaveText(outcome);
    // An import notes that the player must be asked before anything goes to a server.
    expect({ ...(await kept(page)), safekeeping: undefined }).toEqual(before);
  }
  await expectAccessible(page);
  await press(page, "Back");
  await expect(page.getByText("1-day streak")).toBeVisible();
  await press(page, "Continue");
  expect(await boardNames(page)).toEqual(game);
});

test("a failed read is tried again, and one that keeps failing writes no file", async ({ page }) => {
  await arrive(page, NOON);
  await press(page, "Daily board");
  await resign(page);
  const whole = await exportFile(page);
  await page.evaluate(failReads);
  await setFailures(page, 2);
  expect(await exportFile(page)).toBe(whole);

  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await setFailures(page, Number.POSITIVE_INFINITY);
  await press(page, "Export");
  await expect(status(page)).toContainText("no file was written");
  expect(downloads).toEqual([]);
});

test("an import keeps both phones' games and this phone's name, and the earlier finish counts", {
  tag: "@long",
}, async ({ page, otherDevice }) => {
  const other = await otherDevice();
  for (const [phone, time, finish, name] of [
    [other, "2027-01-10T08:00Z", resign, "Aki"],
    [page, NOON, playOut, "Ben"],
  ]) {
    await arrive(phone, time);
    await press(phone, "Daily board");
    await finish(phone);
    await shareResult(phone, name);
    await goHome(phone);
    await press(phone, "Play");
    await playSome(phone, 1);
  }
  await importFile(page, await exportFile(other));
  await pick(page, "Ben");
  await press(page, "Import it");
  await expect(status(page)).toContainText("It added 2 games.");
  await expectGames(page, 2, 2);
  await page.goto("./#/day/2027-01-10");
  await expect(page.getByRole("row", { name: /^\d You/ })).toHaveText([/Resigned/]);
  await press(page, "You");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ben");
});

test("an older copy of a game by link rolls nothing back, however late its clock", async ({
  page,
  otherDevice,
}) => {
  await arrive(page, NOON);
  await startByLink(page);
  await tap(page, (await awaitTurn(page))[0]);
  const opening = linkIn(await shareWith(page, "Send your move"));
  const [friend, oldPhone] = [await arrive(await otherDevice(), NOON, opening), await otherDevice()];
  await tap(friend, (await awaitTurn(friend))[0]);
  await setClock(oldPhone, "2030-01-01T12:00Z");
  await oldPhone.goto(opening);
  await awaitTurn(oldPhone);

  await importFile(friend, await exportFile(oldPhone));
  await expect(status(friend)).toContainText("already here");
  await expectGames(friend, 1, 0);
  await expect(inProgress(friend)).toContainText("Their move, 2–2");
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
  // The game's proof is kept a moment after its end.
  await expect.poll(async () => Object.values(await kept(page)).join()).toContain('"notes"');
  const finished = await kept(page);

  await playSome(stale, 1);
  expect(await boardNames(stale)).toEqual(await boardNames(page));
  expect(await kept(stale)).toEqual(finished);
  await press(stale, "Results");
  await expect(stale.getByRole("rowheader")).toHaveText(["1 You"]);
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
    await expect(device.getByRole("rowheader")).toHaveText(["1 You"]);
    await expect(device.getByText(/^Safari can erase/)).toHaveCount(warnings);
  }
});
