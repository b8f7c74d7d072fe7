import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";
import { awaitScreen } from "./page.js";
import { startRelay, startServer } from "./server.js";

export { expect };

/** Runs in the page. Cuts the CPU's courteous pauses, and leaves longer timers alone. */
export function skipPauses() {
  const hurry = () => {
    const later = window.setTimeout;
    window.setTimeout = (run, delay, ...rest) => later(run, delay < 2000 ? 0 : delay, ...rest);
  };
  // This comes after Playwright's clock has put in its own timers, and before the page's modules run.
  document.addEventListener("readystatechange", hurry, { once: true });
}

/** Runs in the page. Replaces its entropy, so that a test meets the same games every time. */
export function seedEntropy(seed) {
  // The name outlives a reload, and is there even where storage is blocked.
  crypto.getRandomValues = (numbers) => {
    let state = Number(window.name) || seed;
    for (let index = 0; index < numbers.length; index++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      numbers[index] = state >>> (32 - 8 * numbers.BYTES_PER_ELEMENT);
    }
    window.name = state;
    return numbers;
  };
}

/** A move within the page ends for Playwright once the address has changed, while the old screen still takes taps. */
function awaitScreenAfterMoves(page) {
  for (const name of ["goto", "goBack", "goForward"]) {
    const move = page[name].bind(page);
    page[name] = async (...given) => {
      const response = await move(...given);
      if (response === null) await awaitScreen(page);
      return response;
    };
  }
}

export const test = base.extend({
  /** Decides every board and every choice of the CPU. Each further device takes the next seed. */
  seed: [1, { option: true }],

  /** `test.use({ hurried: false })` keeps the real pauses. */
  hurried: [true, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },

  baseURL: ({ host }, use) => use(host.url),

  /** Readies a browser profile. Any uncaught error or panic in it fails the test. */
  prepare: async ({ hurried, seed }, use) => {
    const faults = [];
    let devices = 0;
    await use(async (context, ownSeed = seed + devices++) => {
      await context.addInitScript(seedEntropy, ownSeed);
      if (hurried) await context.addInitScript(skipPauses);
      context.on("page", awaitScreenAfterMoves);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (message) => {
        if (/panicked|Content Security Policy/.test(message.text())) faults.push(message.text());
      });
      return context;
    });
    expect(faults).toEqual([]);
  },

  context: async ({ context, prepare }, use) => use(await prepare(context)),

  /** Opens a page in a separate browser profile, as on someone else's device. */
  otherDevice: async ({ browser, prepare, baseURL }, use) => {
    const contexts = [];
    await use(async (options = {}, seed = undefined) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      return (await prepare(context, seed)).newPage();
    });
    for (const context of contexts) await context.close();
  },
});

/** The same, with the site served by the real server. */
export const withServer = test.extend({
  serverFlags: [[], { option: true }],

  server: async ({ serverFlags }, use) => {
    const server = await startServer(...serverFlags);
    await use(server);
    await server.close();
  },

  baseURL: ({ server }, use) => use(server.url),

  /** Another device, and the connection between it and the server. */
  distantDevice: async ({ server, otherDevice }, use) => {
    const relay = await startRelay(server);
    await use((options) => otherDevice({ baseURL: relay.url, ...options }).then((page) => [page, relay]));
    relay.close();
  },
});
