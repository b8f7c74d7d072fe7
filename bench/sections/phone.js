// How long the page keeps a cheap phone from answering during a game, against the latest release.

import {
  awaitTurn,
  boldest,
  pick,
  press,
  startAgainstCpu,
  startTerritories,
} from "../../www/tests/support/play.js";
import { builtRelease, onPhone, slowDown } from "../pages.js";
import { median } from "../table.js";

const ROUNDS = 3;

const startJintori = (page) => startAgainstCpu(page, "Hard", "11×11");

/** The release calls the same bots by other names. */
async function startReleasedTerritories(page) {
  await page.goto("./");
  await press(page, "Territories");
  await pick(page, "4");
  for (const [seat, label] of ["Person", "Offensive", "Combo", "Expert"].entries())
    await page.getByRole("combobox", { name: `Player ${seat + 1}`, exact: true }).selectOption({ label });
  await page.getByRole("combobox", { name: "Board" }).selectOption({ label: "11×11" });
  await press(page, "Start game");
}

/** How each game is started, now and in the release. */
const GAMES = {
  "Jintori against Hard": [startJintori, startJintori],
  "Territories, four seats": [
    (page) => startTerritories(page, ["Person", "Tama", "Ino", "Tako"], 11),
    startReleasedTerritories,
  ],
};

/** The tasks of the page's main thread, while a game is played to its end. */
async function traceGame(browser, page) {
  await awaitTurn(page);
  await slowDown(page);
  // Measured beforehand, so that the trace holds little but the page's own work.
  const squares = await page
    .locator("[role=gridcell]")
    .evaluateAll((cells) =>
      cells.map((cell) => [cell.dataset.square, cell.getBoundingClientRect().toJSON()]),
    );
  const boxes = Object.fromEntries(squares);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  for (let legal = await awaitTurn(page); legal.length > 0; legal = await awaitTurn(page)) {
    const { x, y, width, height } = boxes[boldest(legal)];
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    // A person takes a moment too.
    await page.waitForTimeout(250);
  }
  // The count and the celebration.
  await page.waitForTimeout(6000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mainThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const onMain = ({ pid, tid }) => mainThreads.some((thread) => thread.pid === pid && thread.tid === tid);
  return traceEvents.filter((event) => event.name === "RunTask" && event.dur && onMain(event));
}

/**
 * In milliseconds: the longest task by the clock, the same by the thread's own time, which leaves out waiting for a busy
 * machine's cores, and by that time the tenth longest, which leaves out most of what happens once in a visit.
 */
const longestTask = (browser, root, start) =>
  onPhone(browser, async (page, host) => {
    host.root = root;
    await start(page);
    const tasks = await traceGame(browser, page);
    const [clock, own] = ["dur", "tdur"].map((time) =>
      tasks.map((task) => (task[time] ?? 0) / 1000).sort((a, b) => b - a),
    );
    return [clock[0], own[0], own[9]];
  });

export const phone = {
  about:
    "the longest task on the main thread in a whole 11×11 game, with the CPU slowed 4×, against the latest release",
  async measure(browser) {
    const [roots, rows] = [["dist", `${builtRelease()}/dist`], []];
    for (const [name, starts] of Object.entries(GAMES)) {
      const games = [[], []];
      // In turn, so that whatever else the machine does falls on both.
      for (let round = 0; round < 2 * ROUNDS; round++)
        games[round % 2].push(await longestTask(browser, roots[round % 2], starts[round % 2]));
      const [now, then] = games.map((all) =>
        [0, 1, 2].map((time) => median(all.map((times) => times[time]))),
      );
      rows.push(
        { name, unit: "ms", chromium: now[0], under: 50 },
        { name: "  in the release", unit: "ms", chromium: then[0] },
        { name: "  against the release", unit: "×", chromium: now[0] / then[0], under: 0.5 },
        { name: "  the same, in the thread's time", unit: "×", chromium: now[1] / then[1] },
        { name: "  the same, for the tenth longest", unit: "×", chromium: now[2] / then[2] },
      );
    }
    return rows;
  },
};
