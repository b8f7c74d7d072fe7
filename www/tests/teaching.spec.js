// The review as a teacher, and puzzles that follow the player.

import { expectAccessible } from "./support/access.js";
import { best, playBy, values, worst } from "./support/engine.js";
import { expect, test } from "./support/fixtures.js";
import { button, cell, enter, pick, playFrom, press, status, tap } from "./support/play.js";
import { arrive, expectFits, resign, setClock } from "./support/sharing.js";

/** Red threatens to shut the top with d5. Blue wins by 5 by taking it, and loses by 5 after g3. */
const THREAT = "jintori standard ......R/......./..R..../RRRBRRR/BBBBBB./BBBBBBB/BBBBBBB B 1";
/** Blue loses, whatever it does. */
const HOPELESS = "jintori standard RRRRR/RRRRR/RRRRR/...RR/B..RR B 1";

async function blunder(page) {
  await playFrom(page, THREAT, [null, "hard"]);
  await tap(page, "g3");
  await expect(status(page)).toContainText("Game over");
}

test("the review opens on the player's own costliest move, and asks before it tells", async ({ page }) => {
  // Red's g3 throws the game back, and so is its turning point.
  const start = "jintori standard ......R/......./..R..../RRRBRRR/BBBBB../BBBBBBB/BBBBBBB B 1";
  await playFrom(page, `${start}\nf3 g3`, [null, "easy"]);
  await playBy(page, best);
  await press(page, "Review");
  await expect(status(page)).toContainText(/Find a better move.*Your f3 gave away \d+ squares/);
  await expect(page.locator('[aria-description*="better square"]')).toHaveCount(0);
  await expectFits(page);
  await expectAccessible(page);
  await tap(page, "a7");
  await expect(status(page)).toContainText("a7 doesn’t share a side");
  await tap(page, "g3");
  await expect(status(page)).toContainText("g3 is no better.");
  await expect(page).toHaveURL(/find=1/);
  await page.reload();
  await expect(status(page)).toContainText("Which square would you claim now?");
  await tap(page, "d5");
  await expect(status(page)).toContainText("Yes! d5 gives nothing away.");
  await expect(button(page, "Show why")).toBeVisible();
  await expectFits(page);
});

test("a game that was lost from the start, or resigned, gets no praise", async ({ page }) => {
  await playFrom(page, HOPELESS, [null, "hard"]);
  await playBy(page, best);
  await press(page, "Review");
  await expect(status(page)).toContainText(/No mistakes.*lost before your first move/);

  await page.goto("about:blank");
  await playFrom(page, `${THREAT}\nd5 c6`, [null, "hard"]);
  await resign(page);
  await press(page, "Review");
  await expect(status(page)).toContainText(/No mistakes.*You resigned a game that was not lost/);

  await page.goto("about:blank");
  await playFrom(page, THREAT, [null, "hard"]);
  await playBy(page, best);
  await press(page, "Review");
  await expect(status(page)).toContainText("Well played");
});

test("a hint's reason stays when the map is turned on", async ({ page }) => {
  await playFrom(page, THREAT, [null, "hard"]);
  await press(page, "Hint");
  await expect(status(page)).toContainText("Press Hint again");
  await press(page, "Hint");
  await press(page, "Map");
  await expect(cell(page, "d5")).toHaveAttribute("aria-description", /hinted square, reached first by you/);
  await expect(status(page)).toContainText("Try d5 to stop the wall. It  ");
});

test("an own mistake comes back as a puzzle a day later, and then a week later", { tag: "@long" }, async ({
  page,
}) => {
  const puzzles = button(page, "Puzzles");
  const returnOn = async (day) => {
    await setClock(page, `2027-01-${day}T12:00Z`);
    await page.goto("./");
    await press(page, "Learn");
  };
  await arrive(page, "2027-01-10T12:00Z");
  await blunder(page);
  await press(page, "Review");
  await expect(status(page)).toContainText("Find a better move");
  await tap(page, "d5");
  await expect(status(page)).toContainText("This comes back as a puzzle on 11 Jan.");
  await page.goto("./#/progress");
  await expect(page.getByText("comes back as a puzzle on 11 Jan")).toBeVisible();
  await enter(page, "Puzzles");
  await expect(page.getByText("Practise by idea")).toBeVisible();
  await expect(button(page, "Try it again")).toHaveCount(0);

  await returnOn(11);
  await expect(puzzles).toHaveAccessibleDescription(/^1 move that gave land away/);
  await puzzles.click();
  await press(page, "Try it again");
  await expect(status(page)).toContainText("On 10 Jan you played g3 here");
  await expectAccessible(page);
  await tap(page, "g3");
  await expect(status(page)).toContainText("Red answers d5, and you end with 22 squares instead of 27.");
  await press(page, "Try again");
  await tap(page, "d5");
  await expect(status(page)).toContainText("It comes back on 12 Jan.");

  for (const [day, sequel] of [
    [12, "It comes back on 19 Jan."],
    [19, "You have learned this one."],
  ]) {
    await returnOn(day);
    await puzzles.click();
    await press(page, "Try it again");
    await tap(page, "d5");
    await expect(status(page)).toContainText(sequel);
    await press(page, "Puzzles");
    await expect(page.getByText("Practise by idea")).toBeVisible();
    await expect(button(page, "Try it again")).toHaveCount(0);
  }
});

test("a mistake made as Red comes back on the player's own board", async ({ page }) => {
  await arrive(page, "2027-01-10T12:00Z");
  await playFrom(page, "jintori standard ......B/......./..B..../BBBRBBB/RRRRRR./RRRRRRR/RRRRRRR R 1", [
    "hard",
    null,
  ]);
  await tap(page, "g3");
  await expect(status(page)).toContainText("Game over");
  await press(page, "Review");
  await expect(status(page)).toContainText("Find a better move");
  await setClock(page, "2027-01-11T12:00Z");
  await page.goto("./#/puzzles");
  await press(page, "Try it again");
  await expect(status(page)).toContainText("you played g3 here, and gave land away. You are Red.");
  await tap(page, "g3");
  await expect(status(page)).toContainText("Blue answers d5, and you end with 22 squares instead of 27.");
  await press(page, "Try again");
  await tap(page, "d5");
  await expect(status(page)).toContainText("That keeps all 27 squares");
});

test("puzzles are practised by idea, move a rating, and play out a refutation", async ({ page }) => {
  await page.goto("./#/puzzles");
  await page.getByRole("button", { name: /^Close the gap/ }).click();
  await playBy(page, best);
  await expect(status(page)).toContainText(/The idea: close the gap\. Rating about \d+ \(\+\d+\)/);
  await press(page, "Next puzzle");
  await expect(page).toHaveURL(/idea=gapLeftOpen/);
  await expect(status(page)).toContainText("exactly one square wins");

  await page.goto("./#/puzzle/100");
  await expect(status(page)).toContainText(/Medium.*A slip or help lowers your puzzle rating/);
  await tap(page, worst(await values(page)).square);
  await expect(status(page)).toContainText(/Rating about \d+ \(−\d+\)/);
  await press(page, "Play it out");
  await expect(page.locator(".stakes")).toHaveText("");
  await press(page, "Try again");
  await playBy(page, best);
  await expect(status(page)).toContainText(/Rating about \d+ \(−\d+\)/);
  await page.goto("./#/puzzles");
  await expect(page.getByText(/^Puzzle rating about \d+$/)).toBeVisible();
});

test("Progress names the idea that costs most, as the review does, and one button drills it", async ({
  page,
}) => {
  await blunder(page);
  await page.goto("./#/progress");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText("Stop the wall");
  await expect(page.getByText("5 squares in your last game")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Practise it");
  await expect(page).toHaveURL(/puzzle\/\d+\?idea=wallAllowed&rules=standard/);
  await expect(status(page)).toContainText("Stop the wall.");
  // It is kept with the game, and needs no second search.
  await page.addInitScript(() => Object.assign(window, { Worker: undefined }));
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("heading", { level: 3 })).toHaveText("Stop the wall");
});

test("a drill that runs out of puzzles goes on to other ideas, and can be taken again", async ({ page }) => {
  // Standard has two puzzles on this idea, and Double none.
  const drill = "./#/drill?idea=wallAllowed&rules=standard";
  await page.goto(drill);
  for (let solved = 0; solved < 2; solved++) {
    await expect(status(page)).toContainText("Stop the wall. You are Blue");
    await playBy(page, best);
    await press(page, "Next puzzle");
  }
  await expect(page).toHaveURL(/puzzle\/\d+\?rules=standard$/);
  await page.goto(drill);
  await expect(status(page)).toContainText("Stop the wall. You are Blue");
  await page.goto("./#/drill?idea=wallAllowed&rules=double");
  await expect(page).toHaveURL(/puzzle\/\d+\?idea=wallAllowed$/);
});

test("Learn, its lists and the calendar follow what another tab does", async ({ page, context }) => {
  const open = async (address) => {
    const tab = await context.newPage();
    await tab.goto(`./#/${address}`);
    await tab.locator("main:not(.splash)").waitFor();
    return tab;
  };
  const [learn, puzzles, map, calendar] = [
    await open("learn"),
    await open("puzzles"),
    await open("journey"),
    await open("calendar"),
  ];
  await page.goto("./#/puzzle/1");
  await playBy(page, best);
  for (const tab of [learn, puzzles]) await expect(tab.getByText(/Puzzle rating about/)).toBeVisible();
  await page.goto("./#/stage/1");
  await playBy(page, best);
  await expect(map.locator("[aria-current=step]")).toHaveAccessibleName(/^Stage 2/);
  await page.goto("./");
  await press(page, "Daily challenge");
  await playBy(page, best);
  await expect(calendar.locator("[aria-current=date]")).toContainText("✓");
});

test("puzzles can be kept to one rule set", async ({ page }) => {
  await page.goto("./#/puzzles");
  await pick(page, "Diagonals");
  await expect(page.locator("summary").getByText("0 of 30 solved")).toHaveCount(4);
  await page.reload();
  await page.getByRole("button", { name: /^Try puzzle/ }).click();
  await expect(status(page)).toContainText("Diagonals are allowed.");
  await expect(page).toHaveURL(/rules=diagonal/);
});
