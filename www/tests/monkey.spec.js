// Seeded random use of the whole page. `./run monkey` runs it for longer.

import { expect, withServer as test } from "./support/fixtures.js";
import { archived } from "./support/library.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Playwright slows down as one test's steps pile up, so a long run goes in rounds, each with the next seed. */
const ROUND = 2000;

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

/** Numbers from 0 to 1. It also runs in the page, so it uses nothing from outside. */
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

/** Runs in the page: the moves of each game in local storage. */
function localMoves() {
  const games = Object.entries(localStorage).filter(([key]) => key.includes(".game."));
  return games.map(([key, text]) => [key.replace("jintori-2.", ""), JSON.parse(text).data.game.moves]);
}

/** How many steps each game holds, wherever it is kept. Undo and deletion take none away. */
async function stepsByGame(page) {
  // Local storage comes first, since a game leaves it only for the archive.
  const local = await page.evaluate(localMoves);
  const rows = (await archived(page)).filter(({ key }) => key.includes(".game."));
  const steps = {};
  for (const [key, moves] of [
    ...local,
    ...rows.map(({ key, text }) => [key, JSON.parse(text).data.game.moves]),
  ])
    steps[key] = Math.max(steps[key] ?? 0, moves.split(" ").length);
  return steps;
}

/** Runs in the page: every tap that lands on a legal square of a game must claim it and save it, at once. */
function checkClaims(localMoves) {
  let tapped;
  let before;
  const note = ({ target, detail }) => {
    tapped = detail < 2 && target.matches("main.game .legal") ? target : undefined;
    before = new Map(localMoves());
  };
  addEventListener("click", note, { capture: true });
  addEventListener("click", () => {
    const status = document.querySelector("[role=status]")?.textContent;
    if (!tapped || /again to claim|もう一度/.test(status)) return;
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

/** Runs in the page: true unless a game is waiting on the CPU. */
function notWaiting() {
  const waiting = /is thinking|考えています/.test(document.querySelector("[role=status]")?.textContent);
  return (
    !waiting ||
    [...document.querySelectorAll(".tools button")].some((tool) => /Resume|再開/.test(tool.textContent))
  );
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

async function monkey(page, count, seed) {
  test.setTimeout(120_000 + 500 * count);
  const roll = dice(seed);
  const any = (items) => items[Math.floor(roll() * items.length)];
  const tally = {};
  const friend = await befriend(page.request, roll);
  await page.addInitScript(`(${checkClaims})(${localMoves})`);
  page.on("console", (message) => {
    if (message.text() === "claim checked") tally.claimsChecked = (tally.claimsChecked ?? 0) + 1;
  });
  let fault;
  page.on("pageerror", (error) => {
    fault ??= error;
  });
  page.on("filechooser", () => {});
  const load = async () => {
    await page.goto("./");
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

  const actions = {
    claim: async () => (await click(".legal")) ?? click("button, input, [role=gridcell]"),
    press: () => click("button, input, select, a[href^='#']"),
    tool: () => click(".tools button"),
    tapAnywhere: () =>
      page.mouse.click(roll() * page.viewportSize().width, roll() * page.viewportSize().height, {
        clickCount: any([1, 1, 2]),
      }),
    key: () => page.keyboard.press(any(KEYS)),
    resize() {
      const [width, height] = any(SIZES);
      return page.setViewportSize({ width, height });
    },
    async goBack() {
      // A step off a closed sheet may still be under way.
      if (await page.evaluate(() => history.state?.depth > 1)) await page.evaluate(() => history.back());
    },
    goForward: () => page.evaluate(() => history.forward()),
    async reload() {
      await expectNoGameGone();
      await (roll() < 0.5 ? load() : page.reload());
      await expect(page.locator("main:not(.splash)")).toBeVisible();
      await expectNoGameGone();
      await expect(page.locator(".notices .notice")).toHaveCount(0);
    },
    visit: () =>
      page.evaluate(
        (address) => location.assign(address),
        any([...ADDRESSES, ...friend.links, ...friend.links]),
      ),
    answer: friend.answer,
    awaitCpu: () => page.waitForFunction(notWaiting, undefined, { timeout: 120_000 }),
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

  await load();
  for (let done = 0; done < count; done++) {
    const name = any(hat);
    tally[name] = (tally[name] ?? 0) + 1;
    await actions[name]().catch((error) => {
      fault ??= error;
    });
    if (fault) throw new Error(`action ${done} (${name}): ${fault.message}`, { cause: fault });
  }
  await expectNoGameGone();
  console.log({ ...tally, games: Object.keys(known).length });
  expect(tally.claimsChecked).toBeGreaterThan(0);
}

for (let done = 0; done < ACTIONS; done += ROUND) {
  const [count, seed] = [Math.min(ROUND, ACTIONS - done), SEED + done / ROUND];
  test.describe(`from seed ${seed}`, () => {
    test.use({ seed });
    test(
      `${count} random actions cause no error, stuck game, lost move or lost game`,
      { tag: "@long" },
      ({ page }) => monkey(page, count, seed),
    );
  });
}
