// Holds a translation to its English.

import { type Catalogue, stateOf } from "./catalogues.ts";
import { placeholdersOf, tokensOf } from "./placeholders.ts";

/** Counts up to this reach every plural form but those for fractions and millions. */
const EVERYDAY_COUNTS = 102;

function placeholderFaults(english: string, own: string): string[] {
  const [given, used] = [placeholdersOf(english), placeholdersOf(own)];
  const unknown = [...used].flatMap(([name, { kind, cases }]) => {
    const offered = given.get(name);
    if (!offered) return [`the English has no {${name}}`];
    if (kind !== offered.kind && (kind !== "text" || offered.kind === "choice"))
      return [`{${name}} is a ${offered.kind}, not a ${kind}`];
    return [...cases].flatMap((key) => (offered.cases.has(key) ? [] : [`{${name}} has no case “${key}”`]));
  });
  const dropped = [...given].filter(([name, { isShown }]) => isShown && !used.get(name)?.isShown);
  return [...unknown, ...dropped.map(([name]) => `{${name}} is left out`)];
}

/** A plural with `other` alone is for words that don't change. Any other must have all the language's forms. */
function caseFaults(message: string, language: string): string[] {
  return tokensOf(message).flatMap(([token]) => {
    if (!("cases" in token)) return [];
    const keys = token.cases.map(({ key }) => key);
    if (!keys.includes("other")) return [`{${token.arg}} lacks the case “other”`];
    const forms = keys.filter((key) => !key.startsWith("="));
    if (token.type === "select" || forms.length === 1) return [];
    const rules = new Intl.PluralRules(language, { type: token.type === "plural" ? "cardinal" : "ordinal" });
    const known: string[] = rules.resolvedOptions().pluralCategories;
    const counts = Array.from({ length: EVERYDAY_COUNTS }, (_, count) => count);
    const needed = new Set(counts.filter((n) => !keys.includes(`=${n}`)).map((n) => rules.select(n)));
    return [
      ...forms.filter((form) => !known.includes(form)).map((form) => `this language has no form “${form}”`),
      ...[...needed].filter((form) => !forms.includes(form)).map((form) => `{${token.arg}} lacks “${form}”`),
    ];
  });
}

function messageFaults(english: string, own: string, language: string): string[] {
  try {
    return [...placeholderFaults(english, own), ...caseFaults(own, language)];
  } catch (error) {
    return [(error as Error).message];
  }
}

/** What is wrong in a catalogue. A missing or outdated message is no fault, as the English takes its place. */
export function faultsOf(template: Catalogue, catalogue: Catalogue, language: string): string[] {
  return [...catalogue].flatMap(([key, entry]) => {
    const english = template.get(key);
    if (!english)
      return [`${key}: the English has no such key. If it was removed, run './run words --update'`];
    const own = language === "en" ? entry.msgid : stateOf(english, entry) === "current" && entry.msgstr[0];
    return own ? messageFaults(english.msgid, own, language).map((fault) => `${key}: ${fault}`) : [];
  });
}
