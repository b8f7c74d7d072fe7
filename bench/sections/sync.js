// What sync costs a player with 20,000 games, against one with 20.

import {
  awaitTurn,
  boardNames,
  button,
  goHome,
  press,
  startPassAndPlay,
  tap,
} from "../../www/tests/support/play.js";
import { deviceLink, startServer } from "../../www/tests/support/server.js";
import { buildServer, builtRelease } from "../pages.js";
import { median } from "../table.js";
import { importFrom, seconds, writeBackup } from "./library.js";

const MOVES = 15;
const LONG = { timeout: 600_000 };

/** Runs in the page. `syncNow` sends what is waiting, and gives the time until the reply and the bytes both ways. */
function timeSyncs() {
  const { fetch } = window;
  let heard;
  window.fetch = async (url, request) => {
    const response = await fetch(url, request);
    if (String(url).endsWith("me/sync") && request.body.includes(".game."))
      heard?.(request.body.length + (await response.clone().text()).length);
    return response;
  };
  window.syncNow = async () => {
    const start = performance.now();
    const bytes = await new Promise((resolve) => {
      heard = resolve;
      dispatchEvent(new Event("online"));
    });
    return [performance.now() - start, bytes];
  };
}

const awaitSafe = (page) => page.getByRole("heading", { name: "Your games are safe" }).waitFor(LONG);

/** A phone whose library is on the server, with a game on its screen. */
async function phoneWith(newPage, file) {
  const page = await newPage();
  await importFrom(page, file);
  await goHome(page);
  await button(page, "Keep a copy").waitFor();
  const upload = await seconds(async () => {
    await press(page, "Keep a copy");
    await page.goto("./#/devices");
    await awaitSafe(page);
  });
  await startPassAndPlay(page, "11×11");
  return { page, upload };
}

async function move(page) {
  await tap(page, (await awaitTurn(page))[0]);
}

async function joining(phone, laptop) {
  await laptop.goto(`./${await deviceLink(phone)}`);
  await button(laptop, "Link this device").waitFor();
  let playable;
  const all = await seconds(async () => {
    playable = await seconds(async () => {
      await press(laptop, "Link this device");
      await press(laptop, "Play");
      await move(laptop);
    });
    await laptop.goto("./#/devices");
    await awaitSafe(laptop);
  });
  return { playable, all };
}

/** Seconds from a tap on one device until the other shows it. */
async function following(phone, laptop) {
  await startPassAndPlay(phone, "11×11");
  await move(phone);
  await goHome(laptop);
  await laptop.getByRole("listitem").filter({ hasText: "Blue" }).waitFor();
  await laptop.goto(phone.url());
  const times = [];
  for (let count = 0; count < MOVES; count++)
    times.push(
      await seconds(async () => {
        await move(phone);
        const board = String(await boardNames(phone));
        while (String(await boardNames(laptop)) !== board) await laptop.waitForTimeout(20);
      }),
    );
  return median(times);
}

export const sync = {
  about: "syncing with 20,000 games against 20, over loopback to a server on SQLite",
  async measure(browser) {
    const release = builtRelease();
    const files = [
      await writeBackup(release, "twenty", 20, 0),
      await writeBackup(release, "games", 20_000, 0),
    ];
    buildServer();
    const [server, pages] = [await startServer(), []];
    const newPage = async () => {
      const options = {
        baseURL: server.url,
        serviceWorkers: "block",
        locale: "en-GB",
        reducedMotion: "reduce",
      };
      pages.push(await browser.newPage({ ...options, viewport: { width: 360, height: 640 } }));
      await pages.at(-1).addInitScript(timeSyncs);
      return pages.at(-1);
    };
    try {
      const phones = [await phoneWith(newPage, files[0]), await phoneWith(newPage, files[1])];
      const costs = [[], []];
      // In turn, so that whatever else the machine does falls on both.
      for (let round = 0; round < 2 * MOVES; round++) {
        const { page } = phones[round % 2];
        await move(page);
        costs[round % 2].push(await page.evaluate(() => window.syncNow()));
      }
      const [[few, fewBytes], [many, manyBytes]] = costs.map((all) =>
        [0, 1].map((part) => median(all.map((cost) => cost[part]))),
      );
      const laptop = await newPage();
      const { playable, all } = await joining(phones[1].page, laptop);
      return [
        { name: "one move with 20 games", unit: "ms", chromium: few },
        { name: "  with 20,000", unit: "×", chromium: many / few, under: 1.5 },
        { name: "its request and reply, with 20", unit: "KB", chromium: fewBytes / 1000 },
        { name: "  with 20,000", unit: "KB", chromium: manyBytes / 1000, under: 4 },
        { name: "first upload of 20,000", unit: "s", chromium: phones[1].upload },
        { name: "a new device's first move", unit: "s", chromium: playable },
        { name: "  and its last game's arrival", unit: "s", chromium: all },
        {
          name: "a move reaching the other device",
          unit: "s",
          chromium: await following(phones[1].page, laptop),
        },
      ];
    } finally {
      for (const page of pages) await page.close();
      await server.close();
    }
  },
};
