import { expect, test } from "./support/fixtures.js";
import { kept } from "./support/library.js";
import { idle } from "./support/page.js";
import {
  awaitTurn,
  boardNames,
  button,
  goHome,
  legalCells,
  owned,
  playSome,
  press,
  startAgainstCpu,
  status,
  tap,
} from "./support/play.js";
import { pauseSearch } from "./support/search.js";

/** Holds back the worker's answers until `release()` is called in the page. */
function holdAnswers() {
  const held = [];
  let holding = true;
  window.heldAnswers = () => held.filter(({ data }) => data.kind === "report").length;
  window.release = () => {
    holding = false;
    for (const { worker, data } of held.splice(0))
      worker.dispatchEvent(new MessageEvent("message", { data }));
  };
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", (event) => {
        if (!holding || event.data.kind === "alive") return;
        event.stopImmediatePropagation();
        held.push({ worker: this, data: event.data });
      });
    }
  };
}

async function moveAndHold(page) {
  await page.addInitScript(holdAnswers);
  await startAgainstCpu(page, "Hard");
  await awaitTurn(page);
  await tap(page, "a2");
  await page.waitForFunction(() => heldAnswers() > 0);
}

async function releaseAnswers(page) {
  await page.evaluate(() => release());
  await idle(page);
}

test("while the CPU thinks, no square is legal and a tap is asked to wait", async ({ page }) => {
  await moveAndHold(page);
  await expect(legalCells(page)).toHaveCount(0);
  await tap(page, "b1");
  await expect(status(page)).toContainText("it is Hard’s turn");
  expect(await owned(page, "Blue")).toBe(2);
});

test("undo drops the CPU's answer", async ({ page }) => {
  await moveAndHold(page);
  await press(page, "Undo");
  await releaseAnswers(page);
  expect([await owned(page, "Blue"), await owned(page, "Red")]).toEqual([1, 1]);
});

test("leaving, or a new game, drops the CPU's answer", async ({ page }) => {
  await moveAndHold(page);
  await press(page, "Back");
  await press(page, "Play");
  await awaitTurn(page);
  await tap(page, "b1");
  await page.waitForFunction(() => heldAnswers() > 1);
  await press(page, "Back");
  await expect(button(page, "Continue")).toBeVisible();
  const before = await kept(page);
  await releaseAnswers(page);
  expect(await kept(page)).toEqual(before);
});

test("a reload while the CPU thinks gets its move after all", async ({ page }) => {
  await moveAndHold(page);
  await goHome(page);
  await press(page, "Continue");
  await page.evaluate(() => release());
  await awaitTurn(page);
  expect([await owned(page, "Blue"), await owned(page, "Red")]).toEqual([2, 2]);
});

test("undo stops Master's search, and the next one is answered", async ({ page }) => {
  await startAgainstCpu(page, "Master", "11×11");
  await playSome(page, 1);
  const before = await boardNames(page);
  const [square] = await awaitTurn(page);
  const search = await pauseSearch(page);
  await tap(page, square);
  await search.expectToStop(() => press(page, "Undo"));
  expect(await boardNames(page)).toEqual(before);
  await playSome(page, 1);
  expect(await owned(page, "Red")).toBe(3);
});

async function expectRecovery(page, mend) {
  await expect(page.getByRole("alert")).toContainText("The CPU stopped thinking");
  const blue = await owned(page, "Blue");
  mend();
  await press(page, "Try again");
  await awaitTurn(page);
  expect([await owned(page, "Blue"), await owned(page, "Red")]).toEqual([blue, blue]);
  await expect(page.getByRole("alert")).toHaveCount(0);
}

for (const [missing, level] of [
  ["worker", "Easy"],
  ["analysis", "Master"],
]) {
  test(`if the ${missing} file never loads, the page says so and can retry`, async ({ page, host }) => {
    host.intercept = (path, response) => path.includes(missing) && response.writeHead(404).end();
    await startAgainstCpu(page, level, "None");
    await awaitTurn(page);
    await tap(page, "a2");
    await expectRecovery(page, () => Object.assign(host, { intercept: undefined }));
  });
}

test("if the worker dies silently, the page says so and can retry", { tag: "@long" }, async ({ page }) => {
  await startAgainstCpu(page, "None");
  await playSome(page, 1);
  await page.workers()[0].evaluate(() => setTimeout(close));
  await expect.poll(() => page.workers().length).toBe(0);
  await tap(page, (await awaitTurn(page))[0]);
  await expectRecovery(page, () => {});
});

test("a browser without vector instructions is told that it is too old", async ({ page, host }) => {
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  host.intercept = (path, response) => path.includes("analysis_bg") && response.end("\0asm, of a later kind");
  await page.goto("./#/daily/2026-12-01/challenge");
  await tap(page, (await awaitTurn(page))[0]);
  await expect(page.getByRole("alert")).toContainText("This browser is too old");
  await expect(button(page, "Try again")).toHaveCount(0);
});
