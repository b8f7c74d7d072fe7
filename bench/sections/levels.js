import { GAME, withModule } from "../modules.js";

const rows = (side) => Array(side).fill(".".repeat(side)).join("/");
const OPEN_BOARD = `${rows(11).slice(0, 10)}R${rows(11).slice(11, -11)}B${rows(11).slice(-10)}`;

/** Runs in the page. Plays each game out with `cpu` in every seat. */
function slowestMove({ cpu, starts }) {
  const { boardOf, chooseSquare } = globalThis.engine;
  let slowest = 0;
  for (let record of starts) {
    for (let board = boardOf(record); board.cells.some((cell) => cell.claim); board = boardOf(record)) {
      const start = performance.now();
      record += ` ${chooseSquare({ cpu, position: board.position, seed: 1 })}`;
      slowest = Math.max(slowest, performance.now() - start);
    }
  }
  return slowest;
}

export const levels = {
  about: "the slowest move in the game module, over whole games on 11×11",
  measure: (browser) =>
    withModule(browser, GAME, async (page) => {
      const slowest = (cpu, starts) => page.evaluate(slowestMove, { cpu, starts });
      const jintori = ["standard", "double", "diagonal"].map((rules) => `jintori ${rules} ${OPEN_BOARD} B 1`);
      const territories = [2, 3, 4].map((players) => `territories ${players} ${rows(11)} 1`);
      return [
        { name: "Hard", unit: "ms", chromium: await slowest("hard", jintori), under: 100 },
        {
          name: "Territories' Expert",
          unit: "ms",
          chromium: await slowest("expert", territories),
          under: 300,
        },
      ];
    }),
};
