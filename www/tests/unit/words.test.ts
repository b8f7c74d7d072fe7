// @vitest-environment node

import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { allLanguages, type Catalogue, parseCatalogue } from "../../../scripts/words/catalogues";
import { faultsOf } from "../../../scripts/words/check";
import { gapsOf } from "../../../scripts/words/command";
import { compile } from "../../../scripts/words/compile";
import { withFallbacks } from "../../../scripts/words/messages";
import { declarations } from "../../../scripts/words/types";
import { updatedFile } from "../../../scripts/words/update";
import { matchLanguage } from "../../src/text/match";
import * as runtime from "../../src/text/runtime";

const entry = (key: string, english: string, own = ""): string =>
  `msgctxt "${key}"\nmsgid "${english}"\nmsgstr "${own}"\n\n`;
const catalogue = (...entries: string[]): Catalogue => parseCatalogue(Buffer.from(entries.join("")));

const SAVED = `#. A note.\n${entry("close", "Close", "Schließen")}#, fuzzy\n${entry("open", "Open", "Öffnen")}`;

test.each([
  ["Windows line ends", SAVED.replaceAll("\n", "\r\n")],
  ["old Mac line ends", SAVED.replaceAll("\n", "\r")],
  ["a byte-order mark", `\ufeff${SAVED}`],
  ["folded lines", SAVED.replace('"Schließen"', '""\n"Schlie"\n"ßen"')],
  ["an obsolete message", `${SAVED}#~ msgctxt "old"\n#~ msgid "Old"\n#~ msgstr "Alt"`],
])("a file with %s reads like a clean one", (_, text) => {
  expect(catalogue(text)).toEqual(catalogue(SAVED));
});

test("a file in another encoding, or with a title above it, is refused with the cause", () => {
  for (const file of [Buffer.from(SAVED, "latin1"), Buffer.from(`\ufeff${SAVED}`, "utf16le")])
    expect(() => parseCatalogue(file)).toThrow("not UTF-8");
  expect(() => catalogue("Deutsch\n", SAVED)).toThrow(/"Deutsch" at line/);
});

const TOOK = "{you, select, true {You} other {{who}}} took {squares, number} squares.";
const russianFaults = (own: string, key = "took"): string =>
  faultsOf(catalogue(entry("took", TOOK)), catalogue(entry(key, TOOK, own)), "ru").join();

test.each([
  "{who}: {squares, number}",
  "{who}: {squares, plural, other {#}}",
  "{squares, plural, one {# a} few {# b} many {# c} other {# d}} {you, select, true {ты} other {{who}}}",
])("a translation may reorder, add plurals and drop selects: %s", (own) => {
  expect(russianFaults(own)).toBe("");
});

test.each([
  ["{who} {squares} {name}", "the English has no {name}"],
  ["{who}", "{squares} is left out"],
  ["{squares} d'{who}'", "{who} is left out"],
  ["{squares} {who, plural, other {#}}", "{who} is a text, not a number"],
  ["{squares} {who} {you}", "{you} is a choice, not a text"],
  ["{squares} {you, select, yes {a} other {{who}}}", "{you} has no case “yes”"],
  ["{squares} {you, select, true {{who}}}", "{you} lacks the case “other”"],
  ["{who} {squares, plural, one {#} other {#}}", "{squares} lacks “many”"],
  ["{who} {squares, plural, one {#} two {#} few {#} many {#} other {#}}", "no form “two”"],
  ["{who} {squares, date}", "a format other than"],
  ["{who} {squares", "Unexpected message end"],
])("%s is a fault", (own, fault) => {
  expect(russianFaults(own)).toContain(fault);
});

test("a key must be the English file's, and be used once", () => {
  expect(russianFaults("{who} {squares}", "tuk")).toContain("tuk: the English has no such key");
  expect(() => catalogue(entry("a", "One"), entry("a", "Two"))).toThrow("needs a key of its own");
});

test("the code's types have every key and placeholder", () => {
  const english = catalogue(entry("game.took", TOOK), entry("later.tips.0", "A"), entry("later.tips.1", "B"));
  const types = declarations(withFallbacks(english, english, "en")).replaceAll("\n", "");
  expect(types).toContain(
    "First = {game: {took: (values: { you: boolean; who: string | number; squares: number })",
  );
  expect(types).toContain("Later = {tips: [string, string]}");
});

/** The messages as the page would have them. */
function compiled(english: Catalogue, own: Catalogue, language: string) {
  const module = compile(withFallbacks(english, own, language), language, "first");
  const body = module.replace(/^import .*/, "").replace("export default", "return");
  return new Function(...Object.keys(runtime), body)(...Object.values(runtime));
}

test("a translation that drops its only placeholder is still called as the English is", () => {
  const english = "{match, select, true {Match off} other {Game off}}";
  const words = compiled(
    catalogue(entry("off", english)),
    catalogue(entry("off", english, "Abgesagt")),
    "de",
  );
  expect(words.off({ match: true })).toBe("Abgesagt");
});

const ENGLISH = catalogue(
  entry("kept", "Play"),
  entry("changed", "Go on"),
  entry("unsure", "Map"),
  entry("added", "Hint"),
);
const GERMAN = catalogue(
  entry("kept", "Play", "Spielen"),
  entry("changed", "Stop", "Halt"),
  `#, fuzzy\n${entry("unsure", "Map", "Karte")}`,
  entry("removed", "Pass", "Passen"),
);
const GAPS = ["changed: outdated", "unsure: outdated", "added: missing"];

test("a missing or outdated message is shown in English, and listed", () => {
  expect(compiled(ENGLISH, GERMAN, "de")).toEqual({
    kept: "Spielen",
    changed: "Go on",
    unsure: "Map",
    added: "Hint",
  });
  expect(gapsOf(ENGLISH, GERMAN)).toEqual(GAPS);
});

test("updating a file keeps an outdated translation for its translator, and is the same twice as once", () => {
  const text = updatedFile(ENGLISH, GERMAN, "de");
  expect(text).toContain(`#, fuzzy\n#| msgid "Stop"\n${entry("changed", "Go on", "Halt")}`);
  const updated = catalogue(text);
  expect([gapsOf(ENGLISH, updated), faultsOf(ENGLISH, updated, "de")]).toEqual([GAPS, []]);
  expect(updatedFile(ENGLISH, updated, "de")).toBe(text);
});

test.each([
  ["ru", "one {# a} few {# b} many {# c} other {# d}", 22, "22 b"],
  ["pt", "one {# a} other {# b}", 0, "0 a"],
  ["pt-PT", "one {# a} other {# b}", 0, "0 b"],
  ["zh-Hans", "other {# a}", 1, "1 a"],
  ["ar", "zero {a} one {b} two {c} few {# d} many {# e} other {# f}", 11, "11 e"],
])("%s has its own plural rules, and the digits of the board", (language, forms, count, expected) => {
  const english = "{count, number}";
  const own = catalogue(entry("some", english, `{count, plural, ${forms}}`));
  expect(compiled(catalogue(entry("some", english)), own, language).some({ count })).toBe(expected);
});

test("a right-to-left language isolates each value, and an English stand-in", () => {
  const english = "{you, select, true {{square}} other {{who} {square}}}";
  const template = catalogue(entry("took", english), entry("added", "Go on."));
  const words = compiled(template, catalogue(entry("took", english, english)), "ar");
  expect(words.took({ you: false, who: "نور", square: "c3" })).toBe("\u2067نور\u2069 \u2066c3\u2069");
  expect(words.added).toBe("\u2066Go on.\u2069");
});

test.each([
  ["pt-BR en", "pt"],
  ["pt-PT en", "pt-PT"],
  ["es-419 en", "es"],
  ["DE-at", "de"],
  ["nl-NL nl de en", "de"],
  ["en-US de", "en"],
  ["zh", "zh-Hans"],
  ["zh-CN ja", "zh-Hans"],
  ["zh-SG", "zh-Hans"],
  ["zh-Hans-HK", "zh-Hans"],
  ["zh-TW ja", "ja"],
  ["zh-HK en", "en"],
  ["zh-TW zh en-US en", "en"],
  ["zh-TW zh-CN en", "zh-Hans"],
  ["zh-TW zh", "zh-Hans"],
  ["ar-EG", "ar"],
  ["not_a_tag constructor de", "de"],
  ["sv", "en"],
  ["", "en"],
])("a browser that lists '%s' gets %s", (wanted, expected) => {
  const offered = ["en", "ar", "de", "es", "ja", "pt-PT", "pt", "zh-Hans"];
  expect(matchLanguage([null, ...wanted.split(" ")], offered)).toBe(expected);
});

test.each(allLanguages())("%s has a glossary", (language) => {
  expect(existsSync(`www/words/glossaries/${language}.md`)).toBe(true);
});
