import { expect, test } from "./support/fixtures.js";
import {
  awaitTurn,
  boardNames,
  button,
  owned,
  playOut,
  playSome,
  press,
  startAgainstCpu,
  startPassAndPlay,
  status,
  stored,
} from "./support/play.js";

const NOT_SAVING = /storage is blocked or full/;

test("a reload in the middle of a turn keeps the game, its undo and its redo", async ({ page }) => {
  await startAgainstCpu(page, "Two per turn", "9×9");
  await playSome(page, 1);
  const turnStart = await boardNames(page);
  await playSome(page, 1);
  const midTurn = await boardNames(page);
  await playSome(page, 1);
  const ahead = await boardNames(page);
  await press(page, "Undo");

  await page.reload();
  await press(page, "Continue");
  expect(await boardNames(page)).toEqual(midTurn);
  await expect(status(page)).toContainText("1 square left");
  await press(page, "Redo");
  expect(await boardNames(page)).toEqual(ahead);
  await press(page, "Undo");
  await press(page, "Undo");
  expect(await boardNames(page)).toEqual(turnStart);
  await playOut(page);
});

test("a daily and an ordinary game don't overwrite each other", async ({ page }) => {
  await page.goto("./");
  await press(page, "Daily board");
  await playSome(page, 2);
  const daily = await boardNames(page);
  await press(page, "Back");
  await press(page, "Play");
  await playSome(page, 2);
  const ordinary = await boardNames(page);
  await page.reload();
  await press(page, "Continue");
  expect(await boardNames(page)).toEqual(ordinary);
  await press(page, "Back");
  await press(page, "Daily board");
  expect(await boardNames(page)).toEqual(daily);
});

test("with storage blocked, play goes on under one notice", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await startAgainstCpu(page, "9×9");
  await playSome(page, 2);
  await expect(page.getByText(NOT_SAVING)).toHaveCount(1);
  await press(page, "Dismiss");
  const board = await boardNames(page);
  await press(page, "Back");
  await press(page, "Continue");
  expect(await boardNames(page)).toEqual(board);
  await playOut(page);
  await expect(page.getByText(NOT_SAVING)).toHaveCount(0);
});

test("when storage fills up mid-game, the earlier save survives", async ({ page }) => {
  await startPassAndPlay(page);
  await playSome(page, 3);
  const saved = await boardNames(page);
  await page.evaluate(() => {
    let filler = "";
    for (let chunk = 1 << 23; chunk >= 1; chunk >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(chunk));
        filler = localStorage.getItem("filler");
      } catch {}
    }
  });
  await playSome(page, 3);
  expect(await boardNames(page)).not.toEqual(saved);
  await expect(page.getByText(NOT_SAVING)).toHaveCount(1);
  await page.reload();
  await press(page, "Continue");
  expect(await boardNames(page)).toEqual(saved);
});

const SPOILERS = {
  "cut short": [(text) => text.slice(0, -30), /damaged/],
  null: [() => "null", /damaged/],
  illegal: [(text) => text.replace(/\\n\w+/, "\\nd4"), /damaged/],
  "from a later version": [(text) => text.replace('"version":1', '"version":99'), /later version/],
};

for (const [kind, [spoil, message]] of Object.entries(SPOILERS)) {
  test(`a save that is ${kind} is explained and kept, and harms nothing else`, async ({ page }) => {
    await startPassAndPlay(page);
    await playSome(page, 2);
    const otherGame = await boardNames(page);
    await startAgainstCpu(page, "Normal");
    await playSome(page, 2);
    const spoiled = spoil((await stored(page))["jintori.game.cpu"]);
    await page.evaluate((text) => localStorage.setItem("jintori.game.cpu", text), spoiled);

    await page.reload();
    await expect(page.getByText(message)).toBeVisible();
    await expect(page.getByText("Normal · 7×7 · Standard")).toBeVisible();
    await press(page, "Continue");
    expect(await boardNames(page)).toEqual(otherGame);
    await press(page, "Back");
    await press(page, "Play");
    await playSome(page, 1);
    expect(Object.values(await stored(page))).toContain(spoiled);
    await page.reload();
    await press(page, "Continue");
    await awaitTurn(page);
    expect(await owned(page, "Blue")).toBe(2);
  });
}

test("sound starts off, and the choice is remembered", async ({ page }) => {
  await page.goto("./");
  await press(page, "Sound: off");
  await page.reload();
  await expect(button(page, "Sound: on")).toBeVisible();
});
