import { defineConfig } from "vitest/config";
import { newcomer } from "./scripts/newcomer.ts";
import { words } from "./scripts/words/plugin.ts";

export default defineConfig({
  plugins: [words(), newcomer()],
  test: {
    include: ["www/tests/unit/*.test.ts"],
    environment: "jsdom",
    // Each file gets modules and a page of its own, but jsdom is loaded only once for each worker.
    pool: "vmThreads",
    restoreMocks: true,
    unstubGlobals: true,
    unstubEnvs: true,
    // Generous, because nothing here measures speed and a shared machine may be slow.
    testTimeout: 60_000,
  },
});
