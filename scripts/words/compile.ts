// Turns messages into a module of JavaScript, so that the page needs no parser.

import { resolve } from "node:path";
import MessageFormat from "@messageformat/core";
import { localeOf } from "./locales.ts";
import { type Message, type Messages, nested, type Part } from "./messages.ts";
import { placeholdersOf } from "./placeholders.ts";

const RUNTIME = resolve("www/src/text/runtime.ts");

/** A message without placeholders is a string, and any other is a function of their values. */
function source({ text, language }: Message): string {
  const compiled = new MessageFormat(localeOf(language)).compile(text);
  return placeholdersOf(text).size > 0 ? String(compiled) : JSON.stringify(compiled());
}

/** Compiled messages call their plural rules by the bare name of their language. */
const pluralRules = (language: string): string =>
  `const ${new Intl.Locale(language).language} = pluralRules("${language}");`;

export const compile = (messages: Messages, language: string, part: Part): string =>
  [
    `import { number, plural, pluralRules, select } from ${JSON.stringify(RUNTIME)};`,
    ...[...new Set([language, "en"])].map(pluralRules),
    `export default ${nested(messages, part, source)};`,
  ].join("\n");
