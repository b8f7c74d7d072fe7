import { defineConfig } from "vite";

export default defineConfig({
  root: "www",
  // Relative addresses let the site run from any folder of any host.
  base: "./",
  build: { outDir: "../dist", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
});
