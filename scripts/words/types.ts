// The types of the messages, with which `tsc` checks each key and placeholder that the code uses.

import { type Message, type Messages, nested } from "./messages.ts";
import { type Placeholder, placeholdersOf } from "./placeholders.ts";

function typeOfValue({ kind, cases }: Placeholder): string {
  if (kind !== "choice") return kind === "number" ? "number" : "string | number";
  return cases.has("true") ? "boolean" : [...cases].map((key) => `"${key}"`).join(" | ");
}

function typeOfMessage({ text }: Message): string {
  const values = [...placeholdersOf(text)].map(([name, value]) => `${name}: ${typeOfValue(value)}`);
  return values.length > 0 ? `(values: { ${values.join("; ")} }) => string` : "string";
}

export const declarations = (english: Messages): string =>
  [
    "// The build writes this file from en.pot.",
    `export type First = ${nested(english, "first", typeOfMessage)};`,
    `export type Later = ${nested(english, "later", typeOfMessage)};\n`,
  ].join("\n");
