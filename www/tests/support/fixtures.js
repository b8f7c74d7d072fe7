import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";

export { expect };

/** Runs in the page. Cuts the CPU's courteous pauses, and leaves longer timers alone. */
export function skipPauses() {
  const later = window.setTimeout;
  window.setTimeout = (run, delay, ...rest) => later(run, delay < 2000 ? 0 : delay, ...rest);
}

export const test = base.extend({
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
  prepare: async ({ hurried }, use) => {
    const faults = [];
    await use(async (context) => {
      if (hurried) await context.addInitScript(skipPauses);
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
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      return (await prepare(context)).newPage();
    });
    for (const context of contexts) await context.close();
  },
});
