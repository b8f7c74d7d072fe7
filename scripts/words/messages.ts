// A language's messages as the page gets them.

import { type Catalogue, fileOf, readCatalogue, stateOf } from "./catalogues.ts";
import { faultsOf } from "./check.ts";

export interface Message {
  text: string;
  /** English, where a translation is missing or outdated. */
  language: string;
  /** The code is written against this. */
  english: string;
}

export type Messages = Map<string, Message>;

export function withFallbacks(template: Catalogue, catalogue: Catalogue, language: string): Messages {
  return new Map(
    [...template].map(([key, english]) => {
      const own = catalogue.get(key);
      const text = stateOf(english, own) === "current" && own?.msgstr[0];
      return [key, { text: text || english.msgid, language: text ? language : "en", english: english.msgid }];
    }),
  );
}

/** Throws if the language's file has any fault. */
export function messagesOf(language: string): Messages {
  const [template, catalogue] = [readCatalogue("en"), readCatalogue(language)];
  const faults = faultsOf(template, catalogue, language);
  if (faults.length > 0) throw new Error(faults.map((fault) => `${fileOf(language)}: ${fault}`).join("\n"));
  return withFallbacks(template, catalogue, language);
}

/** The first game needs only the messages whose keys don't start with `later`. */
export type Part = "first" | "later";

/** A part's messages as nested objects in JavaScript or TypeScript. Keys that count from 0 make an array. */
export function nested(messages: Messages, part: Part, write: (message: Message) => string): string {
  const branch = (entries: [path: string[], Message][]): string => {
    const [leaf] = entries;
    if (leaf && entries.length === 1 && leaf[0].length === 0) return write(leaf[1]);
    const names = [...new Set(entries.map(([[name]]) => name))];
    if (names.includes(undefined)) throw new Error(`the key of “${leaf?.[1].text}” also starts other keys`);
    const under = (name: string | undefined): string =>
      branch(entries.flatMap(([[head, ...rest], message]) => (head === name ? [[rest, message]] : [])));
    return names.every((name, index) => name === String(index))
      ? `[${names.map(under).join(", ")}]`
      : `{\n${names.map((name) => `${name}: ${under(name)}`).join(",\n")}\n}`;
  };
  const paths = [...messages].map(([key, message]): [string[], Message] => [key.split("."), message]);
  return branch(
    part === "first"
      ? paths.filter(([[head]]) => head !== "later")
      : paths.flatMap(([[head, ...rest], message]) => (head === "later" ? [[rest, message]] : [])),
  );
}
