// What a player does, by the names that a screen reader would use.

import { createHash } from "node:crypto";
import { expect } from "@playwright/test";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const status = (page) => page.getByRole("status");
export const cell = (page, square) => page.locator(`[role=gridcell][aria-label^="${square},"]`);
export const legalCells = (page) => page.locator('[role=gridcell][aria-label*=", legal"]');

/** Waits until the screen that is on its way, if any, has come. */
const awaitScreen = (page) => expect(page.locator("main[aria-busy]")).toHaveCount(0);

export async function press(page, name) {
  await button(page, name).click();
  await awaitScreen(page);
}

/** Every cell's accessible name, in reading order. */
export async function boardNames(page) {
  await awaitScreen(page);
  await expect(page.getByRole("grid", { name: "Board" })).toBeVisible();
  return page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((each) => each.ariaLabel));
}

export const owned = async (page, colour) =>
  (await boardNames(page)).filter((name) => name.includes(colour)).length;

/** Waits until a person may move, and gives the legal squares: none if the game is over. */
export async function awaitTurn(page) {
  const found = await page.waitForFunction(() => {
    if (document.querySelector("main[aria-busy]")) return false;
    if (document.querySelector("[role=status]")?.textContent.startsWith("Game over")) return [];
    const cells = [...document.querySelectorAll('[role=gridcell][aria-label*=", legal"]')];
    return cells.length > 0 && cells.map((each) => each.ariaLabel.split(",")[0]);
  });
  return found.jsonValue();
}

/** Lets the short tasks in which the screen follows a tap run. They share the queue of posted messages. */
const settle = (page) =>
  page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    for (let task = 0; task < 10; task++)
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
  });

/** A real click at the middle of a square. */
export async function tap(page, square) {
  const box = await cell(page, square).boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await settle(page);
}

/** Heads up the diagonal, which brings a game to its end soon. */
export function boldest(squares) {
  const place = (square) => [square.charCodeAt(0) - 96, Number(square.slice(1))];
  const offCentre = (square) => Math.hypot(...place(square).map((along) => along - 5));
  return squares.reduce((best, square) => (offCentre(square) < offCentre(best) ? square : best));
}

/** Claims `count` squares, or fewer if the game ends, and waits for the replies. Gives the squares claimed. */
export async function playSome(page, count, choose = boldest) {
  const claimed = [];
  for (
    let legal = await awaitTurn(page);
    legal.length > 0 && claimed.length < count;
    legal = await awaitTurn(page)
  ) {
    claimed.push(choose(legal));
    await tap(page, claimed.at(-1));
  }
  return claimed;
}

export async function playOut(page, choose = boldest) {
  const claimed = await playSome(page, Number.POSITIVE_INFINITY, choose);
  await expect(status(page)).toHaveText(/^Game over/);
  return claimed;
}

/** Opens the page and starts Jintori against the CPU with the named choices. */
export async function startAgainstCpu(page, ...choices) {
  await page.goto("./");
  await press(page, "Change");
  for (const name of choices) await pick(page, name);
  await press(page, "Start game");
}

export async function startPassAndPlay(page, ...choices) {
  await page.goto("./");
  await press(page, "Two players");
  for (const name of choices) await pick(page, name);
  await press(page, "Start game");
}

/** `seats` names who sits where, such as ["Person", "Expert"]. */
export async function startTerritories(page, seats, size = 10) {
  await page.goto("./");
  await press(page, "Territories");
  await pick(page, String(seats.length));
  for (const [seat, label] of seats.entries()) {
    await page.getByRole("combobox", { name: `Player ${seat + 1}`, exact: true }).selectOption({ label });
  }
  await page.getByRole("combobox", { name: "Board" }).selectOption({ label: `${size}×${size}` });
  await press(page, "Start game");
}

/** Loads the first screen afresh. */
export async function goHome(page) {
  await page.goto("./");
  await expect(page.locator("main.home")).toBeVisible();
}

const COLOURS = ["blue", "red", "green", "gold"];

/** Opens a kept game that has this record. `cpus` names who plays each seat, with `null` for a person. */
export async function playFrom(page, record, cpus = [null, null]) {
  const [start, squares = ""] = record.split("\n");
  const players = cpus.map((cpu, seat) => ({ cpu, colour: COLOURS[seat], name: "" }));
  const id = createHash("sha256").update(record).digest("hex").slice(0, 12);
  const setup = start.startsWith("jintori")
    ? {
        jintori: {
          opponent: cpus[1],
          rules: start.split(" ")[1],
          size: 9,
          rocks: "few",
          first: 0,
          names: ["", ""],
          headStart: null,
        },
      }
    : { territories: { players, size: 3, first: 0 } };
  const aids = { undo: false, hint: false, overlay: false };
  const game = {
    id,
    setup,
    seed: 1,
    start,
    tally: cpus.map(() => 0),
    named: 0,
    aids,
    dealt: 0,
    begun: "2027-01-01",
    moves: squares,
  };
  await page.goto("./icon.svg");
  await page.evaluate(
    (game) =>
      localStorage.setItem(`jintori-2.p0.game.${game.id}`, JSON.stringify({ version: 2, data: { game } })),
    game,
  );
  await page.goto(`./#/game/${id}`);
  await expect(page.getByRole("grid")).toBeVisible();
}
