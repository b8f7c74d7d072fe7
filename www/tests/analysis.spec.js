import { expectAccessible } from "./support/access.js";
import { best, playBy, values } from "./support/engine.js";
import { expect, test } from "./support/fixtures.js";
import { boardNames, button, cell, pick, playFrom, playSome, press, status, tap } from "./support/play.js";
import { arrive, expectFits, linkIn, shareWith } from "./support/sharing.js";

const NOON = "2027-01-10T12:00Z";
const START = "jintori standard ....R/.#.../...../...#./B.... B 1";

const variations = (page) => page.getByRole("group", { name: "Variations" });
const current = (page) => variations(page).locator("[aria-current]");

test("a variation is explored from a game, walked by keyboard, and shared", async ({ page, otherDevice }) => {
  await arrive(page, NOON);
  await playFrom(page, `${START}\nb1 e4`, [null, "hard"]);
  await press(page, "More");
  await press(page, "Analysis");
  await expect(status(page)).toHaveText(/ can win \d+ to \d+\.\s+Each/);
  const truth = await values(page);
  for (const { square, value } of truth) {
    const words = `ends with ${(23 + value) / 2} squares${value === best(truth).value ? ", best" : ""}`;
    await expect(cell(page, square)).toHaveAttribute("aria-description", words);
  }

  await tap(page, "b2");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await tap(page, "d5");
  await tap(page, "c1");
  await expect(page.getByRole("group", { name: "Instead of e4" })).toHaveText("2 Red d53 Blue c1");
  for (const [key, move] of [
    ["ArrowUp", "2 Red e4"],
    ["End", "3 Blue b2"],
    ["Home", "Start"],
    ["ArrowRight", "1 Blue b1"],
    ["ArrowRight", "2 Red e4"],
    ["ArrowDown", "2 Red d5"],
  ]) {
    await page.keyboard.press(key);
    await expect(current(page)).toHaveText(move);
    await expect(current(page)).toBeFocused();
  }
  await tap(page, "b4");
  await expect(status(page)).toContainText("b4 is a rock");
  await expectFits(page);
  await expectAccessible(page);

  const friend = await arrive(await otherDevice(), NOON, await shareWith(page, "Share"));
  await expect(variations(friend)).toHaveText(await variations(page).textContent());
  expect(await boardNames(friend)).toEqual(await boardNames(page));
  await friend.keyboard.press("Delete");
  await expect(variations(friend)).toHaveText("Start1 Blue b12 Red e43 Blue b2");
  await friend.keyboard.press("Backspace");
  await expect(variations(friend)).not.toHaveText("Start1 Blue b12 Red e43 Blue b2");

  await press(page, "Back");
  await playBy(page, best);
  await expect(page.locator(".result")).toContainText(/hint/i);
});

test("estimates are marked apart, in Territories too", async ({ page }) => {
  await page.goto("./#/analysis?board=territories_3_1ooo-oo3o-o2oo_1");
  await expect(cell(page, "a1")).toHaveAttribute("aria-description", /ends at about/);
  await expect(status(page)).toContainText("Estimate");
  await page.goto("./#/analysis?board=territories_2_1ooo-oooo-o2oo_1");
  await expect(cell(page, "b2")).toHaveAttribute("aria-description", /ends at [+−]?\d+ points, best/);
});

test("an address with no position, or an impossible line, says so", async ({ page }) => {
  const lines = ["a1", "b1_x-c1", "b1-".repeat(3000)];
  for (const address of [
    "editor?board=chess",
    "challenge?board=jintori_standard_BBR-BBR-BBR_B_1",
    ...lines.map((line) => `analysis?lines=${line}`),
  ]) {
    await page.goto("about:blank");
    await page.goto(`./#/${address}`);
    await expect(page.getByRole("alert")).toBeVisible();
  }
});

test("a painted position is sent to a friend, who plays it for its par", async ({ page, otherDevice }) => {
  await arrive(page, NOON, "./#/editor");
  await press(page, "Size and rules");
  for (const side of ["Width", "Height"]) await page.getByRole("combobox", { name: side }).selectOption("5");
  await page.getByRole("dialog").getByRole("radio", { name: "Red" }).check();
  await press(page, "Done");
  await cell(page, "c1").hover();
  await page.mouse.down();
  for (const square of ["c2", "c3", "c4", "c5"]) await cell(page, square).hover();
  await page.mouse.up();
  await expect(status(page)).toContainText("already over");
  await expect(button(page, "Play")).toBeDisabled();
  await cell(page, "c3").click();
  await cell(page, "c4").press("Enter");
  await pick(page, "Blue");
  await cell(page, "b1").click();
  await cell(page, "a5").click();
  await press(page, "Undo");
  await expect(page).toHaveURL(/board=jintori_standard_ooXoR-ooooo-ooooo-ooXoo-BBXoo_R_1/);
  await expect(status(page)).toHaveText(/ can win \d+ to \d+\.\s+Red to move/);
  await expectFits(page);
  await expectAccessible(page);

  await press(page, "Send as a challenge");
  await page.getByLabel("Your nickname").fill("<i>Aki</i>");
  const message = await shareWith(page, "Share link");
  const [, par] = message.match(/Par is (\d+) squares/);
  const friend = await arrive(await otherDevice(), NOON, linkIn(message));
  await expect(friend.getByRole("heading", { level: 2 })).toHaveText("<i>Aki</i> challenges you to Jintori");
  await expect(status(friend)).toContainText(`Par is ${par} squares`);
  await expectAccessible(friend);
  await press(friend, "Play");
  await press(friend, "Map");
  await friend.reload();
  await playBy(friend, best);
  await expect(friend.locator(".result")).toContainText(`Par!You have ${par} squares, and par is ${par}.`);
  await press(friend, "Share");
  expect(await shareWith(friend, "Share link")).toContain(`I got ${par}. Played with the reach map.`);
  await friend.goto("./#/games");
  await expect(friend.getByRole("list", { name: "Finished" })).toContainText("Against Perfect Par!");

  await press(page, "Play");
  await pick(page, "Hard");
  await page.getByRole("dialog").getByRole("radio", { name: "Blue" }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Play", exact: true }).click();
  await playSome(page, 1);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Custom board");
  await expect(page.getByRole("list", { name: "Scores" })).toContainText("Hard");
});

test("a position that is too open to prove says so, and can't be a challenge", { tag: "@long" }, async ({
  page,
}) => {
  // The search takes its whole budget, which is nearly a minute beside other tests.
  test.slow();
  const rows = ["ooooooooooR", ...Array(9).fill("o".repeat(11)), "Boooooooooo"].join("-");
  await page.goto(`./#/editor?board=jintori_diagonal_${rows}_B_1`);
  await expect(status(page)).toContainText("Estimate Still looking…");
  await expect(status(page)).toContainText("The board is too open to be sure.", { timeout: 400_000 });
  await expect(button(page, "Send as a challenge")).toBeDisabled();
  await expect(button(page, "Play")).toBeEnabled();
});
