// Clocks, strangers, tournaments, challenges, notices of a turn, and the day's crowd.

import { createDecipheriv, createECDH, hkdfSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { expectAccessible, expectNoScrolling } from "./support/access.js";
import { expect, withServer as test } from "./support/fixtures.js";
import { awaitTurn, button, goHome, playSome, press, status, tap } from "./support/play.js";
import { apiOf, bot, findOpponent, hostTournament, PUPILS, playTimedMatch } from "./support/rooms.js";
import { accept, invite, makeGroup, startServer } from "./support/server.js";
import { resign } from "./support/sharing.js";

const SMALL = "jintori standard ....R/...../...../...../B.... B 1";
const clocks = (page) => page.getByRole("timer");
const heading = (page, name) => page.getByRole("heading", { name });
const standings = (page) => page.getByRole("list", { name: "Standings" }).getByRole("listitem");
const confirm = (page, name) => page.getByRole("dialog").getByRole("button", { name }).click();

test("strangers meet, one of them from another game, and finish a match without any typed text", {
  tag: "@long",
}, async ({ page: aki, otherDevice }) => {
  const ben = await otherDevice();
  await aki.goto("./#/players");
  await aki.getByLabel("Your name").fill("Aki");
  await findOpponent(aki);
  await expect(heading(aki, "Looking for an opponent…")).toBeVisible();
  await expectAccessible(aki);
  await press(aki, "Play the CPU meanwhile");
  await playSome(aki, 1);
  await aki.reload();
  await findOpponent(ben);
  await tap(ben, (await awaitTurn(ben))[0]);
  await expect(aki.getByRole("dialog", { name: "Your match is ready" })).toBeVisible();
  await expectAccessible(aki);
  await confirm(aki, "Play");
  await expect(clocks(aki)).toHaveCount(2);
  await tap(aki, (await awaitTurn(aki))[0]);
  await expectNoScrolling(aki);
  await expect(button(aki, "Take back")).toHaveCount(0);

  await press(aki, "React");
  await aki.getByLabel("Hide other players’ reactions").check();
  await press(aki, "Hello!");
  await expect(ben.locator(".live-news")).toContainText("Hello!");
  await press(ben, "React");
  await press(ben, "Wow!");
  await expect(ben.locator(".live-news")).toContainText("Wow!");
  await expect(aki.locator(".live-news")).not.toContainText("Wow!");

  await Promise.all([aki, ben].map(playTimedMatch));
  await expect(ben.locator("main")).not.toContainText("Aki");
  await press(ben, "More");
  await confirm(ben, /^Never meet \w+ \w+ again/);
  await confirm(ben, /^Never meet/);
  await expect(ben.locator(".toasts")).toContainText("won’t meet them");
  await press(aki, "Find another");
  await expect(heading(aki, "Looking for an opponent…")).toBeVisible();
  await press(aki, "Stop looking");
  await expect(button(aki, "Find an opponent")).toBeVisible();
});

test("a pairing that is turned down counts for nobody, and the other player waits on", async ({
  page: aki,
  otherDevice,
  server,
}) => {
  const ben = await otherDevice();
  await findOpponent(aki);
  await press(aki, "Home");
  await findOpponent(ben);
  await confirm(aki, "Not now");
  await expect(ben.locator(".outcome")).toContainText("didn’t come. You are first in the queue.");
  await apiOf(server.url, 0)("rooms/open/players", {});
  await expect(ben.getByRole("dialog", { name: "Your match is ready" })).toBeVisible();
  await aki.goto("./#/games");
  await expect(aki.getByRole("list", { name: "Finished" })).toContainText("Called off");
});

test("a call that comes while a screen is on its way is not swept away by it", async ({ page, server }) => {
  await findOpponent(page);
  await press(page, "Home");
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/assets/*.js", (route) => released.then(() => route.continue()));
  await button(page, "Learn").click();
  // The title of a hidden tab shows that the call has come.
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await apiOf(server.url, 0)("rooms/open/players", {});
  await expect(page).toHaveTitle(/Your match is ready/);
  await expect(page.locator("main.home")).toHaveAttribute("aria-busy", "true");
  release();
  await expect(page).toHaveURL(/#\/learn$/);
  await expect(page.getByRole("dialog", { name: "Your match is ready" })).toBeVisible();
});

test("a player in a hidden tab is called at once, and one who joins a tournament stops looking", async ({
  page,
  server,
}) => {
  const stranger = apiOf(server.url, 0);
  await page.clock.install();
  const listening = page.waitForResponse(/me\/events$/);
  await findOpponent(page);
  await listening;
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await stranger("rooms/open/players", {});
  await expect(page).toHaveTitle("● Your match is ready");
  await page.clock.resume();
  await expect(clocks(page)).toHaveCount(2);
  await stranger(`games/${(await stranger("rooms/open")).game}/resignation`, {});
  const { id } = await stranger("rooms", { name: "Cup", seconds: 600 });
  await expect(page.locator(".outcome")).toContainText("first in the queue");
  await accept(page, `#/room/${id}`, "Aki", "Join");
  await expect(page.locator(".toasts")).toContainText("no longer looking");
});

test("a flag falls by the server's clock, whatever the device's says, and is warned of", async ({
  page: aki,
  otherDevice,
  server,
}) => {
  const ben = await otherDevice();
  await ben.clock.setFixedTime("2031-01-01T00:00Z");
  // The sheet's shortest clock is a minute.
  await aki.route("**/api/games", (route) => {
    const asked = route.request().postDataJSON();
    expect(asked.clock).toEqual({ initial: 60_000, increment: 3000 });
    route.continue({ postData: { ...asked, clock: { initial: 13_000, increment: 0 } } });
  });
  await aki.goto("./#/new/friend");
  await aki.getByRole("radio", { name: "1 min" }).check();
  await press(aki, "Close");
  const link = await invite(aki, "Aki");
  await accept(ben, link, "Ben");
  await expect(aki.locator(".live-news")).toContainText("Move before the countdown ends");
  for (const page of [aki, ben]) await tap(page, (await awaitTurn(page))[0]);
  await expect(aki.locator(".clocks [aria-live]")).toHaveText(/^\d+ seconds? left/);
  await expect(clocks(ben).nth(1)).toHaveText("0:13");
  await expect(status(ben)).toContainText("Aki ran out of time. You win!");
  await expect(clocks(ben).first()).toHaveText("0:00");
  await expectAccessible(ben);
  await server.kill();
  await aki.goto("./#/games");
  await expect(aki.getByRole("list", { name: "Finished" })).toContainText("Out of time");
});

test("at a table of three the others play on after a resignation", async ({ page, server }) => {
  const [ben, cho] = [0, 1].map((number) => apiOf(server.url, number));
  const { id } = await ben("games", { start: "territories 3 .../.../... 1", seat: 0, name: "Ben" });
  await cho(`games/${id}/seats`, { name: "Cho", seat: 2 });
  await accept(page, `#/live/${id}`, "Aki");
  await expect(page.locator(".live-news")).toContainText("away");
  await resign(page);
  await expect(page.locator(".live-news")).toContainText("You are out, and the others play on.");
  for (let game = await ben(`games/${id}`); !game.over; ) {
    const square = ["b2", "a1", "a2", "a3", "b1", "b3", "c1", "c2", "c3"].find(
      (each) => !game.squares.includes(each),
    );
    game = await (game.squares.length % 3 ? cho : ben)(`games/${id}/moves`, {
      ply: game.squares.length,
      square,
    });
  }
  await expect(page.locator(".standings li")).toHaveCount(2);
});

test("four profiles and twenty bots play a tournament through a restart, and review it", {
  tag: "@long",
}, async ({ page: host, otherDevice, server }) => {
  test.slow();
  await host.setViewportSize({ width: 1920, height: 1080 });
  const room = await hostTournament(host, "<i>4B</i>");
  const [scanner, typist, late] = [await otherDevice(), await otherDevice(), await otherDevice()];
  await accept(scanner, `#/room/${room}`, "Aki", "Join");
  await expect(heading(scanner, "You’re in!")).toBeVisible();
  await typist.goto("./#/friends");
  await press(typist, "Join a tournament");
  for (const typed of ["nonsense", (await host.locator(".room-code").textContent()).toLowerCase()]) {
    await typist.getByLabel("Code").fill(typed);
    await press(typist, "Find it");
    if (typed === "nonsense")
      await expect(typist.getByRole("alert")).toContainText("No tournament has that code");
  }
  await typist.getByLabel("Your name").fill("Ben");
  await press(typist, "Join");
  await apiOf(server.url, 99)(`rooms/${room}/players`, { name: "Rude" });
  await host.getByRole("button", { name: "Remove Rude" }).click();
  await confirm(host, "Remove Rude");
  const bots = PUPILS.map((_, number) => bot(server.url, room, number, { thinking: 400 }));
  await expect(host.getByRole("heading", { name: "22 players so far" })).toBeVisible();
  await press(host, "Start");
  const matches = [scanner, typist].map(playTimedMatch);
  await expect(host.locator(".top-board board-picture")).toHaveCount(3);
  await server.kill();
  await server.start();
  await accept(late, `#/room/${room}`, "Cho", "Join");
  await Promise.all([...matches, playTimedMatch(late)]);

  await press(host, "Play too");
  await host.getByLabel("Your name").fill("Teacher");
  await confirm(host, "Join");
  await host.getByRole("grid").waitFor({ timeout: 60_000 });
  await playTimedMatch(host);
  await press(host, "Standings");
  await press(host, "End early");
  await confirm(host, "End early");
  await Promise.all(bots);
  await expect(host.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveCount(3);
  await expect(standings(host)).toHaveCount(24);
  const table = (await apiOf(server.url, 0)(`rooms/${room}`)).standings;
  expect(table.reduce((sum, { points, matches }) => sum + points - matches, 0)).toBe(0);
  await expect(scanner.locator(".outcome")).toContainText("The tournament is over.");
  await press(scanner, "Standings");
  await expect(heading(scanner, "The tournament is over.")).toBeVisible();
  await expectAccessible(scanner);
  await press(scanner, "Review");
  await expect(scanner.locator("main.review")).toBeVisible();
});

test("a pupil is told of a clock that they leave running, and of being removed in mid-match", async ({
  page,
  server,
}) => {
  const [host, other] = [0, 1].map((number) => apiOf(server.url, number));
  const { id } = await host("rooms", { name: "4B", seconds: 600 });
  await other(`rooms/${id}/players`, { name: "Ann" });
  await accept(page, `#/room/${id}`, "ann", "Join");
  const { standings } = await host(`rooms/${id}/start`, {});
  await expect(clocks(page)).toHaveCount(2);
  await press(page, "Back");
  await expect(page.locator(".toasts")).toContainText("The clock is still running");
  await press(page, "Back to your match");
  await expect(clocks(page)).toHaveCount(2);
  await host(
    `rooms/${id}/players/${standings.find(({ name }) => name === "ann (2)").id}`,
    undefined,
    "DELETE",
  );
  await expect(page.locator(".outcome")).toContainText("The host has taken you out");
  await expect(button(page, "Next match")).toHaveCount(0);
});

test("a pupil who is waiting needs no more files to play their match", async ({ page, server }) => {
  const [host, other] = [0, 1].map((number) => apiOf(server.url, number));
  const { id } = await host("rooms", { name: "4B", seconds: 600 });
  await other(`rooms/${id}/players`, { name: "Ann" });
  await accept(page, `#/room/${id}`, "Ben", "Join");
  await expect(heading(page, "You’re in!")).toBeVisible();
  await page.route("**/assets/**", (route) => route.abort());
  await host(`rooms/${id}/start`, {});
  await expect(clocks(page)).toHaveCount(2);
});

test("a member of a group is challenged, and hears of its tournament", async ({ page: aki, otherDevice }) => {
  const ben = await otherDevice();
  await accept(ben, await makeGroup(aki, "Lunch", "Aki"), "Ben", "Join");
  await press(aki, "Host a tournament");
  await press(aki, "Open the tournament");
  await expectAccessible(aki);
  await expect(button(ben, "Lunch")).toBeVisible();
  await press(aki, "Back");
  await press(aki, "Challenge Ben");
  await press(ben, "Friends");
  await ben.getByRole("list", { name: "Your games" }).getByRole("button").click();
  await press(ben, "Decline");
  await expect(aki.locator(".outcome")).toContainText("Ben didn’t take it up");
  await press(aki, "Back");
  await press(aki, "Challenge Ben");
  await press(ben, "Back");
  await ben.getByRole("list", { name: "Your games" }).getByRole("button").click();
  await tap(ben, (await awaitTurn(ben))[0]);
  await expect(status(aki)).toContainText("Ben claimed");
});

/** RFC 8291, for a message of one record. */
function decrypt(body, browser, auth) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));
  const secret = derive(
    browser.computeSecret(sender),
    auth,
    Buffer.concat([Buffer.from("WebPush: info\0"), browser.getPublicKey(), sender]),
    32,
  );
  const cipher = createDecipheriv(
    "aes-128-gcm",
    derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
    derive(secret, salt, "Content-Encoding: nonce\0", 12),
  );
  const padded = Buffer.concat([
    cipher.setAuthTag(sealed.subarray(-16)).update(sealed.subarray(0, -16)),
    cipher.final(),
  ]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

test("a player who asks is told of their turn in their language while the page is closed, and the icon counts it", async ({
  otherDevice,
}) => {
  const service = createServer();
  await once(service.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${service.address().port}`;
  const server = await startServer("--push-service", origin);
  try {
    const [browser, auth] = [createECDH("prime256v1"), Buffer.alloc(16, 7)];
    browser.setPrivateKey(Buffer.alloc(32, 9));
    const page = await otherDevice({ baseURL: server.url, serviceWorkers: "allow" });
    // The browser's own service is not on loopback, so its subscription is made up.
    await page.addInitScript(
      (subscription) => {
        let permission = "default";
        Object.defineProperty(Notification, "permission", { get: () => permission });
        Notification.requestPermission = async () => (permission = "granted");
        PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
      },
      {
        endpoint: `${origin}/abc`,
        keys: { p256dh: browser.getPublicKey("base64url"), auth: auth.toString("base64url") },
      },
    );
    const ben = apiOf(server.url, 0);
    const { id } = await ben("games", { start: SMALL, seat: 0, name: "Ben" });
    await goHome(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await accept(page, `#/live/${id}`, "Aki");
    await expect(button(page, "Notify me")).toBeVisible();
    expect(await page.evaluate(() => Notification.permission)).toBe("default");
    await press(page, "Notify me");
    await expect(button(page, "Notify me")).toHaveCount(0);
    const keptTitle = async () => (await (await caches.match("./turns"))?.json())?.title;
    await expect.poll(() => page.evaluate(keptTitle)).toBe("Your move");
    await page.goto("./#/settings");
    await page.getByRole("combobox", { name: "Language" }).selectOption("日本語");
    await expect.poll(() => page.evaluate(keptTitle)).toBe("あなたの番です");
    await page.goto("./icon.svg");

    const pushed = once(service, "request");
    await ben(`games/${id}/moves`, { ply: 0, square: "b1" });
    const [request, response] = await pushed;
    const data = decrypt(await buffer(request), browser, auth);
    response.writeHead(201).end();
    const shown = await page
      .context()
      .serviceWorkers()[0]
      .evaluate(
        (data) =>
          new Promise((resolve) => {
            let notice;
            registration.showNotification = async (title, { body, tag }) => (notice = { title, body, tag });
            navigator.setAppBadge = async (count) => resolve({ ...notice, count });
            dispatchEvent(Object.assign(new PushEvent("push", { data }), { waitUntil() {} }));
          }),
        data,
      );
    expect(shown).toEqual({ title: "あなたの番です", body: "Ben", tag: id, count: 1 });
  } finally {
    service.close();
    await server.close();
  }
});

test("a daily result shows how the server's crowd did, once there are enough", async ({ page, server }) => {
  await goHome(page);
  await press(page, "Daily challenge");
  const sent = page.waitForRequest(
    (request) => request.method() === "POST" && request.url().endsWith("/crowd"),
  );
  await resign(page);
  const request = await sent;
  expect((await request.response()).status()).toBe(204);
  await expect(page.locator(".crowd")).toBeEmpty();
  for (let number = 0; number < 19; number++)
    await apiOf(server.url, number)("crowd", request.postDataJSON());
  await page.reload();
  await expect(page.locator(".crowd")).toHaveText("0% of 20 players here reached par.");
  await expectNoScrolling(page);
});
