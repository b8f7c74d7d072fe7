import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { addressesIn } from "./scripts/addresses.ts";
import { chunkGroups } from "./scripts/chunks.ts";
import { compressSite } from "./scripts/compress.ts";
import { newcomer } from "./scripts/newcomer.ts";
import { preload } from "./scripts/preload.ts";
import { manifestOf } from "./scripts/words/manifest.ts";
import { words } from "./scripts/words/plugin.ts";

const addresses = addressesIn(process.env);
const connectable = ["'self'", addresses.server && new URL(addresses.server).origin].join(" ").trim();

/** The folder that the site is written to. */
let site: string;

/** With a hash for each file, a download that is cut off or comes from another release fails as a whole. */
function withIntegrity<Entry extends { url: string }>(entries: Entry[]): { manifest: Entry[] } {
  const hash = (url: string): string =>
    createHash("sha256")
      .update(readFileSync(join(site, url)))
      .digest("base64");
  return { manifest: entries.map((entry) => ({ ...entry, integrity: `sha256-${hash(entry.url)}` })) };
}

export default defineConfig({
  root: "www",
  // Relative addresses let the site run from any folder of any host.
  base: "./",
  define: { "import.meta.env.SERVER_URL": JSON.stringify(addresses.server) },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } },
  },
  worker: { format: "es" },
  plugins: [
    words(),
    {
      name: "site",
      configResolved({ root, build }) {
        site = resolve(root, build.outDir);
      },
      transformIndexHtml: {
        order: "post",
        handler: (html) => html.replace("%SITE_URL%", addresses.site).replace("%CONNECTABLE%", connectable),
      },
    },
    newcomer(),
    preload(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: manifestOf("en"),
      strategies: "injectManifest",
      srcDir: "src/offline",
      filename: "sw.ts",
      injectManifest: {
        globPatterns: ["index.html", "icon.svg", "assets/**"],
        manifestTransforms: [withIntegrity],
        rollupFormat: "iife",
        buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
      },
    }),
    {
      name: "compress",
      apply: (_, { command, mode }) => command === "build" && mode === "production",
      // After the service worker has been written, which so stores no file twice.
      enforce: "post",
      closeBundle: { order: "post", sequential: true, handler: () => compressSite(site) },
    },
  ],
});
