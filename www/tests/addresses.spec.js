// Reload, Back, Forward and bookmarks.

import { expect, test } from "./support/fixtures.js";
import {
  awaitTurn,
  boardNames,
  button,
  playOut,
  playSome,
  press,
  startAgainstCpu,
  status,
  tap,
} from "./support/play.js";
import { arrive, linkIn, shareWith } from "./support/sharing.js";

const dialog = (page) => page.getByRole("dialog");
const title = (page) => page.getByRole("heading", { level: 1 });

test("every screen opens from its address, and again after a reload", { tag: "@long" }, async ({ page }) => {
  await arrive(page, "2027-01-10T12:00Z");
  await press(page, "Daily board");
  await playOut(page);
  const game = new URL(page.url()).hash.slice(1);
  const screens = {
    [game]: "Daily",
    [`${game}/review`]: "Review",
    "/games": "My games",
    "/daily/2027-01-09/challenge": "Challenge",
    "/day/2027-01-10": "10 Jan",
    "/calendar": "Calendar",
    "/help": "How to play",
    "/journey": "Journey",
    "/stage/12": "Stage 12",
    "/progress": "Progress",
    "/lesson/3": "Take the middle",
    "/puzzles": "Puzzles",
    "/puzzle/12": "Puzzle 12",
    "/learn": "Learn",
    "/friends": "Friends",
    "/you": "You",
    "/run": "Endless run",
    "/match/1": "Match with Suzu",
    "/territories/help": "Territories",
    "/territories/solved": "Why it is solved",
    "/backup": "Backup",
  };
  for (const [address, heading] of Object.entries(screens)) {
    await page.goto(`./#${address}`);
    await expect(title(page)).toContainText(heading);
    await page.reload();
    await expect(title(page)).toContainText(heading);
  }
  for (const heading of Object.values(screens).reverse().slice(1)) {
    await page.goBack();
    await expect(title(page)).toContainText(heading);
  }
});

test("an address that leads nowhere says so", async ({ page }) => {
  for (const [address, heading] of [
    ["/game/0123456789ab", "No such game"],
    ["/game/0123456789ab/review", "No such game"],
    ["/game/0123456789ab?deal=junk", "No such game"],
    ["/puzzle/9999", "No such page"],
    ["/day/2027-02-30", "No such page"],
    ["/review?record=<b>", "No such page"],
    ["/nowhere", "No such page"],
  ]) {
    await page.goto("./icon.svg");
    await page.goto(`./#${address}`);
    await expect(title(page)).toHaveText(heading);
  }
  await press(page, "Back");
  await expect(button(page, "Play")).toBeVisible();
});

test("Back closes a sheet first, and a closed sheet leaves nothing in the way", async ({ page }) => {
  await startAgainstCpu(page);
  await playSome(page, 1);
  const board = await boardNames(page);
  await press(page, "More");
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await press(page, "More");
  await press(page, "Settings");
  await expect(page).toHaveURL(/#\/settings$/);
  await page.reload();
  await expect(dialog(page)).toContainText("Theme");
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  expect(await boardNames(page)).toEqual(board);
  await press(page, "More");
  await press(page, "Close");
  await expect.poll(() => page.evaluate(() => history.state.under)).toBeUndefined();
  await page.goBack();
  await expect(button(page, "Continue")).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
});

test("the page's own Back stays on the site after an address is entered over itself", async ({ page }) => {
  await page.goto("./#/help");
  const first = await page.locator("main:not(.splash)").elementHandle();
  await page.goto("./#/help");
  await first.waitForElementState("hidden");
  await press(page, "Back");
  await expect(button(page, "Play")).toBeVisible();
});

test("Back returns to an address that was left before its screen had come", async ({ page }) => {
  await page.goto("./");
  await button(page, "Play").evaluate(async (play) => {
    const entered = new Promise((resolve) => addEventListener("popstate", resolve));
    location.assign("#/help");
    await entered;
    play.click();
  });
  await awaitTurn(page);
  await page.goBack();
  await expect(title(page)).toHaveText("How to play");
  await press(page, "Back");
  await expect(button(page, "Play")).toBeVisible();
  await page.goForward();
  await expect(title(page)).toHaveText("How to play");
});

test("Back after a link returns to the game, and a damaged link shows its message over it", async ({
  page,
}) => {
  await arrive(page, "2027-01-10T12:00Z");
  await press(page, "Play");
  await playOut(page);
  await press(page, "Share");
  const link = linkIn(await shareWith(page, "Share link"));
  await press(page, "Play again");
  await playSome(page, 2);
  const board = await boardNames(page);

  await page.goto(link);
  await expect(title(page)).toHaveText("Replay");
  await page.goBack();
  await expect(button(page, "Undo")).toBeVisible();
  expect(await boardNames(page)).toEqual(board);

  await page.goto(link.slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("damaged");
  await press(page, "Close");
  expect(await boardNames(page)).toEqual(board);
  await expect(page).toHaveURL(/#\/game\/\w+$/);
});

test("a puzzle and a review keep their place through Back, Forward and a reload", async ({ page }) => {
  await page.goto("./#/puzzles");
  await press(page, "Try puzzle 1");
  await press(page, "Show me");
  await expect(status(page)).toHaveText(/^Try /);
  await tap(page, (await status(page).textContent()).match(/[a-k]\d+/)[0]);
  await expect(status(page)).toContainText("Now finish the game");
  await awaitTurn(page);
  const position = await boardNames(page);
  await expect(page).toHaveURL(/moves=[^&]*$/);
  await page.goBack();
  await expect(title(page)).toHaveText("Puzzles");
  await page.goForward();
  expect(await boardNames(page)).toEqual(position);
  await page.reload();
  expect(await boardNames(page)).toEqual(position);

  await startAgainstCpu(page);
  await playOut(page);
  await press(page, "Review");
  await press(page, "Start");
  await press(page, "Next");
  await expect(page).toHaveURL(/review\?move=1$/);
  await page.reload();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", "1");
});
