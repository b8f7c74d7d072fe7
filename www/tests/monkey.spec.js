// Seeded random use of the whole page. `./run monkey` runs it for longer. A seed gives the same run on any machine.

import { expect, test } from "./support/fixtures.js";
import { localMoves, storedMoves } from "./support/monkey/games.js";
import { installLockstep } from "./support/monkey/lockstep.js";
import { startSite } from "./support/monkey/site.js";
import { inAnyLanguage } from "./support/words.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Playwright slows down as one test's steps pile up, so a long run goes in rounds, each with the next seed. */
const ROUND = 2000;
const REPLAYED = Number(process.env.MONKEY_REPLAYED ?? 300);
const START = Date.parse("2026-12-20T12:00Z");
/** The most time that passes after an action. The CPU's pause is within it, so some actions overtake its move. */
const LONGEST_GAP_MS = 900;
/** How far each search gets after an action. */
const SLICES = 2;

const KEYS = [
  "Tab",
  "Shift+Tab",
  "Enter",
  "Space",
  "Escape",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "Home",
  "End",
  "x",
];
const ADDRESSES = [
  "#/games",
  "#/games",
  "#/journey",
  "#/stage/12",
  "#/progress",
  "#/new/cpu",
  "#/new/two",
  "#/puzzles",
  "#/run",
  "#/friends",
  "#/games/deleted",
  "#/new/friend",
  "#/match/1",
  "#/editor",
  "#/analysis?board=jintori_standard_ooooR-oXooo-ooooo-oooXo-Boooo_B_1",
  "#/day/2026-12-20",
];
const SIZES = [
  [360, 640],
  [640, 360],
  [320, 480],
  [768, 1024],
  [1280, 720],
];

/** Numbers from 0 to 1. */
function dice(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Runs in the page: the middle of one element that matches and is within a person's reach. */
function aim([selector, luck]) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const shown = [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const element = shown[Math.floor(luck * shown.length)];
  if (!element) return undefined;
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** How many steps each game holds, wherever it is kept. Undo and deletion take none away. */
async function stepsByGame(page) {
  const steps = {};
  for (const [key, moves] of await storedMoves(page))
    steps[key] = Math.max(steps[key] ?? 0, moves.split(" ").length);
  return steps;
}

/** Runs in the page: lets time pass, and gives all that a person could then see. */
async function look([ms, slices]) {
  await lockstep.advance(ms, slices);
  const squares = [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel);
  const focus = [...document.querySelectorAll("*")].indexOf(document.activeElement);
  const text = document.body.textContent.replaceAll(location.host, "HOST");
  return { address: location.hash, text, squares: squares.join("; "), focus };
}

/** Runs in the page: every tap that lands on a legal square of a game must claim it and save it, at once. */
function checkClaims(localMoves, asksAgain) {
  let tapped;
  let before;
  const note = ({ target, detail }) => {
    tapped = detail < 2 && target.matches("main.game .legal") ? target : undefined;
    before = new Map(localMoves());
  };
  addEventListener("click", note, { capture: true });
  addEventListener("click", () => {
    const status = document.querySelector("[role=status]")?.textContent;
    if (!tapped || asksAgain.test(status)) return;
    const { square } = tapped.dataset;
    const saved = localMoves().some(
      ([key, moves]) => moves !== before.get(key) && new RegExp(`\\b${square}\\b`).test(moves),
    );
    if (!saved || tapped.matches(".legal"))
      throw new Error(
        `the claim of ${square} was not ${saved ? "shown" : "saved"}; the page says "${status}"`,
      );
    console.debug("claim checked");
  });
}

/** Runs in the page: lets the CPU think until no game waits on it. */
async function awaitCpu([thinking, resume]) {
  const isWaiting = () =>
    thinking.test(document.querySelector("[role=status]")?.textContent) &&
    ![...document.querySelectorAll(".tools button")].some((tool) => resume.test(tool.textContent));
  for (let seconds = 0; isWaiting(); seconds++) {
    if (seconds === 1000) throw new Error("the CPU never moves");
    await lockstep.advance(1000, 100);
  }
}

/** Makes a live game and a group, and gives their links. `answer` has the friend take their turn, if it is theirs. */
async function befriend(request, roll) {
  const headers = { authorization: `Bearer ${"f".repeat(32)}` };
  const post = async (path, data) => (await request.post(`api/${path}`, { headers, data })).json();
  const get = async (path) => (await request.get(`api/${path}`, { headers })).json();
  const { group } = await post("groups", { group: "Zoo", name: "Friend" });
  const start = `territories 2 ${Array(5).fill(".....").join("/")} 1`;
  let game = await post("games", { start, seat: 1, name: "Friend" });
  const links = [`#/join/${(await get(`groups/${group}`)).invitation}`, `#/live/${game.id}`];
  const answer = async () => {
    game = await get(`games/${game.rematch?.id ?? game.id}`);
    const free = [..."abcde"].flatMap((file) => [1, 2, 3, 4, 5].map((rank) => file + rank));
    const choices = free.filter((square) => !game.squares.includes(square));
    const square = choices[Math.floor(roll() * choices.length)] ?? "a1";
    // Whatever is not the friend's to do is refused.
    if (game.takeback) await post(`games/${game.id}/takeback`, game.takeback);
    else await post(`games/${game.id}/moves`, { ply: game.squares.length, square });
  };
  return { links, answer };
}

/** Uses the page in a new browser profile, with a new server. Gives what it did and saw, and the games that it left. */
async function monkey(newDevice, count, seed) {
  test.setTimeout(test.info().timeout + 500 * count);
  const site = await startSite();
  const page = await newDevice(
    { baseURL: site.url, timezoneId: "UTC", reducedMotion: "no-preference" },
    seed,
  );
  try {
    return await act(page, count, seed);
  } finally {
    await page.close();
    await site.close();
  }
}

async function act(page, count, seed) {
  const roll = dice(seed);
  const any = (items) => items[Math.floor(roll() * items.length)];
  const tally = {};
  const friend = await befriend(page.request, roll);
  await page.addInitScript(installLockstep, START);
  await page.addInitScript(`(${checkClaims})(${localMoves}, ${inAnyLanguage("game.tapAgain")})`);
  page.on("console", (message) => {
    if (message.text() === "claim checked") tally.claimsChecked = (tally.claimsChecked ?? 0) + 1;
  });
  let fault;
  page.on("pageerror", (error) => {
    fault ??= error;
  });
  page.on("filechooser", () => {});
  const pass = (ms, slices = 0) =>
    page.evaluate(look, [ms, slices]).catch(async (error) => {
      // Back or Forward has led to another load of the page.
      if (!/context was destroyed/.test(error.message)) throw error;
      await page.waitForLoadState();
      return pass(ms, slices);
    });
  const load = async (again) => {
    await (again ? page.reload() : page.goto("./"));
    await pass(0);
    await expect(page.locator("main:not(.splash)")).toBeVisible();
  };
  const click = async (selector) => {
    const spot = await page.evaluate(aim, [selector, roll()]);
    if (spot) await page.mouse.click(spot.x, spot.y);
    return spot;
  };

  let known = {};
  const expectNoGameGone = async () => {
    const now = await stepsByGame(page);
    for (const [key, steps] of Object.entries(known))
      expect(now[key] ?? 0, key).toBeGreaterThanOrEqual(steps);
    known = now;
  };

  const waitingWords = ["game.thinking", "watch.resume"].map(inAnyLanguage);
  const actions = {
    claim: async () => (await click(".legal")) ?? click("button, input, [role=gridcell]"),
    press: () => click("button, input, select, a[href^='#']"),
    tool: () => click(".tools button"),
    async tapAnywhere() {
      await page.mouse.click(roll() * page.viewportSize().width, roll() * page.viewportSize().height);
      if (roll() < 2 / 3) return;
      await pass(0);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    },
    key: () => page.keyboard.press(any(KEYS)),
    resize() {
      const [width, height] = any(SIZES);
      return page.setViewportSize({ width, height });
    },
    goBack: () => page.evaluate(() => history.state?.depth > 1 && history.back()),
    goForward: () => page.evaluate(() => history.forward()),
    async reload() {
      await expectNoGameGone();
      await load(roll() < 0.5);
      await expectNoGameGone();
      await expect(page.locator(".notices .notice")).toHaveCount(0);
    },
    visit: () =>
      page.evaluate(
        (address) => location.assign(address),
        any([...ADDRESSES, ...friend.links, ...friend.links]),
      ),
    answer: friend.answer,
    awaitCpu: () => page.evaluate(awaitCpu, waitingWords),
  };
  const weights = {
    claim: 50,
    press: 14,
    tool: 4,
    tapAnywhere: 6,
    key: 12,
    resize: 1,
    goBack: 1,
    goForward: 1,
    visit: 3,
    answer: 8,
    reload: 1,
    awaitCpu: 11,
  };
  const hat = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

  const trace = [];
  await load(false);
  for (let done = 0; done < count; done++) {
    const name = any(hat);
    tally[name] = (tally[name] ?? 0) + 1;
    try {
      await actions[name]();
      trace.push({ name, ...(await pass(Math.floor(roll() * LONGEST_GAP_MS), SLICES)) });
    } catch (error) {
      fault ??= error;
    }
    if (fault) throw new Error(`action ${done} (${name}): ${fault.message}`, { cause: fault });
  }
  await expectNoGameGone();
  console.log({ ...tally, games: Object.keys(known).length });
  expect(tally.claimsChecked).toBeGreaterThan(0);
  return { trace, games: (await storedMoves(page)).sort() };
}

test.use({ hurried: false });

for (let done = 0; done < ACTIONS; done += ROUND) {
  const [count, seed] = [Math.min(ROUND, ACTIONS - done), SEED + done / ROUND];
  test(
    `${count} random actions from seed ${seed} cause no error, stuck game, lost move or lost game`,
    { tag: "@long" },
    ({ otherDevice }) => monkey(otherDevice, count, seed),
  );
}

test("a seed replays: every action, screen and game is the same", { tag: "@long" }, async ({
  otherDevice,
}) => {
  // The two runs compete for the processor, which gives each a timing of its own.
  const [first, second] = await Promise.all([1, 2].map(() => monkey(otherDevice, REPLAYED, SEED + 1)));
  for (const [index, step] of first.trace.entries())
    expect(second.trace[index], `action ${index}`).toEqual(step);
  expect(second.games).toEqual(first.games);
});
