// Plays the page's games with the native engine's knowledge.

import { execFileSync } from "node:child_process";
import { awaitTurn, boardNames, tap } from "./play.js";

function ask(...commands) {
  const replies = execFileSync("target/debug/jintori", ["engine"], {
    input: commands.join("\n"),
    encoding: "utf8",
  });
  return replies.trim().split("\n").at(-1);
}

/** The position on the screen, under Standard rules. */
export async function shownPosition(page) {
  const names = await boardNames(page);
  const symbol = (name) =>
    name.includes("rock")
      ? "#"
      : (name
          .match(/, (B)lue|, (R)ed/)
          ?.slice(1)
          .join("") ?? ".");
  const rows = names
    .map((name, index) => (index > 0 && name.startsWith("a") ? "/" : "") + symbol(name))
    .join("");
  const mover = await page
    .locator(".scoreboard [aria-current]")
    .evaluate((card) => (card.matches(".red") ? "R" : "B"));
  return `jintori standard ${rows} ${mover} 1`;
}

/** Each legal square with the mover's final lead after it, the best first. */
export async function values(page) {
  const reply = ask(`position ${await shownPosition(page)}`, "values");
  const squares = [...reply.matchAll(/ ([a-k]\d+)=([+-]?\d+)/g)];
  return squares
    .map(([, square, value]) => ({ square, value: Number(value) }))
    .sort((a, b) => b.value - a.value);
}

export const best = (all) => all[0];
export const worst = (all) => all.at(-1);

/** Plays until the game ends or `turns` are up. `choose` gets the values and the number of the turn. */
export async function playBy(page, choose, turns = Number.POSITIVE_INFINITY) {
  for (let turn = 0; turn < turns && (await awaitTurn(page)).length > 0; turn++)
    await tap(page, choose(await values(page), turn).square);
  await awaitTurn(page);
}
