// Rated matches and the page of progress.

import { best, playBy, playMatchBy, shownPosition, worst } from "./support/engine.js";
import { expect, test } from "./support/fixtures.js";
import { awaitTurn, button, enter, goHome, pick, press, startAgainstCpu, status } from "./support/play.js";
import { resign } from "./support/sharing.js";

const result = (page) => page.locator(".result");
const startRated = (page) => startAgainstCpu(page, "Rival");
const changes = (page) => page.getByRole("list", { name: "Rating changes" }).getByRole("listitem");
const record = (page, name) => page.getByRole("row", { name }).getByRole("cell");

async function shownRating(page) {
  await goHome(page);
  await press(page, "You");
  return Number((await page.getByRole("heading", { name: "Your rating" }).textContent()).match(/\d+/)?.[0]);
}

/** Presses a button that deals a game, and waits for that game. */
async function deal(page, name) {
  const before = page.url();
  await press(page, name);
  await expect(page).not.toHaveURL(before);
  await expect(status(page)).not.toHaveText(/^Game over/);
}

test("a win raises the rating, a loss lowers it, and Progress shows both", async ({ page }) => {
  await startRated(page);
  await expect(page.getByText("Rival 960 · Your first matches set your rating")).toBeVisible();
  await playMatchBy(page, best);
  const [, win] = (
    await result(page)
      .getByText(/^Rating about/)
      .textContent()
  ).match(/\(\+(\d+)\)/);
  const [won, afterWin] = [page.url(), 1000 + Number(win)];
  await expect(result(page)).toContainText(`Rating about ${afterWin} (+${win})`);
  expect(await shownRating(page)).toBe(afterWin);
  await press(page, "Play a rated match");
  const [, loss] = (await page.getByText(`You about ${afterWin}`).textContent()).match(/loss −(\d+)/);
  await playMatchBy(page, worst);
  const now = afterWin - Number(loss);
  await expect(result(page)).toContainText(`Rating about ${now} (−${loss})`);
  // The finish stands.
  await press(page, "Undo");
  await expect(page.getByText("Not rated.")).toBeVisible();
  await playBy(page, worst);
  await page.goto(won);
  await expect(result(page)).toContainText(`This gave +${win}. Your rating is now about ${now}.`);
  expect(await shownRating(page)).toBe(now);
  await press(page, "Progress");
  await expect(changes(page)).toHaveText([
    new RegExp(`^Lost to Rival \\d+ .* −${loss} ${now}$`),
    new RegExp(`^Beat Rival 960 .* \\+${win} ${afterWin}$`),
  ]);
  await expect(record(page, "Rival")).toHaveText(["1", "0", "1"]);
  await expect(page.getByRole("img", { name: "Your rating" })).toBeVisible();
  await expect(page.getByText(/a game, over your last 2 games\.$/)).toBeVisible();
  await page.getByText("Show the figures").first().click();
  const givenAway = page.getByRole("table", { name: "Squares given away" }).getByRole("cell");
  await expect(givenAway).toHaveText(["0", /^[1-9][\d.]*$/]);
});

for (const help of ["Undo", "Hint", "Map"]) {
  test(`${help} says first that it makes the game unrated`, async ({ page }) => {
    await startRated(page);
    await playBy(page, best, 1);
    const position = await shownPosition(page);
    await press(page, help);
    await press(page, "Keep it rated");
    expect(await shownPosition(page)).toBe(position);
    await expect(page.getByText("set your rating")).toBeVisible();
    await press(page, help);
    await expect(page.getByRole("dialog")).toContainText("no longer count");
    await press(page, "Play unrated");
    await expect(page.getByText("Not rated.")).toBeVisible();
    await playMatchBy(page, best);
    expect(await shownRating(page)).toBeNaN();
  });
}

test("help before the first move still counts after a reload", async ({ page }) => {
  await startRated(page);
  await press(page, "Map");
  await press(page, "Play unrated");
  await expect(page.getByText("Not rated.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Not rated.")).toBeVisible();
});

test("a rated match is neither left for another nor deleted without the player's word", async ({ page }) => {
  await startRated(page);
  await playBy(page, best, 1);
  const left = page.url();
  expect(await shownRating(page)).toBeNaN();
  await press(page, "Play a rated match");
  await press(page, "Finish it");
  await expect(page).toHaveURL(left);
  await goHome(page);
  await press(page, "Play");
  await press(page, "Resign it and start anew");
  await expect(page.getByText(/^You about \d{3} /)).toBeVisible();
  await playBy(page, best, 1);
  await page.goto("./#/games");
  await page.getByRole("list", { name: "In progress" }).getByRole("button", { name: "More" }).click();
  await press(page, "Delete");
  await expect(page.getByRole("dialog")).toContainText("Deleting it counts as a loss");
  await press(page, "Delete");
  await page.goto("./#/progress");
  await expect(changes(page)).toHaveText([/^Deleted unfinished/, /^Resigned/]);
});

test("of two rated matches that were begun at once, starting anew resigns only one", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  // Each tab would otherwise draw the same id.
  await other.addInitScript(() => Object.assign(window, { name: window.name || "77" }));
  for (const tab of [page, other]) {
    await startRated(tab);
    await awaitTurn(tab);
  }
  for (const tab of [other, page]) await playBy(tab, best, 1);
  await page.goto("./#/games");
  await expect(page.getByText("Against Rival")).toHaveCount(2);
  await press(page, "You");
  await press(page, "Play a rated match");
  await press(page, "Resign it and start anew");
  await expect(page.getByText(/^You about \d{3} /)).toBeVisible();
  await page.goto("./#/progress");
  await expect(changes(page)).toHaveText([/^Resigned/]);
});

test("a single game or a rematch against the rival says that it is not rated, and counts for nothing", async ({
  page,
}) => {
  await startAgainstCpu(page, "Rival", "Single game");
  await expect(page.getByText("Not rated.")).toBeVisible();
  await resign(page);
  await startAgainstCpu(page, "Match");
  await resign(page);
  await press(page, "More");
  await press(page, "Rematch on this board");
  await expect(status(page)).not.toHaveText(/^Game over/);
  await expect(page.getByText("Not rated.")).toBeVisible();
  await resign(page);
  await page.goto("./#/progress");
  await expect(record(page, "Rival")).toHaveText(["0", "0", "1"]);
  await expect(changes(page)).toHaveCount(1);
});

test("resigning a rated game is confirmed, and counts", async ({ page }) => {
  await startRated(page);
  await awaitTurn(page);
  await press(page, "More");
  await press(page, "Resign");
  await expect(page.getByRole("dialog")).toContainText("counts as a loss");
  await press(page, "Resign");
  await expect(result(page)).toContainText(/\(−\d+\)/);
});

test("the third easy win in a row offers the next level", async ({ page }) => {
  await startAgainstCpu(page, "Match");
  for (let game = 0; game < 2; game++) {
    await playMatchBy(page, best);
    await deal(page, "Play again");
  }
  await playMatchBy(page, best);
  await expect(result(page)).toContainText("Three easy wins in a row");
  await deal(page, "Try Normal");
  await expect(page.getByRole("list", { name: "Scores" })).toContainText("Normal");
  await goHome(page);
  await expect(button(page, "Try Normal")).toBeVisible();
  await enter(page, "Progress");
  await expect(record(page, "Easy")).toHaveText(["3", "0", "0"]);
  await pick(page, "Diagonals");
  await expect(record(page, "Easy")).toHaveText(["0", "0", "0"]);
  await pick(page, "Territories");
  await expect(record(page, "3 players")).toHaveText(["0", "0", "0"]);
});
