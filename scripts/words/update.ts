// Brings a language's file into line with the English, as gettext's msgmerge would.

import { type GetTextTranslation, po } from "gettext-parser";
import { type Catalogue, stateOf } from "./catalogues.ts";

/** An outdated translation is kept for its translator, marked as needing work and with the English that it was made from. */
function updated(english: GetTextTranslation, own: GetTextTranslation | undefined): GetTextTranslation {
  const comments = { ...english.comments, translator: own?.comments?.translator };
  if (own && stateOf(english, own) === "outdated") {
    comments.flag = "fuzzy";
    comments.previous =
      own.comments?.previous ?? (own.msgid === english.msgid ? "" : `msgid ${JSON.stringify(own.msgid)}`);
  }
  return { ...english, comments, msgstr: own?.msgstr ?? [""] };
}

/** The text of a file that has the English file's keys, order and notes. */
export function updatedFile(template: Catalogue, catalogue: Catalogue, language: string): string {
  const entries = [...template].map(([key, english]) => [
    key,
    { [english.msgid]: updated(english, catalogue.get(key)) },
  ]);
  const headers = { Language: language, "Content-Type": "text/plain; charset=utf-8" };
  const file = { charset: "utf-8", headers, translations: Object.fromEntries(entries) };
  return String(po.compile(file, { foldLength: 0 }));
}
