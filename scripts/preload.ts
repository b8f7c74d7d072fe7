// Lets the page ask for the engine and the visitor's words before its script has come, which saves a round trip.

import { createHash } from "node:crypto";
import { minifySync, type Plugin, type Rolldown } from "vite";
import { CHOSEN_LANGUAGE } from "../www/src/offline/kept-language.ts";
import { matchLanguage } from "../www/src/text/match.ts";
import { allLanguages } from "./words/catalogues.ts";
import { messagesOf } from "./words/messages.ts";

/** By language tag, the file that holds a first screen's words. */
function wordsIn(bundle: Rolldown.OutputBundle): Record<string, string> {
  const languages = allLanguages();
  return Object.fromEntries(
    Object.values(bundle).flatMap((file) =>
      file.type === "chunk" && languages.includes(file.name) ? [[file.name, file.fileName]] : [],
    ),
  );
}

const addLink = (properties: string): string =>
  `document.head.append(Object.assign(document.createElement("link"), { ${properties} }));`;

/** It chooses as `useFirstLanguage` will. That is slow enough to hold up the other requests, so it lets them go first. */
const wordsScript = (words: Record<string, string>): string => `setTimeout(() => {
  let chosen;
  try { chosen = localStorage.getItem("${CHOSEN_LANGUAGE}"); } catch {}
  const words = ${JSON.stringify(words)};
  const language = (${matchLanguage})([chosen, ...navigator.languages], Object.keys(words));
  ${addLink('rel: "modulepreload", href: words[language]')}
});`;

/** The first use of `Intl` takes a slow phone 60 ms, and until its script comes it has nothing else to do. */
const WARM_UP = "setTimeout(() => new Intl.NumberFormat().format(0));";

const engineScript = (file: string): string =>
  addLink(`rel: "preload", as: "fetch", crossOrigin: "", href: "${file}"`);

/** No script may be there to choose a language, so the notice that the page has not loaded is in all of them. */
const overdueNotice = (): string =>
  allLanguages()
    .flatMap((language) => {
      const text = messagesOf(language)
        .get("later.notLoaded")
        ?.text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
      return text ? [`<p lang="${language}" dir="auto">${text}</p>`] : [];
    })
    .join("");

const minified = (script: string): string => minifySync("inline.js", script).code;

const allowance = (script: string): string =>
  `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

export const preload = (): Plugin => ({
  name: "preload",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {} }) {
      const engine = Object.keys(bundle).find((file) => /play_bg.*\.wasm$/.test(file));
      const words = wordsIn(bundle);
      if (!engine || !words.en)
        throw new Error("the engine or the English words are not among the built files");
      const [early, late] = [minified(wordsScript(words) + WARM_UP), minified(engineScript(engine))];
      return {
        html: html
          .replace("%PRELOAD_HASHES%", `${allowance(early)} ${allowance(late)}`)
          .replace("<!-- overdue -->", overdueNotice)
          .replace("<!-- preload -->", () => `<script>${early}</script>`),
        // A script after the stylesheet waits for it. The engine's bytes so begin to arrive as those of the page's
        // script end, and neither slows the other.
        tags: [{ tag: "script", children: late, injectTo: "head" }],
      };
    },
  },
});
