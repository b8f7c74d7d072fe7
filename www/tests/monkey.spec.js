// Seeded random use of the whole page. `./run monkey` runs it for longer.

import { expect, test } from "./support/fixtures.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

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
  const spot = { x: x + width / 2, y: y + height / 2 };
  return { ...spot, square: document.elementFromPoint(spot.x, spot.y)?.dataset.square };
}

/** Runs in the page: each save's squares as they stand. */
function savedSquares() {
  const saves = Object.entries(localStorage).filter(([key]) => key.startsWith("jintori.game."));
  const standing = ({ history, played }) =>
    (history.split("\n")[1] ?? "").split(" ").slice(0, played).join(" ");
  return Object.fromEntries(saves.map(([key, text]) => [key, standing(JSON.parse(text).data.session)]));
}

/** Runs in the page: true unless a game is waiting on the CPU. */
function notWaiting() {
  const waiting = /is thinking|考えています/.test(document.querySelector("[role=status]")?.textContent);
  return (
    !waiting ||
    [...document.querySelectorAll(".tools button")].some((tool) => /Resume|再開/.test(tool.textContent))
  );
}

test(`${ACTIONS} random actions from seed ${SEED} cause no error, stuck game or lost move`, async ({
  page,
}) => {
  test.setTimeout(120_000 + 500 * ACTIONS);
  const roll = dice(SEED);
  const any = (items) => items[Math.floor(roll() * items.length)];
  const tally = {};
  // The boards come from the seed too.
  await page.addInitScript(`{
    const roll = (${dice})(${SEED} + localStorage.length);
    crypto.getRandomValues = (numbers) => { numbers.forEach((_, index) => { numbers[index] = roll() * 2 ** 32; }); return numbers; };
  }`);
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

  const actions = {
    async claim() {
      const inGame = () => page.evaluate(() => Boolean(document.querySelector("main.game")));
      const saved = await inGame();
      const spot = await click(".legal");
      if (!spot) return click("button, input, [role=gridcell]");
      if (!saved || !spot.square) return;
      // With confirmation on, it takes a second tap.
      const empty = page.locator(`[data-square="${spot.square}"].legal`);
      if (await empty.count()) await page.mouse.click(spot.x, spot.y);
      if (!(await inGame())) return;
      await expect(empty).toHaveCount(0);
      tally.claimsChecked = (tally.claimsChecked ?? 0) + 1;
      if (await page.locator(".result > *").count()) return;
      const saves = Object.values(await page.evaluate(savedSquares));
      expect(saves.flatMap((squares) => squares.split(" "))).toContain(spot.square);
    },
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
      if (await page.evaluate(() => history.state?.depth > 0)) await page.goBack();
    },
    async reload() {
      const before = await page.evaluate(savedSquares);
      await load();
      const after = await page.evaluate(savedSquares);
      // The CPU may have slipped a move in between, and a finished daily gives up its slot.
      for (const [key, squares] of Object.entries(after))
        expect(squares.startsWith(before[key] ?? ""), key).toBe(true);
      await expect(page.locator(".notice")).toHaveCount(0);
    },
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
    reload: 1,
    awaitCpu: 11,
  };
  const hat = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

  await load();
  for (let done = 0; done < ACTIONS; done++) {
    const name = any(hat);
    tally[name] = (tally[name] ?? 0) + 1;
    await actions[name]().catch((error) => {
      throw new Error(`action ${done} (${name}): ${error.message}`, { cause: error });
    });
  }
  console.log(tally);
  expect(tally.claimsChecked).toBeGreaterThan(0);
});
