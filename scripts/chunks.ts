// Which modules share a file. Left alone, the bundler makes dozens of small ones, and asking for a burst of them is
// among a slow phone's longest tasks.

import type { Rolldown } from "vite";

/**
 * Each file's modules, by their paths in www/. It also gets whatever they import that no earlier file has.
 * All of a file runs when any of it is imported, so a module that starts work of its own belongs in none.
 */
const FILES = {
  // A first move may need it, so the ending must not take it in.
  tones: ["src/board/tones.ts"],
  archive: ["src/storage/archive.ts", "wasm/deferred.js"],
  ending: ["src/game/ending.ts"],
};

export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: "first", tags: ["$initial"] },
  ...Object.entries(FILES).map(([name, paths]) => ({
    name,
    test: (id: string) => paths.some((path) => id.endsWith(`/www/${path}`)),
  })),
];
