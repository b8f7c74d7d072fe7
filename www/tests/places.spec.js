// The four places, the next step, and Today.

import { execFileSync } from "node:child_process";
import { shownPosition } from "./support/engine.js";
import { expect, test, withServer } from "./support/fixtures.js";
import { preload, VERSION_1 } from "./support/library.js";
import { idle } from "./support/page.js";
import {
  awaitTurn,
  boardNames,
  button,
  goHome,
  pick,
  playFrom,
  playOut,
  playSome,
  press,
  startAgainstCpu,
  tap,
} from "./support/play.js";
import { arrive, expectFits, linkIn, resign, setClock, shareWith, startByLink } from "./support/sharing.js";

const NOON = "2027-01-10T12:00Z";
const places = (page) => page.getByRole("navigation").getByRole("button");
const primary = (page) => page.locator(".primary:visible");

async function winQuickly(page, cpu = "easy", record = "jintori standard BRR/BB./BBB B 1") {
  await playFrom(page, record, [null, cpu]);
  await tap(page, "c2");
}

withServer(
  "a newcomer meets at most twelve controls, and each place leads straight to what it holds",
  async ({ page }) => {
    await goHome(page);
    expect(
      await page.locator("button:visible, a:visible, input:visible, select:visible").count(),
    ).toBeLessThanOrEqual(12);
    await expect(primary(page)).toHaveText(["Play"]);
    await expect(places(page)).toHaveText(["Home", "Learn", "Friends", "You"]);
    await expectFits(page);
    for (const [place, holds] of Object.entries({
      Learn: ["Journey", "How to play", "Puzzles", "Endless run", "Analysis", "Editor"],
      Friends: ["Play a friend", "Today’s table", "Make a group", "Open a link or record"],
      You: ["Play a rated match", "Progress", "My games", "Calendar", "Players", "Backup", "Settings"],
      Home: ["How to play", "Daily board", "Daily challenge", "Two players", "Territories"],
    })) {
      await press(page, place);
      await expect(button(page, place)).toHaveAttribute("aria-current", "page");
      await expect(primary(page)).toHaveCount(1);
      for (const name of holds) await expect(button(page, name)).toBeVisible();
    }
    await press(page, "Play");
    await expect(places(page)).toHaveCount(0);
  },
);

test("nothing on Home moves when the library's answers come", async ({ page, host }) => {
  await winQuickly(page);
  await expect(primary(page)).toBeVisible();
  const held = [];
  await page.route("**/deferred_bg*", (route) => held.push(route));
  const boxes = () =>
    Promise.all(
      ["Play", "Change", "Daily board", "Territories"].map((name) => button(page, name).boundingBox()),
    );
  await page.goto(host.url);
  await page.evaluate(() => document.fonts.ready);
  await expect.poll(() => held.length).toBe(1);
  const before = await boxes();
  await held[0].continue();
  await expect(primary(page)).toHaveText(["Begin Journey"]);
  await idle(page);
  expect(await boxes()).toEqual(before);
});

test("a first win leads into Journey, on the result and on Home, with Play again at hand", async ({
  page,
}) => {
  await winQuickly(page);
  await expect(primary(page)).toHaveText(["Begin Journey"]);
  for (const name of ["Play again", "Review"]) await expect(button(page, name)).toBeVisible();
  await expectFits(page);
  await goHome(page);
  await press(page, "Begin Journey");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Take the middle");
});

test("a friend who waits comes first, while Continue stays the game played last", async ({
  page,
  otherDevice,
}) => {
  const aki = await arrive(await otherDevice(), NOON);
  await startByLink(aki);
  await tap(aki, "a2");
  await arrive(page, NOON, linkIn(await shareWith(aki, "Send your move")));
  const theirs = await boardNames(page);
  await startAgainstCpu(page);
  await playSome(page, 1);
  const own = await boardNames(page);
  await goHome(page);
  await expect(primary(page)).toHaveText(["Your move"]);
  await press(page, "Friends");
  await expect(page.getByRole("list", { name: "Your games" })).toContainText("Your move");
  await press(page, "Home");
  await press(page, "Continue");
  expect(await boardNames(page)).toEqual(own);
  await resign(page);
  await press(page, "Your move with Blue");
  expect(await boardNames(page)).toEqual(theirs);
});

test("the daily board's opponent follows the player", async ({ page }) => {
  await arrive(page, NOON);
  await expect(button(page, "Daily board")).toHaveAccessibleDescription("A whole game against Easy");
  await winQuickly(page, "hard");
  await expect(primary(page)).toBeVisible();
  await goHome(page);
  await expect(button(page, "Daily board")).toHaveAccessibleDescription("A whole game against Hard");
  await press(page, "Daily board");
  await expect(page.getByRole("list", { name: "Scores" })).toContainText("Hard");
});

/** The squares that a level ends with as Blue against Easy, by the native engine. */
function playNatively(start, level, seed) {
  const ask = (...commands) =>
    execFileSync("target/debug/jintori", ["engine"], { input: commands.join("\n"), encoding: "utf8" })
      .trim()
      .split("\n")
      .at(-1)
      .slice(3);
  let position = start;
  while (!position.endsWith("- 0")) {
    const square = ask(
      `position ${position}`,
      `go cpu=${position.endsWith("B 1") ? level : "easy"} seed=${seed}`,
    ).match(/move=(\w+)/)[1];
    position = ask(`position ${position}`, `play ${square}`).match(/jintori \S+ \S+ \S \d/)[0];
  }
  return position.split(" ")[2].replace(/[^B]/g, "").length;
}

test.describe("in London", () => {
  test.use({ timezoneId: "Europe/London" });

  test("a daily result shows the levels in the same game, the week, and when the next comes", async ({
    page,
  }) => {
    await arrive(page, "2027-01-09T12:00Z");
    await press(page, "Daily board");
    await resign(page);
    await setClock(page, "2027-01-10T18:48Z");
    await goHome(page);
    await press(page, "Daily board");
    await awaitTurn(page);
    const start = await shownPosition(page);
    await playOut(page);
    const seed = Date.parse("2027-01-10") / 86_400_000;
    await expect(page.getByRole("list", { name: "In your place" }).getByRole("listitem")).toHaveText(
      ["Easy", "Normal", "Hard"].map((level) => `${level} ${playNatively(start, level.toLowerCase(), seed)}`),
    );
    await expect(page.getByRole("list", { name: "Your last seven days" }).getByRole("listitem")).toHaveText([
      ...Array(5).fill(/not played$/),
      /Saturday: Resigned$/,
      /Sunday: (Won|Lost) \d+–\d+$/,
    ]);
    await expect(page.getByText("Next in 5 h 12 min")).toBeVisible();
    await expectFits(page);
  });
});

test("Today's rocks are a choice in the set-up, and the released address of the other boards still leads to them", async ({
  page,
}) => {
  await arrive(page, NOON, "./#/daily/2027-01-10/board?level=hard&size=7&rules=double");
  const todays = await boardNames(page);
  await startAgainstCpu(page, "Hard", "Two per turn", "Today’s");
  expect(await boardNames(page)).toEqual(todays);
  await resign(page);
  await goHome(page);
  await press(page, "Play");
  expect(await boardNames(page)).toEqual(todays);

  await page.goto("./#/day/2027-01-03/boards");
  await pick(page, "11×11");
  await press(page, "Start game");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Daily, 3 Jan");
  expect(await boardNames(page)).toHaveLength(121);
});

test.describe("in Japanese, at 320 px", () => {
  test.use({ locale: "ja-JP", viewport: { width: 320, height: 568 } });

  /** Runs in the page: the labels that are cut off. */
  const clipped = () =>
    [...document.querySelectorAll("html, dialog, button, button *, h1, h2, .who, .segments span")]
      .filter((box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.textContent);

  test("no label is cut off", async ({ page }) => {
    const expectWhole = async () => {
      await idle(page);
      expect(await page.evaluate(clipped), page.url()).toEqual([]);
    };
    await winQuickly(page);
    await expect(primary(page)).toBeVisible();
    await expectWhole();
    await playFrom(page, "territories 4 123/412/34. 1", [null, "offensive", "combo", "random"]);
    await tap(page, "c1");
    await expect(primary(page)).toBeVisible();
    await expectWhole();
    await preload(page, {
      ...VERSION_1,
      "jintori.settings": VERSION_1["jintori.settings"].replace('"en"', "null"),
    });
    await setClock(page, "2027-01-01T15:00Z");
    for (const address of [
      "",
      "learn",
      "friends",
      "you",
      "progress",
      "day/2026-12-31",
      "daily/2026-12-31/board",
      "stage/14",
      "new/cpu",
      "territories",
    ]) {
      await page.goto(`./#/${address}`);
      await expectWhole();
    }
  });
});
