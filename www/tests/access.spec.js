import { expectAccessible } from "./support/access.js";
import { expect, test } from "./support/fixtures.js";
import {
  awaitTurn,
  button,
  goHome,
  pick,
  playOut,
  playSome,
  press,
  startAgainstCpu,
  startTerritories,
  status,
} from "./support/play.js";

test("the first screen and its sheets are accessible", async ({ page }) => {
  await startAgainstCpu(page);
  await playSome(page, 1);
  await press(page, "Back");
  await expect(button(page, "Continue")).toBeVisible();
  await expectAccessible(page);
  for (const sheet of ["Change", "Two players", "Settings"]) {
    await press(page, sheet);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(button(page, sheet)).toBeFocused();
  }
});

test("the pages to read are accessible", async ({ page }) => {
  await page.goto("./");
  const visit = async (link, heading) => {
    await press(page, link);
    await expect(page.getByRole("heading", { name: heading, exact: true })).toBeVisible();
    await expectAccessible(page);
  };
  await visit("Friends", "Friends");
  await visit("You", "You");
  await visit("Learn", "Learn");
  await visit("Journey", "Journey");
  await press(page, "Learn");
  await visit("Endless run", "Endless run");
  await press(page, "Learn");
  await visit("How to play", "Six tips");
  await page.goto("./#/progress");
  await expect(page.getByRole("heading", { name: "Your record" })).toBeVisible();
  await expectAccessible(page);
  await page.goto("./#/stage/1");
  await expect(page.getByRole("heading", { name: "Stage 1" })).toBeVisible();
  await expectAccessible(page);
  await goHome(page);
  await visit("Territories", "Territories");
  await page.getByRole("dialog").getByRole("button", { name: "How to play" }).click();
  await expect(page.getByRole("heading", { name: "The bots" })).toBeVisible();
  await expectAccessible(page);
  await visit("Why it is solved", "Why it is solved");
  await visit("Show me anyway", "Zermelo’s theorem");
});

test("both games are accessible in play and at their end", async ({ page }) => {
  await startAgainstCpu(page, "Two per turn");
  await playSome(page, 1);
  await expectAccessible(page);
  await press(page, "More");
  await expectAccessible(page);
  await press(page, "Close");
  await playOut(page);
  await expectAccessible(page);
  await startTerritories(page, ["Person", "Person", "Kero", "Tama"], 4);
  await awaitTurn(page);
  await expectAccessible(page);
  await playOut(page);
  await expectAccessible(page);
});

test("the theme switch overrides the system, on the canvas too", async ({ page }) => {
  const wood = () =>
    page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(2, 40, 1, 1).data[0]);
  await page.goto("./");
  await expect.poll(wood).toBeGreaterThan(200);
  await press(page, "Settings");
  await pick(page, "Dark");
  await expect.poll(wood).toBeLessThan(120);
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(20, 23, 30)");
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("the page speaks Japanese, and can be switched", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await press(page, "あそぶ");
    await page.getByRole("gridcell", { name: "a2, 空き, 取れます" }).click();
    await expect(status(page)).toContainText("あなたの番です");
    await expectAccessible(page);
    await press(page, "その他");
    await press(page, "設定");
    await page.getByRole("combobox", { name: "言語" }).selectOption("English");
    await press(page, "Close");
    await expect(status(page)).toContainText("Your turn");
    await goHome(page);
    await expect(button(page, "Continue")).toBeVisible();
  });
});
