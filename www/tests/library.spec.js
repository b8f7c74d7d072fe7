// Every game is kept, and My games shows them.

import { expectAccessible } from "./support/access.js";
import { expect, test } from "./support/fixtures.js";
import { archived, expectGames, finished, inProgress, kept } from "./support/library.js";
import {
  awaitProof,
  awaitTurn,
  boardNames,
  button,
  enter,
  goHome,
  owned,
  playFrom,
  playOut,
  playSome,
  press,
  startAgainstCpu,
  startPassAndPlay,
  startTerritories,
  status,
} from "./support/play.js";
import { arrive, linkIn, resign, setClock, shareWith, startByLink } from "./support/sharing.js";

const NOON = "2027-01-10T12:00Z";

async function choose(page, card, action) {
  await card.getByRole("button", { name: "More" }).click();
  await press(page, action);
}

test("Play keeps the game in progress, and so does a second try from a review", async ({ page }) => {
  await startAgainstCpu(page);
  await playSome(page, 2);
  const first = await boardNames(page);
  await press(page, "Back");
  await press(page, "Play");
  await playOut(page);
  await press(page, "Review");
  await press(page, "Start");
  for (let tries = 0; tries < 2; tries++) {
    await press(page, "Try again from here");
    await playSome(page, 1);
    await press(page, "Back");
  }
  await expectGames(page, 3, 1);
  await expectAccessible(page);
  await inProgress(page).last().getByRole("button").first().click();
  expect(await boardNames(page)).toEqual(first);
});

test("a result, its review and an unsent link outlast a reload and Back", async ({ page }) => {
  await arrive(page, NOON);
  await press(page, "Play");
  await playOut(page);
  const end = await boardNames(page);
  for (const leaveAndReturn of [() => page.reload(), () => page.goBack().then(() => page.goForward())]) {
    await leaveAndReturn();
    await expect(status(page)).toHaveText(/^Game over/);
    expect(await boardNames(page)).toEqual(end);
    await expect(button(page, "Review")).toBeVisible();
  }

  await goHome(page);
  await startByLink(page);
  await playSome(page, 0);
  await resign(page);
  const sent = await shareWith(page, "Send the result");
  await page.reload();
  expect(await shareWith(page, "Send the result")).toBe(sent);
});

test("a game without a move leaves no trace, and an untouched daily mends no streak", async ({ page }) => {
  await arrive(page, NOON);
  for (const game of ["Play", "Daily board"]) {
    await press(page, game);
    const dealt = await boardNames(page);
    await page.reload();
    expect(await boardNames(page)).toEqual(dealt);
    await press(page, "Back");
  }
  await expect(page.getByText("10 Jan")).toBeVisible();
  await expect(button(page, "Continue")).toBeHidden();
  await expect(button(page, "Rated match")).toBeHidden();
  expect(await kept(page)).toEqual({});

  await setClock(page, "2027-01-11T12:00Z");
  await page.goto("./#/daily/2027-01-10/board");
  await playOut(page);
  await page.goto("./#/calendar");
  await expect(button(page, "Sunday 10 January, played late")).toBeVisible();
});

test("a daily that is done shows its result, and offers practice", async ({ page }) => {
  await arrive(page, NOON);
  await press(page, "Daily board");
  await playOut(page);
  const end = await boardNames(page);
  await goHome(page);
  await press(page, "Daily board");
  await expect(button(page, "Share")).toBeVisible();
  expect(await boardNames(page)).toEqual(end);
  await press(page, "Practise");
  await expect(page.getByText("This game is practice.")).toBeVisible();
  expect(await owned(page, "Blue")).toBe(1);
});

test("with the clock set back, Continue offers the game played last", async ({ page }) => {
  await arrive(page, NOON);
  await press(page, "Play");
  await playSome(page, 2);
  await setClock(page, "2026-12-10T12:00Z");
  await startPassAndPlay(page);
  await playSome(page, 1);
  const last = await boardNames(page);
  await goHome(page);
  await press(page, "Continue");
  expect(await boardNames(page)).toEqual(last);
});

test("My games shows each game's opponent, score and date, and filters by kind and result", async ({
  page,
}) => {
  await arrive(page, NOON);
  await press(page, "Daily challenge");
  await resign(page);
  await startTerritories(page, ["Person", "Saru"], 4);
  await playOut(page);
  await startAgainstCpu(page, "Normal");
  await playSome(page, 1);
  await goHome(page);
  await enter(page, "My games");
  await expect(inProgress(page)).toHaveText(["Against Normal 2–2 Jintori · 10 Jan"]);
  await expect(finished(page)).toHaveText([
    /^Against Saru Drawn (\d+)–\1 Territories/,
    "Against Perfect Resigned Daily challenge · 10 Jan",
  ]);
  await expect(finished(page).locator("canvas")).toHaveCount(2);

  await page.getByLabel("Result", { exact: true }).selectOption("Lost");
  await expect(finished(page)).toHaveText([/Daily challenge/]);
  await page.getByLabel("Kind", { exact: true }).selectOption("Territories");
  await expect(page.getByText("No games match.")).toBeVisible();
  await page.getByLabel("Result", { exact: true }).selectOption("All");
  await expect(page).toHaveURL(/games\?kind=territories$/);
  await page.reload();
  await expect(finished(page)).toHaveText([/Saru/]);
  await expect(inProgress(page)).toHaveCount(0);
});

test("a kept game can be reviewed, shared and played again on its board, from either side", async ({
  page,
}) => {
  await arrive(page, NOON);
  await press(page, "Play");
  const start = await boardNames(page);
  await playOut(page);
  const end = await boardNames(page);
  await expectGames(page, 0, 1);
  await choose(page, finished(page), "Review");
  await awaitProof(page);
  await press(page, "Back");
  await choose(page, finished(page), "Rematch on this board");
  expect(await boardNames(page)).toEqual(start);
  await press(page, "Back");
  await choose(page, finished(page), "Rematch with sides swapped");
  expect((await awaitTurn(page)).sort()).toEqual(
    expect.arrayContaining([expect.stringMatching(/^(f7|g6)$/)]),
  );
  expect((await boardNames(page)).filter((name) => /rock/.test(name))).toEqual(
    start.filter((name) => /rock/.test(name)),
  );
  await press(page, "Back");
  await choose(page, finished(page), "Share");
  await page.goto(linkIn(await shareWith(page, "Share link")));
  expect(await boardNames(page)).toEqual(end);
});

test("a deletion can be undone at once, or later from the game's address", async ({ page }) => {
  await startAgainstCpu(page);
  await playSome(page, 2);
  const [address, board] = [page.url(), await boardNames(page)];
  await expectGames(page, 1, 0);
  await choose(page, inProgress(page), "Delete");
  await expect(inProgress(page)).toHaveCount(0);
  await press(page, "Undo");
  await expect(inProgress(page)).toHaveCount(1);
  await choose(page, inProgress(page), "Delete");
  await goHome(page);
  await expect(button(page, "Continue")).toBeHidden();
  await page.goto(address);
  await press(page, "Bring it back");
  expect(await boardNames(page)).toEqual(board);
});

test("each of several deletions can be undone, and the game that comes back takes the focus", async ({
  page,
}) => {
  for (const level of ["Easy", "Hard"]) {
    await startAgainstCpu(page, level);
    await playSome(page, 1);
  }
  await expectGames(page, 2, 0);
  for (const level of ["Easy", "Hard"])
    await choose(page, inProgress(page).filter({ hasText: level }), "Delete");
  await expect(inProgress(page)).toHaveCount(0);
  for (const level of ["Easy", "Hard"]) {
    await page.locator(".notice", { hasText: level }).getByRole("button", { name: "Undo" }).click();
    await expect(page.getByRole("button", { name: `Against ${level}` })).toBeFocused();
  }
});

test("one game's menu never opens over another game", async ({ page }) => {
  await startAgainstCpu(page);
  await resign(page);
  await press(page, "Play again");
  await playSome(page, 1);
  await expectGames(page, 1, 1);
  // Both taps come before the archive has answered the first.
  await page.locator("main").evaluate((screen) => {
    const buttons = screen.querySelectorAll(".games button");
    for (const button of [buttons[0], buttons[3]]) button.click();
  });
  await awaitTurn(page);
  await archived(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("players who share a device each have their own games, streak and choices", { tag: "@long" }, async ({
  page,
}) => {
  await arrive(page, NOON);
  await press(page, "Daily board");
  await resign(page);
  await startAgainstCpu(page, "Hard");
  await playSome(page, 1);
  await goHome(page);
  await expect(page.getByText(/Playing as/)).toBeHidden();
  await enter(page, "Players");
  await page.getByLabel("New player’s name").fill("<i>Mio");
  await press(page, "Add");
  await expect(page.getByRole("alert")).toContainText("your own name first");
  await page.getByLabel("Your name").fill("Dad");
  await expectAccessible(page);
  await press(page, "Add");

  await expect(button(page, "Playing as <i>Mio")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Easy 7×7 · Standard")).toBeVisible();
  await expect(page.getByText(/streak/)).toBeHidden();
  await expect(button(page, "Continue")).toBeHidden();
  await press(page, "Play");
  await playOut(page);
  await expectGames(page, 0, 1);

  await goHome(page);
  await press(page, "Playing as <i>Mio");
  await press(page, "Play as Dad");
  await expect(page.getByText("1-day streak")).toBeVisible();
  await press(page, "Playing as Dad");
  await press(page, "Remove <i>Mio");
  await press(page, "Erase");
  await expect(page.getByLabel("Your name")).toHaveValue("Dad");
  await expect(page.getByText("Playing as")).toBeHidden();
  const owned = Object.keys(await kept(page)).filter((key) => key.includes("."));
  expect(owned.map((key) => key.split(".").slice(0, 2).join("."))).toEqual([
    "p0.choices",
    "p0.days",
    "p0.game",
    "p0.game",
  ]);
  await expectGames(page, 1, 1);
});

test("My games says who resigned at a table of three, and who won", async ({ page }) => {
  await playFrom(page, "territories 3 11./.../2.3 1\nr1", [null, "random", "combo"]);
  await page.goto("./#/games");
  await expect(finished(page)).toContainText("Kero resigned. Won");
});

test("You, Progress and Deleted games follow what another tab does", async ({ page, context }) => {
  const [you, progress, deleted] = [
    await context.newPage(),
    await context.newPage(),
    await context.newPage(),
  ];
  await you.goto("./#/you");
  await progress.goto("./#/progress");
  await deleted.goto("./#/games/deleted");
  for (const tab of [you, progress]) await expect(tab.getByText("Play a few matches")).toBeVisible();
  await page.goto("./#/you");
  await press(page, "Play a rated match");
  await playSome(page, 1);
  await resign(page);
  for (const tab of [you, progress]) await expect(tab.getByText("From 1 result")).toBeVisible();
  await expectGames(page, 0, 1);
  await finished(page).getByRole("button", { name: "More" }).click();
  await press(page, "Delete");
  await expect(deleted.getByText("Against Rival")).toBeVisible();
});

test("a tab whose player is erased in another goes on as the one who is left", async ({ page, context }) => {
  await page.goto("./#/players");
  await page.getByLabel("Your name").fill("Dad");
  await page.getByLabel("New player’s name").fill("Mio");
  await press(page, "Add");
  await press(page, "Play");
  await playSome(page, 1);
  const other = await context.newPage();
  await other.goto("./#/players");
  await press(other, "Play as Dad");
  await playSome(page, 1);
  await press(other, "Playing as Dad");
  await press(other, "Remove Mio");
  await press(other, "Erase");
  await expect(page.locator("main.home")).toBeVisible();
  await press(page, "You");
  await expect(page.getByRole("heading", { name: "Dad" })).toBeVisible();
});
