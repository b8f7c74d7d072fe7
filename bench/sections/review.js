import { execFileSync } from "node:child_process";
import { startHost } from "../../www/tests/support/host.js";
import { press } from "../../www/tests/support/play.js";
import { PLAY, withModule } from "../modules.js";

const ANALYSIS = "www/wasm/analysis.js";
const DAYS = 21;
const MEDIUM_DAYS = 30;
const PROVEN_DAYS = 5;
/** A review that is not wholly proven by now counts as never. */
const PATIENCE_MS = 10_000;

function daily(size, rules, day) {
  const input = `new jintori size=${size} rules=${rules} daily=2026-01-${String(day).padStart(2, "0")}`;
  return execFileSync("target/release/jintori", ["engine"], { input, encoding: "utf8" })
    .slice("ok ".length)
    .trim();
}

/** Runs in the page. Plays a game out with the CPUs in turn by seat. */
function playOut({ start, cpus }) {
  const { boardOf, chooseSquare } = globalThis.engine;
  let record = start;
  for (let board = boardOf(record); board.mover !== null; board = boardOf(record)) {
    record += ` ${chooseSquare({ cpu: cpus[board.mover], position: board.position, seed: 1 })}`;
  }
  return record;
}

/** Small games to prove, and the longest of each kind: Easy against itself fills the board before it walls. */
function games(browser) {
  return withModule(browser, PLAY, async (page) => {
    const play = (game) => page.evaluate(playOut, game);
    const [small, medium, long] = [[], [], []];
    for (let day = 1; day <= DAYS; day++) {
      small.push(await play({ start: daily(7, "standard", day), cpus: ["normal", "normal"] }));
    }
    for (let day = 1; day <= MEDIUM_DAYS; day++) {
      medium.push(await play({ start: daily(9, "standard", day), cpus: ["normal", "hard"] }));
    }
    for (const rules of ["standard", "double", "diagonal"]) {
      long.push(await play({ start: daily(11, rules, 1), cpus: ["easy", "easy"] }));
    }
    const start = `territories 4 ${Array(11).fill(".".repeat(11)).join("/")} 1`;
    return {
      small,
      medium,
      long,
      table: await play({ start, cpus: ["random", "offensive", "defensive", "combo"] }),
    };
  });
}

/** The time from pressing Review in a fresh profile until the page shows what `sign` matches. */
async function timeUntil(browser, host, record, sign) {
  const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block" });
  try {
    await page.goto(host.url);
    await press(page, "Settings");
    await press(page, "Open a link or record");
    await page.getByRole("textbox").fill(record);
    const start = performance.now();
    await press(page, "Open");
    const shown = (source) => new RegExp(source).test(document.querySelector("main").textContent);
    return await page.waitForFunction(shown, sign.source, { timeout: PATIENCE_MS }).then(
      () => performance.now() - start,
      () => Number.POSITIVE_INFINITY,
    );
  } finally {
    await page.close();
  }
}

/** Runs in the page. Gives each move's first verdict and its last, and the longest step. */
function examine({ record, ms }) {
  const job = new globalThis.engine.Job({ review: record });
  const [first, end] = [[], performance.now() + ms];
  let [last, longest, done] = [[], 0, false];
  while (!done && performance.now() < end) {
    const start = performance.now();
    const step = job.step();
    longest = Math.max(longest, performance.now() - start);
    last = step.report?.review.moves ?? last;
    first.push(...last.slice(first.length));
    done = step.done;
  }
  job.free();
  return { longest, pairs: first.map((verdict, index) => [verdict, last[index]]) };
}

/** Runs in the page. Steps some parts of a review in turn for some seconds, and gives the memory. */
function memoryAfterSteps({ record, workers }) {
  const part = (worker) =>
    new globalThis.engine.ReviewJob({ record, depth: "thorough", share: { worker, workers: 4 } });
  const jobs = workers.map(part);
  for (let step = 0; step < 400; step++) for (const job of jobs) job.step();
  return globalThis.memory.buffer.byteLength / 1e6;
}

/** The first worker with two long searches under way, and three helpers. */
async function memoryOfFour(browser, whole) {
  const record = whole.split(" ").slice(0, 8).join(" ");
  const taken = (workers) =>
    withModule(browser, ANALYSIS, (page) => page.evaluate(memoryAfterSteps, { record, workers }));
  return (await taken([0, 0])) + 3 * (await taken([1]));
}

export const review = {
  about: "from pressing Review in the page, with the analysis module still to load",
  async measure(browser) {
    const { small, medium, long, table } = await games(browser);
    const host = await startHost();
    const times = async (records, sign) => {
      const all = [];
      for (const record of records) all.push(await timeUntil(browser, host, record, sign));
      return all.sort((a, b) => a - b);
    };
    const summary = /Turning point|Key move|Well played|No (clear )?mistakes|Denied/;
    // A review speaks of its work or its estimates until it has proven everything.
    const whollyProven = /^(?!.*(Still looking|Dotted means estimated)).*Next slip/;
    const [jintori, territories] = [await times(long, summary), await times([table], summary)];
    const proofs = await times(small, whollyProven);
    const mediumProofs = await times(medium, whollyProven);
    host.close();
    const row = (name, chromium, under) => ({ name, unit: "ms", chromium, under });
    return [
      row("First verdicts, 11×11, slowest", jintori.at(-1), 5000),
      row("First verdicts, four seats, 11×11", territories[0], 5000),
      row("Wholly proven, 7×7 daily, median", proofs[DAYS >> 1], 5000),
      row("Wholly proven, 7×7 daily, slowest", proofs.at(-1)),
      row("Wholly proven, 9×9 daily, median", mediumProofs[MEDIUM_DAYS >> 1]),
      row("Wholly proven, 9×9 daily, 9 in 10", mediumProofs[0.9 * MEDIUM_DAYS - 1], 10_000),
      row("Wholly proven, 9×9 daily, slowest", mediumProofs.at(-1)),
      {
        name: "Memory of four workers, after 400 steps",
        unit: "MB",
        chromium: await memoryOfFour(browser, long[0]),
        under: 256,
      },
    ];
  },
};

export const proven = {
  about: `the share of moves that one worker's review proves in ${PATIENCE_MS / 1000} s, Normal against Hard`,
  slow: true,
  async measure(browser) {
    const rows = [];
    for (const size of [7, 9, 11]) {
      for (const rules of ["standard", "double", "diagonal"]) {
        const moves = [];
        for (let day = 1; day <= PROVEN_DAYS; day++) {
          const game = { start: daily(size, rules, day), cpus: ["normal", "hard"] };
          const record = await withModule(browser, PLAY, (page) => page.evaluate(playOut, game));
          const { pairs } = await withModule(browser, ANALYSIS, (page) =>
            page.evaluate(examine, { record, ms: PATIENCE_MS }),
          );
          moves.push(...pairs.map(([, last]) => last));
        }
        const share = moves.filter((move) => move.proven).length / moves.length;
        rows.push({ name: `${size}×${size} ${rules}, of ${moves.length}`, unit: "%", chromium: 100 * share });
      }
    }
    return rows;
  },
};

export const verdicts = {
  about: "the review's first estimates against its later proofs, and its longest step",
  slow: true,
  async measure(browser) {
    const { small, long, table } = await games(browser);
    const found = await withModule(browser, ANALYSIS, async (page) => {
      const all = [];
      for (const record of [...small, ...long, table])
        all.push(await page.evaluate(examine, { record, ms: PATIENCE_MS }));
      return all;
    });
    const pairs = found.slice(0, DAYS).flatMap((game) => game.pairs.filter(([, last]) => last.proven));
    const blamed = (name, least, most) => {
      const moves = pairs.filter(([, { givenAway }]) => givenAway >= least && givenAway <= most);
      const share = moves.filter(([first]) => first.givenAway > 0).length / moves.length;
      return { name: `Blamed, of ${moves.length} ${name}`, unit: "%", chromium: 100 * share };
    };
    return [
      blamed("best moves", 0, 0),
      blamed("slips", 1, 1),
      blamed("worse moves", 2, Number.POSITIVE_INFINITY),
      {
        name: "Longest step",
        unit: "ms",
        chromium: Math.max(...found.map((game) => game.longest)),
        under: 100,
      },
    ];
  },
};
