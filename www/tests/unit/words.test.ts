// @vitest-environment node

import { expect, test } from "vitest";
import { type Catalogue, parseCatalogue } from "../../../scripts/words/catalogues";
import { faultsOf } from "../../../scripts/words/check";
import { withFallbacks } from "../../../scripts/words/messages";
import { declarations } from "../../../scripts/words/types";

const entry = (key: string, english: string, own = ""): string =>
  `msgctxt "${key}"\nmsgid "${english}"\nmsgstr "${own}"\n\n`;
const catalogue = (...entries: string[]): Catalogue => parseCatalogue(entries.join(""));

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
