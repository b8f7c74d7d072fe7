// Whether a library of many years slows the page down.

import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { press } from "../../www/tests/support/play.js";
import { builtRelease, onPhone } from "../pages.js";
import { median } from "../table.js";

const FOLDER = resolve("target/bench");
const ROUNDS = 15;
/** The last of the ten years' days. */
const TODAY = "2036-12-31T15:00Z";

/**
 * A backup of `games` games, one in ten unfinished, and of `days` days' dailies with ten friends. The release's own
 * modules write it, so that both pages can import the same file.
 */
export async function writeBackup(release, name, games, days) {
  const [path, own] = [`${FOLDER}/${name}.json`, process.cwd()];
  if (existsSync(path)) return path;
  process.chdir(release);
  const { engines, playThrough, yearsOfDailies } = await import(`${release}/www/tests/support/version1.js`);
  const { play, extras } = await engines();
  const backup = new extras.Backup();
  const setup = { jintori: new play.Library().choices().againstCpu };
  for (let game = 0; game < games; game++) {
    const open = (library) => {
      const { id, code } = library.deal(setup, false);
      library.open(id, [], code);
    };
    const library = playThrough(play, open, game % 10 === 9 ? 6 : undefined);
    backup.add([library.openRow()]);
    library.free();
  }
  const stored = Object.entries(await yearsOfDailies("2027-01-01", days, 10));
  const old = stored.map(([key, text]) => ({ key: key.replace("jintori.", ""), text }));
  const migration = new extras.Migration(old, []);
  for (const entry of old.filter(({ key }) => key !== "streak")) backup.add(migration.upgrade(entry).rows);
  process.chdir(own);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, backup.write());
  return path;
}

export async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export async function importFrom(page, path) {
  await page.goto("./#/backup");
  await page.locator("[type=file]").setInputFiles(path);
  const said = page.getByRole("status").filter({ hasText: /./ });
  await said.waitFor({ timeout: 600_000 });
  return said.textContent();
}

/** Runs in the page. Moves its calendar, and leaves its timers and `performance` alone. */
function moveCalendar(time) {
  const [Real, shift] = [Date, Date.parse(time) - Date.now()];
  window.Date = class extends Real {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [Real.now() + shift]));
    }
  };
}

/** Runs in the page: milliseconds from the load to a complete first screen, for My games, and for a move. */
async function timeOneVisit() {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now();
  };
  const timed = async (act, selector) => {
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    act();
    return (await until(selector)) - start;
  };
  const start = await until("[data-day]");
  const list = await timed(() => location.assign("#/games"), ".games canvas");
  await timed(() => document.querySelector(".games button").click(), ".legal");
  const move = await timed(() => document.querySelector(".legal").click(), "[role=grid]:not(:has(.legal))");
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Undo").click();
  return [start, list, move];
}

function withPage(browser, use, root = "dist") {
  return onPhone(browser, async (page, host) => {
    host.root = root;
    await page.addInitScript(moveCalendar, TODAY);
    return use(page);
  });
}

async function exportFrom(page, path) {
  const download = page.waitForEvent("download", { timeout: 600_000 });
  const exporting = await seconds(() => press(page, "Export").then(() => download));
  await (await download).saveAs(path);
  return exporting;
}

/** Imports a file into a new profile, and gives the time, the page's words, and the page's own export of it. */
const timeImport = (browser, file, root) =>
  withPage(
    browser,
    async (page) => {
      let words;
      const importing = await seconds(async () => {
        words = await importFrom(page, file);
      });
      const exported = `${FOLDER}/exported-${root ? "release" : "now"}.json`;
      return { importing, words, exported, exporting: await exportFrom(page, exported) };
    },
    root,
  );

export const importing = {
  about:
    "importing a large backup, against the latest release. Each page imports its own export of the same library",
  async measure(browser) {
    const [release, rows] = [builtRelease(), []];
    for (const [name, file] of [
      ["20,000 games", await writeBackup(release, "games", 20_000, 0)],
      ["with ten years of dailies", await writeBackup(release, "many", 20_000, 3653)],
    ]) {
      const upgraded = await timeImport(browser, file);
      const now = await timeImport(browser, upgraded.exported);
      const before = await timeImport(browser, file, `${release}/dist`);
      const then = await timeImport(browser, before.exported, `${release}/dist`);
      const said = [upgraded, now, then].map(({ words }) => words);
      if (new Set(said).size > 1) throw new Error(`the imports differ: ${said.join(" / ")}`);
      rows.push(
        { name, unit: "s", chromium: now.importing },
        { name: "  against the release", unit: "×", chromium: now.importing / then.importing, under: 1 / 3 },
        {
          name: "  the same, from the release's file",
          unit: "×",
          chromium: upgraded.importing / then.importing,
        },
        { name: "  exporting", unit: "s", chromium: now.exporting },
        { name: "  the backup", unit: "MB", chromium: statSync(now.exported).size / 1e6, under: 100 },
      );
    }
    return rows;
  },
};

export const library = {
  about: "the page with 20,000 games and ten years of dailies with ten friends, against ten games",
  async measure(browser) {
    const release = builtRelease();
    const [few, many] = [
      await writeBackup(release, "few", 10, 0),
      await writeBackup(release, "many", 20_000, 3653),
    ];
    return withPage(browser, (small) =>
      withPage(browser, async (large) => {
        await importFrom(small, few);
        console.log(await importFrom(large, many));
        const times = [[], []];
        // In turn, so that whatever else the machine does falls on both.
        for (let round = 0; round < 2 * ROUNDS; round++) {
          const page = [small, large][round % 2];
          await page.goto("./", { waitUntil: "commit" });
          times[round % 2].push(await page.evaluate(timeOneVisit));
        }
        return ["the start", "My games", "a move"].flatMap((name, index) => {
          const [ten, all] = times.map((visits) => median(visits.map((visit) => visit[index])));
          return [
            { name: `${name}, with ten games`, unit: "ms", chromium: ten },
            { name: `${name}, with them all`, unit: "×", chromium: all / ten, under: 1.5 },
          ];
        });
      }),
    );
  },
};
