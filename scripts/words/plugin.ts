// Gives the page its words: `virtual:languages`, and from there two modules and a manifest for each language.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { allLanguages, FOLDER, translatedLanguages } from "./catalogues.ts";
import { compile } from "./compile.ts";
import { commaOf, directionOf, localeOf, nameOf, spaceOf } from "./locales.ts";
import { manifestFile, manifestOf } from "./manifest.ts";
import { messagesOf, type Part } from "./messages.ts";
import { declarations } from "./types.ts";

const INDEX = "virtual:languages";
/** A module's name becomes that of its file in the site. */
const moduleOf = (language: string, part: Part): string =>
  `virtual:words/${language}${part === "later" ? ".later" : ""}.js`;
const MODULE = /^virtual:words\/([\w-]+)(\.later)?\.js$/;

function index(): string {
  const entry = (language: string): string =>
    `"${language}": { name: "${nameOf(language)}", load: () => import("${moduleOf(language, "first")}") }`;
  return `export default { ${allLanguages().map(entry).join(", ")} };`;
}

function wordsModule(language: string, part: Part): string {
  const compiled = compile(messagesOf(language), language, part);
  if (part === "later") return compiled;
  return [
    compiled,
    `export const locale = "${localeOf(language)}", space = "${spaceOf(language)}", comma = "${commaOf(language)}";`,
    `export const direction = "${directionOf(language)}", manifest = "${manifestFile(language)}";`,
    `export const loadLater = () => import("${moduleOf(language, "later")}");`,
  ].join("\n");
}

export const words = (): Plugin => ({
  name: "words",
  buildStart: () => writeFileSync(join(FOLDER, "messages.d.ts"), declarations(messagesOf("en"))),
  resolveId: (id) => (id === INDEX || MODULE.test(id) ? `\0${id}` : undefined),
  load(id) {
    const [, language, isLater] = MODULE.exec(id.slice(1)) ?? [];
    if (language) return wordsModule(language, isLater ? "later" : "first");
    return id === `\0${INDEX}` ? index() : undefined;
  },
  // The service worker tells the words from the other files by their folder, and their language by their name.
  outputOptions: (options) => ({
    ...options,
    chunkFileNames: ({ facadeModuleId }) =>
      MODULE.test(facadeModuleId?.slice(1) ?? "")
        ? "assets/words/[name].[hash].js"
        : "assets/[name]-[hash].js",
  }),
  generateBundle() {
    for (const language of translatedLanguages())
      this.emitFile({
        type: "asset",
        fileName: manifestFile(language),
        source: JSON.stringify(manifestOf(language)),
      });
  },
});
