// Taps that must not land, and words that must not mislead.

import { expectNoScrolling } from "./support/access.js";
import { expect, test } from "./support/fixtures.js";
import { preload } from "./support/library.js";
import { awaitClicks, countClicks, idle } from "./support/page.js";
import {
  awaitTurn,
  boardNames,
  button,
  goHome,
  legalCells,
  offerFriend,
  owned,
  pick,
  playFrom,
  playOut,
  playSome,
  press,
  startAgainstCpu,
  startPassAndPlay,
  startTerritories,
  status,
  tap,
} from "./support/play.js";
import { arrive, linkIn, resign, shareResult, shareWith, startByLink } from "./support/sharing.js";
import { yearsOfDailies } from "./support/version1.js";

const NOON = "2027-01-10T12:00Z";
const dialog = (page) => page.getByRole("dialog");
const scores = (page) => page.getByRole("list", { name: "Scores" }).getByRole("listitem");

for (const by of ["touch", "mouse"]) {
  test.describe(`a double tap by ${by}`, () => {
    test.use({ hasTouch: by === "touch" });

    /** The second tap comes once `appeared` is there, and counts as quick however slow this machine is. */
    async function doubleTap(page, name, appeared) {
      const box = await button(page, name).boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const devtools = await page.context().newCDPSession(page);
      const start = Date.now() / 1000;
      const tapAt = async (clickCount, timestamp) => {
        for (const down of [true, false]) {
          const touch = {
            type: down ? "touchStart" : "touchEnd",
            touchPoints: down ? [{ x, y }] : [],
            timestamp,
          };
          const mouse = { type: down ? "mousePressed" : "mouseReleased", button: "left", x, y, clickCount };
          await (by === "touch"
            ? devtools.send("Input.dispatchTouchEvent", touch)
            : devtools.send("Input.dispatchMouseEvent", mouse));
        }
      };
      await tapAt(1, start);
      await expect(appeared).toBeVisible();
      const state = () =>
        page.evaluate(() => [
          document.body.textContent,
          // The page may note at any moment that its host has no server.
          Object.entries(localStorage).filter(([key]) => !key.startsWith("jintori-static ")),
          document.activeElement.tagName,
        ]);
      await idle(page);
      const before = await state();
      await awaitClicks(page, 1, () => tapAt(2, start + 0.2));
      expect(await state()).toEqual(before);
    }

    test("acts on nothing that the first tap has brought up", async ({ page }) => {
      await page.addInitScript(countClicks);
      await page.goto("./");
      await doubleTap(page, "Territories", button(page, "Start game"));
      await goHome(page);
      await doubleTap(page, "Change", dialog(page));
      await goHome(page);
      await doubleTap(page, "Settings", dialog(page));
      await goHome(page);
      await press(page, "Daily board");
      await awaitTurn(page);
      await doubleTap(page, "More", dialog(page));
      await doubleTap(page, "Resign", page.getByText("your result for the day"));
      await expect(status(page)).not.toContainText("Game over");
    });
  });
}

test("selecting text in a sheet and letting go outside it keeps the sheet", async ({ page }) => {
  await page.goto("./#/record");
  await page.getByRole("textbox").fill("some long record");
  await page.getByRole("textbox").hover();
  await page.mouse.down();
  await page.mouse.move(180, 20);
  await page.mouse.up();
  await expect(page.getByRole("textbox")).toHaveValue("some long record");
  await page.mouse.click(180, 20);
  await expect(dialog(page)).toHaveCount(0);
});

test("Territories by link is for two, and carries only the sender's own name", async ({
  page,
  otherDevice,
}) => {
  await arrive(page, NOON, "./#/territories");
  await page.getByLabel("Name of player 1").fill("Someone else");
  await press(page, "Close");
  await offerFriend(page, "Territories");
  await expect(page.getByRole("radio", { name: "3" })).toHaveCount(0);
  await page.getByLabel("Your name").fill("Ann");
  await press(page, "Start game");
  await tap(page, (await awaitTurn(page))[0]);
  const friend = await arrive(await otherDevice(), NOON, linkIn(await shareWith(page, "Send your move")));
  await expect(scores(friend)).toHaveText([/Ann0$/, /You0$/]);
});

test.describe("among bots", () => {
  test.use({ hurried: false });

  test("a pause lasts through the settings, and says so", async ({ page }) => {
    await page.clock.install();
    await startTerritories(page, ["Tama", "Kero"], 7);
    await press(page, "Pause");
    const free = await owned(page, "empty");
    await press(page, "More");
    await press(page, "Settings");
    await page.getByRole("combobox", { name: "Language" }).selectOption("English");
    await press(page, "Close");
    await page.clock.runFor(5000);
    await idle(page);
    expect(await owned(page, "empty")).toBe(free);
    await expect(status(page)).toHaveText("Paused.");
    await expect(page.locator(".thinking")).toHaveCount(0);
  });
});

test("the tally follows people who swap colours, and each kind of game has its own choices", async ({
  page,
}) => {
  const seat = async (blue, red) => {
    await page.goto("./#/new/two");
    await page.getByLabel("Blue’s name").fill(blue);
    await page.getByLabel("Red’s name").fill(red);
    await pick(page, "11×11");
    await press(page, "Start game");
    await awaitTurn(page);
  };
  await seat("Ann", "Bo");
  await resign(page);
  await seat("Bo", "Ann");
  await playSome(page, 1);
  await resign(page);
  await expect(page.getByText("Games won: Bo 2, Ann 0.")).toBeVisible();
  await goHome(page);
  await press(page, "Play");
  expect(await boardNames(page)).toHaveLength(49);
});

test("each player has one name", async ({ page }) => {
  await playFrom(page, "jintori standard RRR/RRR/B.R B 1", [null, "easy"]);
  await tap(page, "b1");
  await expect(status(page)).toHaveText("Game over. Easy wins. You 2, Easy 7. You claimed b1.");
  await expect(page.locator(".outcome")).toHaveText(/^Easy wins\.You 2, Easy 7\./);
  await press(page, "Review");
  await expect(page.locator(".legend")).toContainText("You 2, Easy 7");
});

test("a head start is exactly the squares promised, on any board", async ({ page }) => {
  await page.goto("./#/new/cpu");
  await pick(page, "Many");
  await page.getByRole("combobox", { name: "Head start" }).selectOption({ label: "You: 4 squares" });
  await press(page, "Close");
  for (let board = 0; board < 12; board++) {
    await press(page, "Play");
    expect(await owned(page, "Blue")).toBe(5);
    await press(page, "Back");
  }
});

for (const names of [
  ["W".repeat(24), "陣".repeat(24)],
  ["سلمى", "דנה"],
]) {
  test(`the names ${names[0].slice(0, 4)}… fit 320 px, each beside its own score`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto("./#/new/two");
    for (const [seat, colour] of ["Blue", "Red"].entries())
      await page.getByLabel(`${colour}’s name`).fill(names[seat]);
    await press(page, "Start game");
    await playSome(page, 1);
    await expectNoScrolling(page);
    await playOut(page);
    await expectNoScrolling(page);
    const [blue, red] = [await owned(page, "Blue"), await owned(page, "Red")];
    const corners = await page.locator(".outcome .line").evaluate(
      (line, parts) => {
        const texts = [...line.childNodes].map((node) => node.firstChild ?? node);
        return parts.map((part) => {
          const [range, text] = [new Range(), texts.find(({ data }) => data.includes(part))];
          range.setStart(text, text.data.indexOf(part));
          range.setEnd(text, text.data.indexOf(part) + 1);
          const { top, left } = range.getBoundingClientRect();
          return left + 1000 * Math.round((top - line.getBoundingClientRect().top) / 18);
        });
      },
      [names[0], String(blue), names[1], String(red)],
    );
    expect(corners).toEqual(corners.toSorted((a, b) => a - b));
    for (const address of ["/", "/games"]) {
      await page.goto(`./#${address}`);
      await expect(page.getByRole("grid")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });
}

test("Light stays light in a browser that darkens pages", async ({ page, context }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("./#/settings");
  await pick(page, "Light");
  await press(page, "Close");
  const corner = () => page.screenshot({ clip: { x: 0, y: 300, width: 4, height: 4 } });
  const light = await corner();
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await idle(page);
  expect(await corner()).toEqual(light);
});

test("what is shared at once after a daily is final, and its link can always be copied", {
  tag: "@long",
}, async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await arrive(page, NOON);
  await press(page, "Daily board");
  await playOut(page);
  const sent = await shareResult(page);
  expect(sent.split("\n")).toHaveLength(4);
  await page.reload();
  expect(await shareResult(page)).toBe(sent);
  await press(page, "Share");
  await press(page, "Copy link");
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(linkIn(sent));
});

test("a friend's daily link from a time zone that is still on yesterday counts", async ({ otherDevice }) => {
  const time = "2027-01-11T02:00Z";
  const sender = await arrive(await otherDevice({ timezoneId: "America/Los_Angeles" }), time);
  await press(sender, "Daily board");
  await resign(sender);
  const link = linkIn(await shareResult(sender));
  const friend = await arrive(await otherDevice({ timezoneId: "Asia/Tokyo" }), time, link);
  await press(friend, "Play");
  await playOut(friend);
  await friend.goto("./#/calendar");
  await expect(button(friend, "Sunday 10 January, played on the day")).toBeVisible();
});

test("one result long before the rest doesn't squeeze the chart", async ({ page }) => {
  await preload(page, {
    ...(await yearsOfDailies("2020-01-01", 1, 0)),
    ...(await yearsOfDailies("2027-01-01", 4, 0)),
  });
  await arrive(page, NOON, "./#/calendar");
  await expect(page.locator(".trend circle")).toHaveCount(5);
  const across = await page
    .locator(".trend circle")
    .evaluateAll((points) => points.map((point) => point.cx.baseVal.value));
  for (const [index, x] of across.slice(1).entries()) expect(x - across[index]).toBeGreaterThan(40);
});

test("a link that is opened shows no ghost of a move", async ({ page, otherDevice }) => {
  await arrive(page, NOON, "./");
  await startByLink(page);
  await tap(page, (await awaitTurn(page))[0]);
  const link = linkIn(await shareWith(page, "Send your move"));
  const friend = await arrive(await otherDevice(), NOON);
  await friend.keyboard.press("Tab");
  await friend.goto(link);
  await expect(legalCells(friend).first()).toBeFocused();
  const isTinted = () =>
    legalCells(friend)
      .first()
      .evaluate(async (cell) => {
        await new Promise(requestAnimationFrame);
        const canvas = document.querySelector("canvas");
        const [box, frame] = [cell.getBoundingClientRect(), canvas.getBoundingClientRect()];
        const spot = [box.x - frame.x + 0.3 * box.width, box.y - frame.y + 0.5 * box.height];
        return canvas.getContext("2d").getImageData(...spot, 1, 1).data[1] < 170;
      });
  expect(await isTinted()).toBe(false);
  await legalCells(friend).first().hover();
  await expect.poll(isTinted).toBe(true);
});

test("a resignation can be taken back, or else is confirmed first", async ({ page }) => {
  await startAgainstCpu(page);
  await playSome(page, 1);
  await resign(page);
  await press(page, "Undo");
  await expect(status(page)).toContainText("Your turn");
  await page.goto("./");
  await startByLink(page);
  await expect(page.getByRole("heading", { name: "Play by link" })).toBeVisible();
  await press(page, "More");
  await press(page, "Resign");
  await expect(dialog(page)).toContainText("This ends the game");
});

test("between two people, hints and the map wait for their agreement", async ({ page }) => {
  await startPassAndPlay(page);
  await playSome(page, 1);
  for (const tool of ["Hint", "Map"]) await expect(button(page, tool)).toBeHidden();
  await page.keyboard.press("m");
  await expect(page.getByText("Who gets there first")).toBeHidden();
  await press(page, "More");
  await press(page, "Allow hints and the map");
  await press(page, "We agree");
  await goHome(page);
  await press(page, "Continue");
  await expect(button(page, "Hint")).toBeVisible();
});

test("a redraw straight after a claim does not offer the old turn's squares again", async ({ page }) => {
  await startAgainstCpu(page);
  await awaitTurn(page);
  const offered = await page.evaluate(() => {
    document.querySelector(".legal").click();
    // Coming back to the tab redraws the board.
    document.dispatchEvent(new Event("visibilitychange"));
    return document.querySelectorAll(".legal").length;
  });
  expect(offered).toBe(0);
});
