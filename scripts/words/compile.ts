// Turns messages into a module of JavaScript, so that the page needs no parser.

import { resolve } from "node:path";
import MessageFormat from "@messageformat/core";
import { directionOf, localeOf } from "./locales.ts";
import { type Message, type Messages, nested, type Part } from "./messages.ts";
import { placeholdersOf, tokensOf } from "./placeholders.ts";

const RUNTIME = resolve("www/src/text/runtime.ts");

/** For a right-to-left page: each value is isolated from the words around it, and so is an English stand-in. */
function withIsolates({ text, language }: Message): string {
  if (directionOf(language) === "ltr") return `\u2066${text}\u2069`;
  const ends = tokensOf(text).flatMap(([{ type, ctx }]) =>
    type === "argument" ? [text.indexOf("}", ctx.offset)] : [],
  );
  return ends.reduceRight((rest, end) => `${rest.slice(0, end)}, isolate${rest.slice(end)}`, text);
}

/** A message is a function of values if its English has placeholders, even where the translation needs none. */
function source(message: Message, pageLanguage: string): string {
  const text = directionOf(pageLanguage) === "rtl" ? withIsolates(message) : message.text;
  // Only the formatter's name is compiled in. The page has the function.
  const format = new MessageFormat(localeOf(message.language), { customFormatters: { isolate: String } });
  const compiled = format.compile(text);
  return placeholdersOf(message.english).size > 0 ? String(compiled) : JSON.stringify(compiled());
}

/** Compiled messages call their plural rules by a name that the compiler chooses, such as `zh` or `pt_PT`. */
const pluralRules = (language: string): string =>
  `const ${new MessageFormat(localeOf(language)).resolvedOptions().plurals[0]?.id} = pluralRules("${language}");`;

export const compile = (messages: Messages, language: string, part: Part): string =>
  [
    `import { isolate, number, plural, pluralRules, select } from ${JSON.stringify(RUNTIME)};`,
    ...[...new Set([language, "en"])].map(pluralRules),
    `export default ${nested(messages, part, (message) => source(message, language))};`,
  ].join("\n");
