import { execFileSync } from "node:child_process";
import { expectAccessible, expectNoScrolling } from "./support/access.js";
import { expect, withServer as test } from "./support/fixtures.js";
import {
  awaitTurn,
  boardNames,
  boldest,
  button,
  cell,
  enter,
  goHome,
  legalCells,
  offerFriend,
  pick,
  press,
  status,
  tap,
} from "./support/play.js";
import { accept, invite, invitedTo, linkDevices, startServer } from "./support/server.js";
import { resign, startByLink } from "./support/sharing.js";

const news = (page) => page.locator(".live-news");
const land = async (page) => (await boardNames(page)).map((name) => name.replace(/, (legal|would .*)/g, ""));

async function inviteToJintori(page, name = "Aki") {
  await page.goto("./");
  return invite(page, name, "Single game");
}

/** Aki has Blue, and Ben Red. */
async function seatBoth(aki, ben) {
  const link = await inviteToJintori(aki);
  await accept(ben, link, "Ben");
  await expect(news(aki)).toHaveText("Ben is here.");
  return link;
}

/** The players take turns, for `count` squares or to the end. */
async function takeTurns(pages, count = Number.POSITIVE_INFINITY) {
  for (let turn = 0; turn < count; turn++) {
    const page = pages[turn % pages.length];
    const legal = await awaitTurn(page);
    if (legal.length === 0) return;
    await tap(page, boldest(legal));
  }
}

async function expectSameEnd([first, ...others]) {
  for (const page of [first, ...others]) await expect(status(page)).toHaveText(/^Game over/);
  for (const page of others) expect(await land(page)).toEqual(await land(first));
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** The squares that the server has of the game at `link`. */
const squaresOnServer = async (page, link) =>
  (await (await page.request.get(`api/games/${link.split("/").at(-1)}`)).json()).squares;

async function restore(server, file, pages) {
  await server.restore(file);
  // A page that is shown again connects at once.
  for (const page of pages) await setHidden(page, false);
}

test("two people finish Jintori through a dropped connection and a restart, then play again", {
  tag: "@long",
}, async ({ page: aki, distantDevice, server }) => {
  const [ben, line] = await distantDevice();
  await seatBoth(aki, ben);
  await takeTurns([aki, ben], 3);

  await awaitTurn(ben);
  line.cut();
  await expect(news(aki)).toContainText("Ben is away");
  await takeTurns([ben], 1);
  await expect(news(ben)).toHaveText("Reconnecting… Your move is saved, and will be sent.");
  await expect(legalCells(aki)).toHaveCount(0);
  line.mend();
  await takeTurns([aki, ben], 2);

  await awaitTurn(aki);
  await server.kill();
  await takeTurns([aki], 1);
  for (const page of [aki, ben]) await expect(news(page)).toContainText("Reconnecting…");
  await server.start();
  await takeTurns([ben, aki]);
  await expectSameEnd([aki, ben]);
  await expectNoScrolling(aki);

  const [winner, tally] = (await aki.getByRole("heading", { name: "You win!" }).count())
    ? [aki, "Ben 0, You 1"]
    : [ben, "Ben 1, You 0"];
  await expect(winner.getByRole("heading", { name: "You win!" })).toBeVisible();
  await press(ben, "Rematch");
  await expect(aki.getByText("Ben wants a rematch.")).toBeVisible();
  await expectNoScrolling(aki);
  const firstGame = aki.url();
  await press(aki, "Accept rematch");
  for (const page of [aki, ben]) await expect(status(page)).not.toContainText("Game over");
  await expect(news(ben)).toHaveText("Aki is here.");
  await takeTurns([ben, aki], 2);
  await awaitTurn(ben);
  await resign(ben);
  await expect(status(aki)).toContainText("Ben resigned");
  await expect(aki.locator(".result")).toContainText(
    tally.replace(/You (\d)/, (_, wins) => `You ${Number(wins) + 1}`),
  );
  await aki.goto(firstGame);
  await expect(button(aki, "See rematch")).toBeVisible();
  await expect(aki.getByText("Ben wants a rematch.")).toBeHidden();
});

test("three people finish Territories through the same, while a latecomer watches", { tag: "@long" }, async ({
  page: aki,
  otherDevice,
  distantDevice,
  server,
}) => {
  await offerFriend(aki, "Territories", "3");
  await aki.getByRole("combobox", { name: "Board" }).selectOption({ label: "4×4" });
  await press(aki, "Close");
  const link = await invite(aki, "Aki", "Territories", "3");
  await expect(news(aki)).toContainText("Waiting for 2 friends.");
  const [[ben, line], cy, dee] = [await distantDevice(), await otherDevice(), await otherDevice()];
  await accept(ben, link, "Ben");
  await dee.goto(`./${link}).`);
  await expect(dee.getByRole("heading", { name: "Aki invites you to play Territories" })).toBeVisible();
  await accept(cy, link, "<i>Cy</i>");
  await press(dee, "Play");
  await expect(dee.getByRole("alert")).toContainText("last seat");
  await press(dee, "Just watch");
  await expect(news(dee)).toHaveText("You are watching. Aki, Ben and <i>Cy</i> are here.");
  await takeTurns([aki, ben, cy], 3);

  line.cut();
  await takeTurns([aki], 1);
  await expect(news(ben)).toHaveText("Reconnecting…");
  line.mend();
  await takeTurns([ben], 1);
  await awaitTurn(cy);
  await server.kill();
  await takeTurns([cy], 1);
  await server.start();
  await cy.reload();
  await expect(legalCells(dee)).toHaveCount(0);
  await takeTurns([aki, ben, cy]);
  await expectSameEnd([aki, ben, cy, dee]);
  await expectNoScrolling(aki);

  await press(dee, "Review");
  await expect(dee.locator("main.review")).toBeVisible();
  await goHome(dee);
  await expect(button(dee, "Continue")).toBeHidden();
  expect(await dee.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game.")))).toEqual(
    [],
  );
});

test("a takeback needs the other's consent, and reactions arrive", async ({ page: aki, otherDevice }) => {
  const ben = await otherDevice();
  await seatBoth(aki, ben);
  await expect(button(aki, "Take back")).toBeDisabled();
  await tap(aki, "a2");
  await expect(cell(ben, "a2")).toHaveAccessibleName(/Blue/);
  await press(aki, "Take back");
  await expect(news(ben)).toContainText("Aki asks to take back a2.");
  await expectAccessible(ben);
  await expectNoScrolling(ben);
  await press(ben, "Refuse");
  await expect(status(aki)).toHaveText("The move stands.");
  await press(aki, "Take back");
  await expect(button(ben, "Allow")).toBeVisible();
  await press(aki, "Never mind");
  await expect(status(aki)).toHaveText("You no longer ask to take it back.");
  await expect(status(ben)).toHaveText("The request to take back no longer stands.");

  await takeTurns([ben], 1);
  await awaitTurn(aki);
  await press(aki, "Take back");
  await press(ben, "Allow");
  for (const page of [aki, ben]) await expect(status(page)).toContainText("Taken back.");
  await aki.reload();
  await expect(news(aki)).toHaveText("Ben is here.");
  await expect(cell(aki, "a2")).toHaveAccessibleName(/empty/);
  await tap(aki, "b1");
  await expect(cell(ben, "b1")).toHaveAccessibleName(/Blue/);
  expect(await land(ben)).toEqual(await land(aki));

  await press(ben, "React");
  await expectAccessible(ben);
  await press(ben, "Nice move!");
  await expect(news(aki)).toHaveText("Ben: “Nice move!”");
  await expect(news(aki)).toHaveText("Ben is here.");
});

test("a game goes on after the server is restored to before a seat was taken, or a takeback", async ({
  page: aki,
  otherDevice,
  server,
}) => {
  const [ben, link] = [await otherDevice(), await inviteToJintori(aki)];
  const beforeSeat = server.backUp();
  await accept(ben, link, "Ben");
  await tap(aki, "a2");
  await awaitTurn(ben);
  const beforeTakeback = server.backUp();
  await press(aki, "Take back");
  await press(ben, "Allow");
  await takeTurns([aki, ben], 2);
  await awaitTurn(aki);
  const squares = () => squaresOnServer(aki, link);
  const played = await squares();

  await restore(server, beforeSeat, [aki, ben]);
  await expect.poll(squares).toEqual(played);
  await takeTurns([aki], 1);
  await expect.poll(squares).toHaveLength(3);

  await restore(server, beforeTakeback, [aki, ben]);
  await expect(cell(ben, "a2")).toHaveAccessibleName(/Blue/);
  await expect.poll(() => land(aki)).toEqual(await land(ben));
});

test("a reply from before a restore that comes after it doesn't hide a lost seat", async ({
  page: aki,
  otherDevice,
  server,
}) => {
  const [ben, link] = [await otherDevice(), await inviteToJintori(aki)];
  const beforeSeat = server.backUp();
  await accept(ben, link, "Ben");
  let deliverReply;
  const hold = async (route) => {
    const response = await route.fetch();
    deliverReply = () => route.fulfill({ response });
  };
  await ben.route("**/moves", hold, { times: 1 });
  await takeTurns([aki, ben], 2);
  await expect.poll(() => deliverReply).toBeDefined();
  await awaitTurn(aki);

  await restore(server, beforeSeat, [aki, ben]);
  await expect(news(ben)).toContainText("Waiting for a friend.");
  await deliverReply();
  await expect.poll(() => squaresOnServer(aki, link)).toHaveLength(2);
  await expect(news(aki)).toHaveText("Ben is here.");
});

test("a game that is gone waits for no move and is not asked after, and a refusal's delay is obeyed", async ({
  page: aki,
  otherDevice,
  server,
}) => {
  await seatBoth(aki, await otherDevice());
  await aki.goto("./#/games");
  const card = aki.getByRole("list", { name: "In progress" }).getByRole("listitem");
  await expect(card).toContainText("Your move");
  await server.kill();
  await server.start("empty");
  await setHidden(aki, false);
  await expect(card).toContainText("Can’t go on here");
  const asked = [];
  aki.on("request", (request) => request.url().includes("/api/games") && asked.push(request.method()));
  await goHome(aki);
  await expect(button(aki, "Continue")).toBeHidden();

  const refusal = {
    status: 429,
    headers: { "retry-after": "600" },
    json: { error: "too many", code: "tooMany" },
  };
  await aki.route("**/api/games", (route) => route.fulfill(refusal));
  await press(aki, "Friends");
  await press(aki, "Play a friend");
  for (let tries = 0; tries < 2; tries++) {
    await press(aki, "Get the link");
    await expect(aki.getByRole("alert")).toContainText("too many");
  }
  expect(asked).toEqual(["POST"]);
});

test("the coach is off until the end", async ({ page: aki, otherDevice }) => {
  await seatBoth(aki, await otherDevice());
  await aki.reload();
  await expect(news(aki)).toHaveText("Ben is here.");
  for (const name of ["Hint", "Map", "Undo"]) await expect(button(aki, name)).toBeHidden();
  const address = aki.url().split("?")[0];
  await aki.goto("./#/games");
  await press(aki, "More");
  await expect(aki.locator("dialog .menu button")).toHaveText(["Resume", "Share"]);
  await press(aki, "Share");
  expect(await invitedTo(aki)).toContain("#/live/");
  await aki.goto(`${address}/review`);
  await expect(aki).toHaveURL(address);
  await press(aki, "More");
  await expect(aki.locator("dialog .menu button")).toHaveText([
    "This game’s link",
    "How to play",
    "Settings",
    "Resign",
  ]);
  await press(aki, "Resign");
  await press(aki, "Resign");
  await press(aki, "More");
  await expect(button(aki, "Analysis")).toBeVisible();
});

test("a hidden tab gives up its stream, and catches up when it is shown", async ({
  page: aki,
  otherDevice,
}) => {
  const ben = await otherDevice();
  await seatBoth(aki, ben);
  await setHidden(ben, true);
  await expect(news(aki)).toContainText("Ben is away");
  await tap(aki, "a2");
  await setHidden(ben, false);
  await expect(status(ben)).toContainText("Aki claimed a2. Your turn.");
  await expect(news(aki)).toHaveText("Ben is here.");
});

test("a slow game waits in My games, sends its square from any screen, and is reviewed offline", {
  tag: "@long",
}, async ({ page: aki, distantDevice, server }) => {
  const [ben, line] = await distantDevice({ serviceWorkers: "allow" });
  const link = await seatBoth(aki, ben);
  await ben.waitForFunction(() => navigator.serviceWorker.controller);
  await ben.goto("./#/games");
  const card = ben.getByRole("list", { name: "In progress" }).getByRole("listitem");
  await expect(card).toContainText("Against Aki Their move");
  await tap(aki, "a2");
  await expect(async () => {
    await goHome(ben);
    await expect(button(ben, "Friends")).toHaveAccessibleDescription(/waiting for your move/, {
      timeout: 3000,
    });
  }).toPass();
  await enter(ben, "My games");
  await expect(card).toContainText("Your move");

  line.cut();
  await ben.goto(`./${link}`);
  await takeTurns([ben], 1);
  await goHome(ben);
  line.mend();
  await ben.reload();
  await expect(status(aki)).toContainText("Ben claimed");

  await resign(aki);
  await ben.goto(`./${link}`);
  await expect(ben.getByRole("heading", { name: "You win!" })).toBeVisible();
  const cached = await ben.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url);
  });
  expect(cached.filter((url) => url.includes("/api/"))).toEqual([]);
  expect(cached.length).toBeGreaterThan(10);
  await server.kill();
  await ben.reload();
  await press(ben, "Review");
  await expect(ben.locator("main.review")).toBeVisible();
});

test("a rematch reaches a friend who has left, and a game that nobody joined has none", async ({
  page: aki,
  otherDevice,
}) => {
  const ben = await otherDevice();
  await seatBoth(aki, ben);
  await resign(aki);
  await expect(status(ben)).toContainText("Game over");
  await goHome(ben);
  await press(aki, "Rematch");
  await expect(news(aki)).toContainText("Ben is away");
  await ben.reload();
  await press(ben, "Continue");
  await expect(status(ben)).toContainText("Your turn");

  await inviteToJintori(aki);
  await resign(aki);
  await expect(aki.locator(".result .primary")).toHaveText("Go to Home");
  await expect(aki.locator(".result h2")).toHaveText("Called off");
  await aki.goto("./#/games");
  await expect(aki.getByRole("list", { name: "Finished" })).toContainText("Called off");
});

test("a linked device carries a live game on", async ({ page: aki, otherDevice }) => {
  const [ben, newPhone] = [await otherDevice(), await otherDevice()];
  await seatBoth(aki, ben);
  await linkDevices(aki, newPhone);
  await press(newPhone, "Continue");
  await takeTurns([newPhone, ben], 2);
  await expect(status(newPhone)).toContainText("Ben claimed");
});

test("the invitation shows a QR code until the seat is taken, and says what is wrong with a link", async ({
  page: aki,
  otherDevice,
  server,
}) => {
  const link = await inviteToJintori(aki, "");
  await press(aki, "Invite");
  await expect(aki.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await expectAccessible(aki);
  const ben = await otherDevice();
  await ben.goto(`./${link.slice(0, -3)}`);
  await expect(ben.getByRole("alert")).toContainText("cut short");
  await ben.goto(`./${link}`);
  await expect(ben.getByRole("heading", { name: "A friend invites you to play Jintori" })).toBeVisible();
  await expectAccessible(ben);

  await server.kill();
  await ben.getByLabel("Your name").fill("Ben");
  await press(ben, "Play");
  await expect(ben.getByRole("alert")).toContainText("can’t be reached");
  await server.start();
  await press(ben, "Play");
  await expect(aki.getByRole("dialog")).toHaveCount(0);

  await server.kill();
  await server.start("empty");
  await expect(news(aki)).toContainText("This game is no longer on the server.");
  await expect(legalCells(aki)).toHaveCount(0);
  await press(aki, "Delete");
  await expect(aki.getByText("Every game that you play is kept here.")).toBeVisible();
});

test("a painted position can be played live", async ({ page: aki, otherDevice }) => {
  const ben = await otherDevice();
  await aki.goto("./#/editor?board=jintori_double_oooR-oXoo-oooo-Booo_R_1");
  await aki.locator(".editor .primary").click();
  await pick(aki, "Friend");
  await accept(ben, await invite(aki, "Aki"), "Ben");
  await takeTurns([aki, ben, ben, aki, aki], 5);
  await expect.poll(() => land(ben)).toEqual(await land(aki));
});

test.describe("at the limit on new games", () => {
  test.use({ serverFlags: ["--games-per-day", "1"] });

  test("the refusal is in words, and links still work", async ({ page }) => {
    await inviteToJintori(page);
    await page.goto("./#/new/friend");
    await press(page, "Get the link");
    await expect(page.getByRole("alert")).toContainText("too many");
    await press(page, "Send each move as a link instead");
    await expect(page.getByRole("heading", { name: "Play by link" })).toBeVisible();
  });
});

test("a static host that answers every address falls back to links", async ({ page, host }) => {
  host.intercept = (path, response) => path.startsWith("api/") && response.end("<!doctype html>");
  await page.goto(host.url);
  await startByLink(page);
  await page.goto(`${host.url}#/day/2026-12-01`);
  await expect(page.getByLabel("Paste a friend’s link")).toBeVisible();
  await press(page, "Friends");
  await expect(button(page, "Today’s table")).toBeVisible();
  await expect(button(page, "Make a group")).toBeHidden();
});

test("a static site can use a server on another origin", async ({ otherDevice, host }, { outputDir }) => {
  test.slow();
  const server = await startServer("--allow-origin", host.url);
  try {
    const env = { ...process.env, SERVER_URL: server.url };
    execFileSync("npx", ["vite", "build", "--outDir", outputDir, "--logLevel", "error"], { env });
    host.root = outputDir;
    const [aki, ben] = [await otherDevice({ baseURL: host.url }), await otherDevice({ baseURL: host.url })];
    await seatBoth(aki, ben);
    await takeTurns([aki, ben], 2);
    await expect(status(aki)).toContainText("Ben claimed");
  } finally {
    await server.close();
  }
});
