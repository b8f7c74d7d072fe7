import { execFileSync } from "node:child_process";
import { expect, test } from "./support/fixtures.js";
import { goHome, playOut, press } from "./support/play.js";
import { arrive, expectFits, linkIn, shareResult } from "./support/sharing.js";

const NOON = "2027-01-10T12:00Z";
const SIDE = Array(9).fill(".".repeat(11));
/** Far too open to prove. */
const OPEN = `jintori standard ..........R/${SIDE.join("/")}/B.......... B 1\nb1 j11 c1`;

/** What the native engine finds that Blue gave away in the game on the screen. */
async function givenAwayNatively(page) {
  await press(page, "More");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the record")]);
  const review = execFileSync("target/debug/jintori", ["review", await download.path()], {
    encoding: "utf8",
  });
  return review.match(/Squares given away: Blue (\d+)/)[1];
}

test("a 9×9 daily is proven whole, for the result and the friends' table, and its review is kept", {
  tag: "@long",
}, async ({ page, otherDevice }) => {
  await arrive(page, NOON);
  await press(page, "Daily board");
  await playOut(page, (squares) => squares[0]);
  const own = `${await givenAwayNatively(page)} squares given away`;
  await expect(page.locator(".result")).toContainText(own);
  await expectFits(page);
  const link = linkIn(await shareResult(page, "Aki"));

  const friend = await arrive(await otherDevice(), NOON);
  await friend.goto(link);
  await press(friend, "Play");
  await goHome(friend);
  await press(friend, "Results");
  await expect(friend.getByRole("row", { name: /Aki/ })).toContainText(own);

  await page.addInitScript(() => {
    window.Worker = undefined;
  });
  await page.reload();
  await press(page, "Review");
  await expect(page.getByText("Every move proven")).toBeVisible();
});

for (const [cores, workers] of [
  [1, 1],
  [3, 2],
  [16, 4],
]) {
  test(`a long review on ${cores} cores has ${workers} workers, and its helpers end with it`, async ({
    page,
  }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
      cores,
    );
    await page.goto(`./#/review?record=${encodeURIComponent(OPEN)}`);
    await expect(page.getByText("0 of 3 proven, working…")).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(workers);
    await press(page, "Back");
    await expect.poll(() => page.workers().length).toBe(1);
  });
}
