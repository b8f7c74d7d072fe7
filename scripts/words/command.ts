// `./run words [--update] [TAG…]`: lists each language's faults, and its missing and outdated messages.

import { existsSync, writeFileSync } from "node:fs";
import { type Catalogue, fileOf, readCatalogue, stateOf, translatedLanguages } from "./catalogues.ts";
import { faultsOf } from "./check.ts";
import { isTag } from "./locales.ts";
import { updatedFile } from "./update.ts";

/** A line for each message that the English stands in for. */
export const gapsOf = (template: Catalogue, catalogue: Catalogue): string[] =>
  [...template].flatMap(([key, english]) => {
    const state = stateOf(english, catalogue.get(key));
    return state === "current" ? [] : [`${key}: ${state}`];
  });

function update(template: Catalogue, language: string): void {
  const catalogue = existsSync(fileOf(language)) ? readCatalogue(language) : new Map();
  writeFileSync(fileOf(language), updatedFile(template, catalogue, language));
}

/** Gives whether the language would build. */
function report(template: Catalogue, language: string): boolean {
  const catalogue = readCatalogue(language);
  const [faults, gaps] = [faultsOf(template, catalogue, language), gapsOf(template, catalogue)];
  for (const line of [...gaps, ...faults]) console.log(`${fileOf(language)}: ${line}`);
  const done = `${template.size - gaps.length} of ${template.size} messages are translated`;
  console.log(`${language}: ${done}, with ${faults.length} ${faults.length === 1 ? "fault" : "faults"}`);
  return faults.length === 0;
}

/** Gives the exit code. */
export function run(args: string[]): number {
  const named = args.filter((arg) => arg !== "--update");
  const wrong = named.find((tag) => tag === "en" || !isTag(tag));
  if (wrong) throw new Error(`'${wrong}' is not the tag of a translation, such as de, pt-PT or zh-Hans`);
  const [template, languages] = [readCatalogue("en"), named.length > 0 ? named : translatedLanguages()];
  if (args.includes("--update")) for (const language of languages) update(template, language);
  return languages.map((language) => report(template, language)).every(Boolean) ? 0 : 1;
}
