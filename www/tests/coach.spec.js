import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/access.js";
import { expect, test } from "./support/fixtures.js";
import { kept } from "./support/library.js";
import {
  awaitProof,
  boardNames,
  button,
  cell,
  goHome,
  playFrom,
  playOut,
  playSome,
  press,
  startTerritories,
  status,
  tap,
} from "./support/play.js";
import { pauseSearch } from "./support/search.js";

/** Red threatens to shut the top with d5. Blue wins by 5 by taking it, and loses by 5 after g3. */
const THREAT = "jintori standard ......R/......./..R..../RRRBRRR/BBBBBB./BBBBBBB/BBBBBBB B 1";
const SIDE = Array(9).fill(".".repeat(11));
/** Far too open to prove, so its review works for a long time. */
const OPEN = `jintori double ..........R/${SIDE.join("/")}/B.......... B 1\nb1 j11 j10 c1 d1`;

const slider = (page) => page.getByRole("slider");
const described = (page, words) => page.locator(`[role=gridcell][aria-description*="${words}"]`);

async function expectToFitPhones(page) {
  for (const viewport of [
    { width: 640, height: 360 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(viewport);
    const height = () => page.evaluate(() => document.documentElement.scrollHeight);
    await expect.poll(height).toBe(viewport.height);
  }
}

async function faceThreat(page) {
  await playFrom(page, THREAT);
}

async function openReader(page) {
  await page.goto("./");
  await press(page, "Settings");
  await press(page, "Open a link or record");
}

async function reviewPasted(page, record) {
  await openReader(page);
  await page.getByRole("textbox").fill(record);
  await press(page, "Open");
}

test("the review of a known blunder names it, shows why and offers another try", async ({ page }) => {
  // With reduced motion, the lines don't play by themselves.
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await faceThreat(page);
  await tap(page, "g3");
  await tap(page, "d5");
  await press(page, "Review");
  await awaitProof(page);
  await expect(status(page)).toContainText("Turning point Move 1, Blue g3 Blue went");
  await expect(status(page)).toContainText("Squares given away: Blue 5, Red 0.");
  await expectAccessible(page);

  await press(page, "Show that move");
  await expect(status(page)).toContainText("Blunder Move 1, Blue g3 It gave away 5 squares: d5 was better.");
  await expect(status(page)).toContainText("Stop the wall: d5 now shuts in land for Red.");
  await expect(cell(page, "d5")).toHaveAttribute("aria-description", "the better square, lost");
  await expect(described(page, "lost")).toHaveCount(5);
  await press(page, "Show why");
  const lines = page.getByRole("dialog").locator("section");
  await expect(lines).toHaveText([/^After g3Blue 22, Red 27\.$/, /^After d5 insteadBlue 27, Red 22\.$/]);
  await expectAccessible(page);
  await press(page, "To the start");
  await press(page, "Next move");
  await expect(lines).toHaveText([/Move 1, Blue g3$/, /Move 1, Blue d5$/]);
  await press(page, "Close");
  await expectAccessible(page);
  await expectToFitPhones(page);

  const key = `p0.game.${page.url().match(/game\/(\w+)/)[1]}`;
  const before = (await kept(page))[key];
  await press(page, "Try again from here");
  await tap(page, "d5");
  await expect(cell(page, "d5")).toHaveAccessibleName(/^d5, Blue/);
  expect((await kept(page))[key]).toBe(before);
  await press(page, "Back");
  await expect(status(page)).toContainText("Blunder Move 1");
});

test("the review steps by button, arrow key, graph and square", async ({ page }) => {
  await reviewPasted(page, `${THREAT}\ng3 d5`);
  await awaitProof(page);
  const at = (words) => expect(slider(page)).toHaveAttribute("aria-valuetext", words);
  await page.keyboard.press("ArrowLeft");
  await at("Move 2, Red d5");
  await expect(status(page)).toContainText("Best");
  await press(page, "Start");
  await expect(cell(page, "g3")).toHaveAccessibleName("g3, empty");
  await page.keyboard.press("ArrowRight");
  await at("Move 1, Blue g3");
  await press(page, "Next");
  await at("Move 2, Red d5");
  await slider(page).click();
  await at("Move 1, Blue g3");
  await tap(page, "d5");
  await at("Move 2, Red d5");
  await press(page, "Next slip");
  await at("Move 1, Blue g3");
});

test("an unfinished game gets estimates at once, and leaving its review stops the work", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await reviewPasted(page, OPEN);
  await press(page, "Previous");
  await expect(status(page)).toContainText("Move 5, Blue d1 Estimate");
  await press(page, "Previous");
  await expect(status(page)).toContainText("Move 4, Blue c1 Estimate");
  await expect(page.getByText("Still looking…")).toBeVisible();
  const search = await pauseSearch(page);
  await search.expectToStop(() => press(page, "Back"));
});

test("a resigned daily game has a review, and is still there after another try", async ({ page }) => {
  await page.goto("./");
  await press(page, "Daily board");
  await playSome(page, 2);
  await press(page, "More");
  await press(page, "Resign");
  await expect(page.getByRole("dialog")).toContainText("your result for the day");
  await press(page, "Resign");
  await press(page, "Review");
  await press(page, "Previous");
  await expect(status(page)).toContainText(/Move 4, Easy \w+/);
  await press(page, "Try again from here");
  await playSome(page, 1);
  await press(page, "Back");
  await expect(slider(page)).toBeVisible();
  await press(page, "Back");
  await expect(status(page)).toHaveText(/^Game over/);
});

test("a hint gives the area and then the square, and the result notes it and the map", async ({ page }) => {
  await faceThreat(page);
  await press(page, "More");
  await press(page, "Allow hints and the map");
  await press(page, "We agree");
  await expect(page.locator(".tools button:visible")).toHaveText(["Undo", "Redo", "Hint", "Map", "More"]);
  await press(page, "Hint");
  await expect(status(page)).toHaveText(/^Look .+ Press Hint again for the square\.$/);
  await expect(described(page, "in the hinted area")).toHaveCount(9);
  await expect(cell(page, "d5")).toHaveAttribute("aria-description", /in the hinted area/);
  await press(page, "Hint");
  await expect(status(page)).toHaveText(
    /^Try d5 to stop the wall\. It stops Red from walling off \d+ squares at the top/,
  );
  const phone = page.viewportSize();
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.getByRole("button", { name: "Previous move" })).toBeDisabled();
  await expect(status(page)).toHaveText(/^Try d5/);
  await page.setViewportSize(phone);

  await press(page, "Map");
  await expect(page.getByText("Who gets there first: Blue 4, Red 16.")).toBeVisible();
  await expect(described(page, "reached first by Red")).toHaveCount(16);
  await expectToFitPhones(page);
  await expectAccessible(page);
  await tap(page, "d5");
  await expect(described(page, "hinted")).toHaveCount(0);
  await playOut(page);
  await expect(page.getByText("Played with hints and the reach map.")).toBeVisible();
  await expect(button(page, "Hint")).toBeHidden();
});

test("Territories has exact hints for two, and a review for three of what each move scored and denied", async ({
  page,
}) => {
  await startTerritories(page, ["Person", "Kero"], 3);
  await press(page, "Hint");
  await expect(status(page)).toHaveText(/^Look in/);
  await press(page, "Hint");
  await expect(status(page)).toHaveText(/^Try b2\. It has 4 neighbours/);

  await startTerritories(page, ["Person", "Kero", "Tama"], 4);
  await playOut(page);
  await expect(button(page, "Review")).toBeVisible();
  const scores = await page.locator(".scoreboard b").allTextContents();
  await press(page, "Review");
  const row = (name) => page.getByRole("row", { name }).getByRole("cell");
  await expect(row("Scored")).toHaveText(scores);
  await expect(row("Denied to others")).toHaveText(Array(3).fill(/^\d*[02468]$/));
  await expectToFitPhones(page);
  await expectAccessible(page);
  await press(page, "Show that move");
  await expect(status(page)).toHaveText(/Move \d+, your \w+ It scored .*denied (Kero|Tama) \d/);
  await expect(described(page, "blocked by this move").first()).toBeVisible();
  await expectToFitPhones(page);
  await expectAccessible(page);
});

test("a record is copied, or offered to select, and its download opens as the same game", async ({
  page,
  context,
}) => {
  await faceThreat(page);
  await tap(page, "g3");
  const [record, board] = [`${THREAT}\ng3`, await boardNames(page)];
  const choose = async (item) => {
    await press(page, "More");
    await press(page, item);
  };
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await choose("Copy the record");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(record);

  await goHome(page);
  await press(page, "Continue");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"));
  });
  await choose("Copy the record");
  await expect(page.getByRole("textbox")).toHaveValue(record);
  await expect(page.getByText("Copied.")).toHaveCount(0);
  await press(page, "Close");

  const [download] = await Promise.all([page.waitForEvent("download"), choose("Download the record")]);
  const buffer = await readFile(await download.path());
  await openReader(page);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: download.suggestedFilename(), mimeType: "text/plain", buffer });
  expect(await boardNames(page)).toEqual(board.map((name) => name.replace(", legal", "")));
});

test("a faulty record is explained, and a file over 64 KiB is refused", async ({ page }) => {
  await reviewPasted(page, `${THREAT}\ng3\n\n${THREAT}`);
  await expect(page.getByRole("alert")).toContainText("more than one game");
  await reviewPasted(page, `${THREAT}\n1. G3, a7`);
  await expect(page.getByRole("alert")).toHaveText(
    "Move 2, a7, can’t be played: it doesn’t touch that player’s land.",
  );
  await expectAccessible(page);
  const choose = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await choose(Buffer.from(THREAT.padEnd(65_537)));
  await expect(page.getByRole("alert")).toContainText("at most 64 KiB");
  await expect(page.getByRole("textbox")).toHaveValue(/1\. G3, a7$/);
  await choose(Buffer.from(`\uFEFFOur game\r\n${THREAT}\r\nG3, D5\r\n`, "utf16le"));
  await expect(status(page)).toContainText("Move 1, Blue g3");
});
