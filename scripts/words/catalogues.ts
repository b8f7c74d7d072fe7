// Reads the catalogues in www/words/: gettext files whose messages are in ICU MessageFormat.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type GetTextTranslation, po } from "gettext-parser";
import { isTag } from "./locales.ts";

export const FOLDER = "www/words";

/** A file's entries by their keys, in the file's order. */
export type Catalogue = Map<string, GetTextTranslation>;

/** English is the template, whose `msgid`s are the messages. */
export const fileOf = (language: string): string =>
  join(FOLDER, language === "en" ? "en.pot" : `${language}.po`);

/** Each file is named by its language's BCP 47 tag. */
export const translatedLanguages = (): string[] =>
  readdirSync(FOLDER).flatMap((name) => (name.endsWith(".po") ? [name.slice(0, -".po".length)] : []));

export const allLanguages = (): string[] => ["en", ...translatedLanguages()];

/** Any other encoding is refused, since `--update` would write its garbled letters over the translation. */
function decoded(file: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(file);
  } catch {
    throw new Error("it is not UTF-8 text. Save it again with that encoding");
  }
}

export function parseCatalogue(file: Uint8Array): Catalogue {
  // The parser ends a comment only at a line feed, and would take the rest of an old Mac's file for one.
  const { translations } = po.parse(decoded(file).replace(/\r\n?/g, "\n"), { validation: true });
  const entries = Object.values(translations).flatMap((context) => Object.values(context));
  const catalogue: Catalogue = new Map();
  for (const entry of entries.filter(({ msgid }) => msgid)) {
    const key = entry.msgctxt ?? "";
    if (!/^\w+(\.\w+)*$/.test(key) || catalogue.has(key))
      throw new Error(`“${entry.msgid}” needs a key of its own as its msgctxt`);
    catalogue.set(key, entry);
  }
  return catalogue;
}

export function readCatalogue(language: string): Catalogue {
  try {
    if (!isTag(language)) throw new Error("its name must be a language's tag, such as de, pt-PT or zh-Hans");
    return parseCatalogue(readFileSync(fileOf(language)));
  } catch (error) {
    throw new Error(`${fileOf(language)}: ${(error as Error).message}`);
  }
}

/** A translation is outdated if it was made from other English, or if its translator has marked it as unsure. */
export function stateOf(
  english: GetTextTranslation,
  own: GetTextTranslation | undefined,
): "missing" | "outdated" | "current" {
  if (!own?.msgstr[0]) return "missing";
  return own.msgid !== english.msgid || own.comments?.flag?.includes("fuzzy") ? "outdated" : "current";
}
