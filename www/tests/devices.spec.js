// A player outlasts their browser: the server's copy, cookies, links and recovery codes.

import { readFileSync } from "node:fs";
import { expectAccessible } from "./support/access.js";
import { expect, test as onStaticHost, withServer as test } from "./support/fixtures.js";
import {
  expectGames,
  exportFile,
  finished,
  importFile,
  inProgress,
  kept,
  preload,
  VERSION_1,
} from "./support/library.js";
import {
  awaitTurn,
  boardNames,
  button,
  cell,
  enter,
  goHome,
  legalCells,
  pick,
  playSome,
  press,
  status,
  tap,
} from "./support/play.js";
import { accept, deviceLink, expectSafe, invite, linkDevices, makeGroup } from "./support/server.js";
import { resign } from "./support/sharing.js";

const toast = (page) => page.locator(".toasts");
const devices = (page) => page.getByRole("list", { name: "Devices" }).getByRole("listitem");
const copySwitch = (page) => page.getByRole("switch", { name: "Keep a copy on the server" });
const confirm = (page, name) => page.getByRole("dialog").getByRole("button", { name }).click();

async function begin(page, squares = 1) {
  await goHome(page);
  await press(page, "Play");
  await playSome(page, squares);
}

async function finishGame(page) {
  await begin(page);
  await resign(page);
  await expect(status(page)).toContainText("Game over");
}

async function inviteFromHome(page) {
  await goHome(page);
  return invite(page, "Aki", "Single game");
}

async function nameSelf(page, name) {
  await page.goto("./#/players");
  await page.getByLabel("Your name").fill(name);
}

async function addPlayer(page, name) {
  await page.goto("./#/players");
  await page.getByLabel("New player’s name").fill(name);
  await press(page, "Add");
  await expect(button(page, `Playing as ${name}`)).toBeVisible();
}

/** Each request that the page makes of the API from now on, as its method and its path. */
function requestsOf(page) {
  const made = [];
  page.on("request", (request) => {
    const path = request.url().split("/api/")[1];
    if (path) made.push(`${request.method()} ${path.replace(/\/[\da-f]{4,}/g, "/ID")}`);
  });
  return made;
}

const keysOf = async (page) => Object.keys(JSON.parse((await kept(page)).keyring).data);

/** Another profile that has nothing of this one but its cookies. */
async function withOnlyCookies(page, otherDevice) {
  const storageState = { cookies: await page.context().cookies(), origins: [] };
  return otherDevice({ storageState });
}

test("nothing is sent before the first result, which says that a copy is kept, and one switch erases it", async ({
  page,
  otherDevice,
}) => {
  const made = requestsOf(page);
  await begin(page);
  await goHome(page);
  await press(page, "Continue");
  expect(made.filter((request) => !/^GET (health|cookies)/.test(request))).toEqual([]);
  await resign(page);
  await expect(toast(page)).toContainText("kept on this site’s server");
  await expectSafe(page);
  await expectAccessible(page);
  expect(made).not.toContain("GET me/events");
  const [[key], [cookie]] = [await keysOf(page), await page.context().cookies()];
  expect(cookie).toMatchObject({
    value: key,
    httpOnly: true,
    path: expect.stringMatching(/^\/api\/cookies\/\d+$/),
  });
  expect(await exportFile(page)).not.toContain(key);

  const size = async () =>
    (await (await page.request.get("api/me", { headers: { authorization: `Bearer ${key}` } })).json())
      .copyBytes;
  expect(await size()).toBeGreaterThan(0);
  await page.goto("./#/devices");
  await copySwitch(page).uncheck();
  await expect.poll(size).toBe(0);
  await expect.poll(() => page.context().cookies()).toEqual([]);
  await finishGame(page);
  await expectGames(page, 0, 2);
  expect(await size()).toBe(0);
  await page.goto("./#/devices");
  await copySwitch(page).check();
  await expect.poll(async () => (await page.context().cookies()).length).toBe(1);
  const erased = await withOnlyCookies(page, otherDevice);
  await expectGames(erased, 0, 2);
});

test("a browser that has kept only its cookies gets every player back, with seats and groups", {
  tag: "@long",
}, async ({ page, otherDevice }) => {
  const ben = await otherDevice();
  await finishGame(page);
  await makeGroup(page, "Lunch", "Aki");
  const link = await invite(page, "Aki", "Single game");
  await accept(ben, link, "Ben");
  await expectSafe(page);
  await addPlayer(page, "Kid");
  await finishGame(page);
  await begin(page, 2);
  const board = await boardNames(page);
  await expectSafe(page);
  await expect.poll(async () => (await page.context().cookies()).length).toBe(2);

  const erased = await withOnlyCookies(page, otherDevice);
  await page.close();
  await erased.goto(`./${link}`);
  await tap(erased, (await awaitTurn(erased))[0]);
  await expect(status(ben)).toContainText("Aki claimed");
  await expectGames(erased, 1, 1);
  await press(erased, "Friends");
  await expect(button(erased, "Lunch")).toBeVisible();
  await enter(erased, "Players");
  await press(erased, "Play as Kid");
  await press(erased, "Continue");
  expect(await boardNames(erased)).toEqual(board);
});

test("two devices with pasts link, follow each other, part offline and agree again", {
  tag: "@long",
}, async ({ page: phone, distantDevice }) => {
  const [laptop, line] = await distantDevice({ serviceWorkers: "allow" });
  await finishGame(phone);
  const group = await makeGroup(phone, "Lunch", "Aki");
  await finishGame(laptop);
  await accept(laptop, group, "Aki", "Join");
  await expect(laptop.locator(".members li")).toHaveCount(2);

  const link = await deviceLink(phone);
  await expectAccessible(phone);
  await laptop.goto(`./${link}`);
  await expect(laptop.getByRole("heading", { name: "Aki’s games" })).toBeVisible();
  await expectAccessible(laptop);
  await press(laptop, "Link this device");
  await expect(toast(phone)).toHaveText("Your other device is linked.");
  for (const page of [phone, laptop]) {
    await expectGames(page, 0, 2);
    await press(page, "Friends");
    await press(page, "Lunch");
    await expect(page.locator(".members li")).toHaveCount(1);
  }

  await begin(phone);
  await goHome(laptop);
  await press(laptop, "Continue");
  for (const [mover, other] of [
    [phone, laptop],
    [laptop, phone],
  ]) {
    await playSome(mover, 1);
    await expect.poll(() => boardNames(other)).toEqual(await boardNames(mover));
  }

  await laptop.waitForFunction(() => navigator.serviceWorker.controller);
  line.cut();
  await playSome(laptop, 1, (legal) => legal[0]);
  await playSome(phone, 1, (legal) => legal.at(-1));
  await finishGame(laptop);
  await finishGame(phone);
  await laptop.goto("./#/devices");
  await expect(laptop.getByText("The server can’t be reached").first()).toBeVisible();
  line.mend();
  await laptop.reload();
  for (const page of [phone, laptop]) await expectGames(page, 2, 4);
  await expect(inProgress(laptop)).toHaveText(await inProgress(phone).allTextContents());
});

test("a link works once, can be for someone else on a shared device, and a removed device keeps its games", async ({
  page: phone,
  otherDevice,
}) => {
  const [tablet, late] = [await otherDevice(), await otherDevice()];
  await nameSelf(phone, "Aki");
  await finishGame(phone);
  await nameSelf(tablet, "Dad");
  const link = await deviceLink(phone);
  await tablet.goto(`./${link}.`);
  await expect(tablet.getByRole("radio", { name: "Someone new" })).toBeChecked();
  await press(tablet, "Link this device");
  await expect(button(tablet, "Playing as Aki")).toBeVisible();
  await expectGames(tablet, 0, 1);
  await late.goto(`./${link}`);
  await expect(late.getByRole("alert")).toContainText("has been used");

  await goHome(tablet);
  await phone.goto("./#/devices");
  await expect(devices(phone)).toHaveCount(2);
  await devices(phone).filter({ hasText: "Last used" }).getByRole("button").click();
  await confirm(phone, /^Remove/);
  await expect(devices(phone)).toHaveCount(1);
  await expect(tablet.getByText("no longer linked")).toBeVisible();
  await finishGame(phone);
  await expectSafe(phone);
  await expectGames(tablet, 0, 1);
});

for (const [where, address] of [["in the game"], ["on My games", "./#/games"], ["away", "./icon.svg"]])
  test(`a device that is removed while ${where} is no longer asked for a move`, async ({
    page: phone,
    otherDevice,
  }) => {
    const [tablet, ben] = [await otherDevice(), await otherDevice()];
    const link = await inviteFromHome(phone);
    await accept(ben, link, "Ben");
    await linkDevices(phone, tablet);
    await tablet.goto(`./${link}`);
    await awaitTurn(tablet);
    const game = tablet.url();
    if (address) await tablet.goto(address);
    await phone.goto("./#/devices");
    await devices(phone).filter({ hasText: "Last used" }).getByRole("button").click();
    await confirm(phone, /^Remove/);
    await expect(devices(phone)).toHaveCount(1);
    if (where === "on My games") await expect(inProgress(tablet)).toContainText("Can’t go on here");
    if (address) await tablet.goto(game);
    await expect(tablet.locator(".live-news")).toContainText("This device has no seat");
    await expect(legalCells(tablet)).toHaveCount(0);
    await expect(tablet.locator("main")).not.toContainText("Your turn");
    await tablet.goto("./#/games");
    await expect(inProgress(tablet)).toContainText("Can’t go on here");

    await linkDevices(phone, tablet);
    await tablet.goto("./#/games");
    await expect(inProgress(tablet)).toContainText("Your move");
  });

test("a recovery code brings a player back, until they erase themselves", async ({
  page: lost,
  otherDevice,
}) => {
  const [found, ben] = [await otherDevice(), await otherDevice()];
  await finishGame(lost);
  await accept(ben, await inviteFromHome(lost), "Ben");
  await lost.goto("./#/devices");
  await press(lost, "Make a code");
  const code = await lost.locator(".recovery-code").textContent();
  await expect(lost.locator("[autocomplete=new-password]")).toHaveValue(code);
  await expectAccessible(lost);
  await lost.close();

  await found.goto("./#/you");
  await press(found, "Devices");
  await press(found, "Enter a code");
  for (const typed of [`${code}X`, code.toLowerCase().replaceAll("-", " ")]) {
    await found.getByLabel("Recovery code").fill(typed);
    await press(found, "Find my games");
    if (typed.endsWith("X")) await expect(found.getByRole("alert")).toContainText("No games have that code");
  }
  await press(found, "Link this device");
  await expect(found.locator("main.home")).toBeVisible();
  await expectGames(found, 1, 1);

  await found.goto("./#/devices");
  await press(found, "Erase me from the server");
  await confirm(found, "Erase me from the server");
  await expect(toast(found)).toContainText("nothing of you");
  await expect(status(ben)).toContainText("resigned");
  await expect(copySwitch(found)).not.toBeChecked();
  await expect.poll(() => found.context().cookies()).toEqual([]);
  await expectGames(found, 0, 2);
  expect((await found.request.post("api/me/codes/owner", { data: { code } })).status()).toBe(404);
});

test("a player of the release is asked before anything is sent", async ({ page, otherDevice }) => {
  for (const [device, answer] of [
    [page, "No thanks"],
    [await otherDevice(), "Keep a copy"],
  ]) {
    await preload(device, VERSION_1);
    const made = requestsOf(device);
    await goHome(device);
    await expect(device.getByText("May this site’s server keep a copy")).toBeVisible();
    await expectAccessible(device);
    expect(made.filter((request) => !/^GET (health|cookies)/.test(request))).toEqual([]);
    await press(device, answer);
    if (answer === "Keep a copy") await expectSafe(device);
    await goHome(device);
    await expect(device.getByText("May this site’s server")).toHaveCount(0);
    expect(made.includes("POST me/sync")).toBe(answer === "Keep a copy");
  }
});

test("an old backup's keys are used only if the player says so, and bring their seat", async ({
  page,
  server,
}) => {
  await server.restore("tests/data/v2/played/server.db");
  const [file, made] = [readFileSync("tests/data/v2/played/backup.json"), requestsOf(page)];
  await importFile(page, file);
  await press(page, "Import it");
  await expect(status(page)).toContainText("link this device");
  expect(made).not.toContain("POST me/keys");
  await importFile(page, file);
  await page.getByLabel(/^It is mine, and was made on 127/).check();
  await press(page, "Import it");
  await expect.poll(() => made).toContain("POST me/keys");
  await page.goto("./#/games");
  await inProgress(page).filter({ hasText: "Live game" }).getByRole("button").first().click();
  const sent = page.waitForResponse(/moves$/);
  await tap(page, (await awaitTurn(page))[0]);
  expect((await sent).status()).toBe(200);
});

test("two devices with one released secret are linked only if the second says so", async ({
  page,
  otherDevice,
  server,
}) => {
  await server.restore("tests/data/v2/played/server.db");
  const takeKeys = async (device) => {
    await importFile(device, readFileSync("tests/data/v2/played/backup.json"));
    await device.getByLabel(/^It is mine, and was made on 127/).check();
    const handed = device.waitForResponse(/me\/keys$/);
    await press(device, "Import it");
    return (await handed).status();
  };
  expect(await takeKeys(page)).toBe(204);
  await page.goto("./#/devices");
  for (const [answer, count] of [
    ["It is someone else’s", 2],
    ["It is mine. Link them", 3],
  ]) {
    const other = await otherDevice();
    expect(await takeKeys(other)).toBe(409);
    await confirm(other, answer);
    await expect(other.getByRole("dialog")).toHaveCount(0);
    await page.reload();
    await expect(devices(page)).toHaveCount(count);
  }
});

test("two new devices that are linked follow each other at once", async ({ page: phone, otherDevice }) => {
  const laptop = await otherDevice();
  await linkDevices(phone, laptop);
  await begin(phone);
  await expect(button(laptop, "Continue")).toBeVisible();
});

test("games and groups are not polled: news brings a move, and a removal", async ({
  page: aki,
  otherDevice,
}) => {
  const ben = await otherDevice();
  await accept(ben, await makeGroup(aki, "Lunch", "Aki"), "Ben", "Join");
  await accept(ben, await inviteFromHome(aki), "Ben");
  await ben.clock.install();
  await ben.goto("./#/friends");
  await ben.reload();
  const card = ben.getByRole("list", { name: "Your games" });
  await expect(card).toContainText("Their move");
  await expect(button(ben, "Lunch")).toBeVisible();
  await tap(aki, "a2");
  await expect(card).toContainText("Your move");
  await press(ben, "Lunch");
  await ben.clock.fastForward(20_000);
  const made = requestsOf(ben);
  await ben.clock.fastForward(11_000);
  await aki.goto("./#/friends");
  await press(aki, "Lunch");
  expect(made.filter((request) => request.startsWith("GET games"))).toEqual([]);
  await press(aki, "Remove Ben");
  await confirm(aki, "Remove Ben");
  await expect(ben.getByRole("alert")).toContainText("not in this group");
});

test("a move that is made offline says that it is unsent, even after a reload", async ({
  page: aki,
  otherDevice,
}) => {
  const ben = await otherDevice();
  await accept(ben, await invite(aki, "Aki", "Single game"), "Ben");
  await expect(aki.locator(".live-news")).toContainText("Ben is here");
  await aki.route("**/api/**", (route) => route.abort());
  await tap(aki, "a2");
  await aki.reload();
  await expect(aki.locator(".live-news")).toContainText("Your move is saved, and will be sent.");
  await aki.goto("./#/games");
  await expect(inProgress(aki)).toContainText("Not sent yet");
  await aki.goto("./#/new/friend");
  await expect(aki.getByText("The server is not answering")).toBeVisible();
  await expect(button(aki, "Send each move as a link instead")).toBeVisible();
  await aki.unrouteAll();
  await aki.goto("./#/games");
  await expect(cell(ben, "a2")).toHaveAccessibleName(/Blue/);
  await expect(inProgress(aki)).not.toContainText("Not sent yet");
});

test("a server that is restored from a backup gets everything again, and its devices stay linked", async ({
  page: phone,
  otherDevice,
  server,
}) => {
  const laptop = await otherDevice();
  await finishGame(phone);
  await expectSafe(phone);
  const backup = server.backUp();
  await linkDevices(phone, laptop);
  await finishGame(laptop);
  await expectSafe(laptop);
  await laptop.goto("about:blank");
  await server.restore(backup);
  await finishGame(phone);
  await expectSafe(phone);
  await expectGames(laptop, 0, 3);
  await expectGames(phone, 0, 3);
});

onStaticHost(
  "a static host gives no error, and offers a backup once there is something to lose",
  async ({ page }) => {
    const errors = [];
    page.on(
      "console",
      (message) =>
        ["error", "warning"].includes(message.type()) &&
        !/Service Worker/.test(message.text()) &&
        errors.push(message.text()),
    );
    await finishGame(page);
    await goHome(page);
    await press(page, "Settings");
    await expect(button(page, "Backup")).toBeVisible();
    await expect(button(page, "Add a device")).toHaveCount(0);
    await expect(button(page, "Keep them safe")).toHaveCount(0);
    await importFile(page, readFileSync("tests/data/v2/played/backup.json"));
    await expect(status(page)).toContainText("merged in");
    await goHome(page);
    await page.evaluate(() => {
      const prompt = async () => Object.assign(window, { installed: true });
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await press(page, "Keep them safe");
    await press(page, "Install Jintori");
    expect(await page.evaluate(() => window.installed)).toBe(true);
    await goHome(page);
    await expect(button(page, "Keep them safe")).toHaveCount(0);
    expect(errors).toEqual([]);
  },
);

onStaticHost(
  "an import says what became of deleted games, and they can be brought back",
  async ({ page }) => {
    await finishGame(page);
    const file = await exportFile(page);
    await page.goto("./#/games");
    await press(page, "More");
    await press(page, "Delete");
    await importFile(page, file);
    await expect(status(page)).toContainText("1 game that you deleted");
    await page.goto("./#/games");
    await press(page, "Deleted games");
    await page.getByRole("list", { name: "Deleted games" }).getByRole("button").click();
    await press(page, "Bring it back");
    await page.goto("./#/games");
    await expect(finished(page)).toHaveCount(1);
  },
);

onStaticHost("a backup of someone who is not here asks whose it is", async ({ page, otherDevice }) => {
  const dee = await otherDevice();
  await nameSelf(dee, "Dee");
  await finishGame(dee);
  await nameSelf(page, "Kid");
  await importFile(page, await exportFile(dee));
  await expectAccessible(page);
  await pick(page, "Someone new");
  await press(page, "Import it");
  await expect(status(page)).toContainText("1 player");
  await expectGames(page, 0, 0);
  await page.goto("./#/players");
  await press(page, "Play as Dee");
  await expectGames(page, 0, 1);
});

test("a link that was cut off half way can be finished after a reload", async ({
  page: phone,
  otherDevice,
}) => {
  const laptop = await otherDevice();
  await finishGame(phone);
  await laptop.goto(`./${await deviceLink(phone)}`);
  await laptop.route("**/me/copy", (route) => route.abort(), { times: 1 });
  await press(laptop, "Link this device");
  await expect(laptop.getByRole("alert")).toContainText("can’t be reached");
  await laptop.reload();
  await press(laptop, "Link this device");
  await expect(laptop.locator("main.home")).toBeVisible();
  await expectGames(laptop, 0, 1);
});

test("Devices offers no new recovery code until it knows of the old one, and asks again by itself", async ({
  page,
}) => {
  await finishGame(page);
  await page.goto("./#/devices");
  await press(page, "Make a code");
  await press(page, "Done");
  await page.route("**/api/me", (route) => route.abort());
  await expectSafe(page);
  await expect(page.getByRole("alert")).toContainText("can’t be reached");
  await expect(button(page, "Make a code")).toBeHidden();
  await page.unroute("**/api/me");
  await expect(button(page, "Replace the code")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a device is told when another turns the copy off, until it turns it on again", async ({
  page: phone,
  otherDevice,
}) => {
  const laptop = await otherDevice();
  const notice = laptop.getByText("Another of your devices turned off");
  await finishGame(phone);
  await linkDevices(phone, laptop);
  await phone.goto("./#/devices");
  await copySwitch(phone).uncheck();
  await expect(notice).toBeVisible();
  await press(laptop, "You");
  await press(laptop, "Devices");
  await copySwitch(laptop).check();
  await expect(laptop.getByRole("heading", { name: "Your games are safe" })).toBeVisible();
  await press(laptop, "Home");
  await expect(notice).toBeHidden();
});
