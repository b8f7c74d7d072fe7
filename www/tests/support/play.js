// What a player does, by the names that a screen reader would use.

import { createHash } from "node:crypto";
import { expect } from "@playwright/test";
import { awaitScreen, settle, until } from "./page.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const status = (page) => page.getByRole("status");
export const cell = (page, square) => page.locator(`[role=gridcell][aria-label^="${square},"]`);
export const legalCells = (page) => page.locator('[role=gridcell][aria-label*=", legal"]');

export async function press(page, name) {
  await button(page, name).click();
  await awaitScreen(page);
}

const PLACES = {
  Journey: "Learn",
  Puzzles: "Learn",
  "The rules of Territories": "Learn",
  "My games": "You",
  Progress: "You",
  Calendar: "You",
  Players: "You",
};

/** Goes through the bar to the place that holds `name`, and on into it. */
export async function enter(page, name) {
  await press(page, PLACES[name]);
  await press(page, name);
}

/** Waits until a review has proven every move, which is when it no longer says anything of that. */
export const awaitProof = (page) =>
  until(page, () => document.querySelector(".review .legend > :last-child")?.textContent === "");

/** Every cell's accessible name, in reading order. */
export const boardNames = (page) =>
  until(page, function showsBoard() {
    const board = document.querySelector("[role=grid][aria-label=Board]");
    const isShown = board?.checkVisibility({ visibilityProperty: true });
    return isShown && [...board.querySelectorAll("[role=gridcell]")].map((each) => each.ariaLabel);
  });

export const owned = async (page, colour) =>
  (await boardNames(page)).filter((name) => name.includes(colour)).length;

/** Runs in the page. */
function legalSquares() {
  if (/^(Game|The first game is) over/.test(document.querySelector("[role=status]")?.textContent)) return [];
  const cells = [...document.querySelectorAll('[role=gridcell][aria-label*=", legal"]')];
  return cells.length > 0 && cells.map((each) => each.ariaLabel.split(",")[0]);
}

/** Waits until a person may move, and gives the legal squares: none if the game, or the first of a match, is over. */
export const awaitTurn = (page) => until(page, legalSquares);

/** Runs in the page. */
function middleOf(square) {
  const box = document.querySelector(`[role=gridcell][aria-label^="${square},"]`)?.getBoundingClientRect();
  return box?.width > 0 && [box.x + box.width / 2, box.y + box.height / 2];
}

/** A real click at the middle of a square. */
export async function tap(page, square) {
  await page.mouse.click(...(await until(page, middleOf, square)));
  await page.evaluate(settle);
}

/** Runs in the page: clicks a square, which must be what a tap at its middle would hit. */
function clickSquare(square) {
  const cell = document.querySelector(`[role=gridcell][aria-label^="${square},"]`);
  const { x, y, width, height } = cell.getBoundingClientRect();
  if (document.elementFromPoint(x + width / 2, y + height / 2) !== cell)
    throw new Error(`${square} is covered or off the screen`);
  cell.focus({ focusVisible: false });
  cell.click();
}

/** Claims a square and then does as `awaitTurn`. It costs a fraction of a real tap, so it suits playing through a game. */
export const claim = (page, square) => until(page, legalSquares, square, clickSquare);

/** The same by a real tap. */
export async function claimByTap(page, square) {
  await tap(page, square);
  return awaitTurn(page);
}

/** Heads up the diagonal, which brings a game to its end soon. */
export function boldest(squares) {
  const place = (square) => [square.charCodeAt(0) - 96, Number(square.slice(1))];
  const offCentre = (square) => Math.hypot(...place(square).map((along) => along - 5));
  return squares.reduce((best, square) => (offCentre(square) < offCentre(best) ? square : best));
}

/** Claims `count` squares, or fewer if the game ends, and waits for the replies. Gives the squares claimed. */
export async function playSome(page, count, choose = boldest, play = claim) {
  const claimed = [];
  let legal = await awaitTurn(page);
  while (legal.length > 0 && claimed.length < count) {
    claimed.push(await choose(legal));
    legal = await play(page, claimed.at(-1));
  }
  return claimed;
}

/** It ends only once the status says "Game over". */
export const playOut = (page, choose = boldest, play = claim) =>
  playSome(page, Number.POSITIVE_INFINITY, choose, play);

/** Loads the page afresh with the sheet that `name` opens. A new tab goes straight to its address. */
async function openSetup(page, name, address) {
  if (page.url() === "about:blank") return page.goto(`./#${address}`);
  await page.goto("./");
  await press(page, name);
}

/** Opens the page and starts Jintori against the CPU with the named choices. */
export async function startAgainstCpu(page, ...choices) {
  await openSetup(page, "Change", "/new/cpu");
  for (const name of choices) await pick(page, name);
  await press(page, "Start game");
}

export async function startPassAndPlay(page, ...choices) {
  await openSetup(page, "Two players", "/new/two");
  for (const name of choices) await pick(page, name);
  await press(page, "Start game");
}

/** Opens the sheet for a game with a friend, and makes the named choices. Any after the first may be folded away. */
export async function offerFriend(page, ...choices) {
  if (page.url() === "about:blank") await page.goto("./");
  if (!(await button(page, "Play a friend").isVisible())) await press(page, "Friends");
  await press(page, "Play a friend");
  await page.getByRole("dialog", { name: "Play a friend" }).waitFor();
  for (const [index, name] of choices.entries()) {
    if (index === 1 && choices[0] !== "Territories") await page.getByText("More choices").click();
    await pick(page, name);
  }
}

/** `seats` names who sits where, such as ["Person", "Tako"]. */
export async function startTerritories(page, seats, size = 10) {
  await openSetup(page, "Territories", "/territories");
  await pick(page, String(seats.length));
  for (const [seat, label] of seats.entries()) {
    await page.getByRole("combobox", { name: `Player ${seat + 1}`, exact: true }).selectOption({ label });
  }
  await page.getByText("More choices").click();
  await page.getByRole("combobox", { name: "Board" }).selectOption({ label: `${size}×${size}` });
  await press(page, "Start game");
}

/** Loads the first screen afresh. */
export async function goHome(page) {
  await page.goto("./");
  await until(page, () => document.querySelector("main.home")?.checkVisibility());
}

const COLOURS = ["blue", "red", "green", "gold"];

/** Opens a kept game that has this record. `cpus` names who plays each seat, with `null` for a person. */
export async function playFrom(page, record, cpus = [null, null]) {
  const [start, squares = ""] = record.split("\n");
  const players = cpus.map((cpu, seat) => ({ cpu, colour: COLOURS[seat], name: "" }));
  const id = createHash("sha256").update(record).digest("hex").slice(0, 12);
  const board = start.startsWith("jintori")
    ? { corners: { rules: start.split(" ")[1], size: 9, rocks: "few", first: 0, headStart: null } }
    : { territories: { size: 3, first: 0 } };
  const setup = { kind: "casual", board, players, transport: "local" };
  const aids = { undo: false, hint: false, overlay: false };
  const game = {
    id,
    setup,
    seed: 1,
    start,
    setupRevision: 0,
    aids,
    dealt: 0,
    begun: "2027-01-01",
    moves: squares,
  };
  await page.goto("./icon.svg");
  await page.evaluate(
    (game) =>
      localStorage.setItem(`jintori-3.p0.game.${game.id} 0`, JSON.stringify({ version: 3, data: game })),
    game,
  );
  await page.goto(`./#/game/${id}`);
  await expect(page.getByRole("grid")).toBeVisible();
}
