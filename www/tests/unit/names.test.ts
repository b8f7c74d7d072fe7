import "./engine";
import { expect, test, vi } from "vitest";
import type { Player, Seat } from "../../src/engine/types";
import { isYou, seatName, withShortNames } from "../../src/labels/seats";
import { pickLanguage } from "../../src/text";
import { h } from "../../src/ui/dom";
import { seated } from "./players";

test.each<[Partial<Player>[], Seat | null, string[]]>([
  [[{}, { cpu: "hard" }], 0, ["You", "Hard"]],
  [[{ name: "Ann" }, { cpu: "hard" }], 0, ["Ann", "Hard"]],
  [[{}, {}], null, ["Blue", "Red"]],
  [[{}, {}], 1, ["Blue", "You"]],
  [[{ name: "Bo" }, { name: "Bo" }, { name: "Ann" }], null, ["Bo (Blue)", "Bo (Red)", "Ann"]],
  [[{ cpu: "combo" }, { cpu: "random" }, { cpu: "combo" }], null, ["Tama (Blue)", "Kero", "Tama (Green)"]],
  [[{}, { cpu: "master", persona: { host: 11 } }], 0, ["You", "Hachi"]],
  [[{}, { cpu: "master", persona: { matchHost: 9 } }], 0, ["You", "Ryu"]],
  [[{ name: "You" }, {}], 1, ["“You”", "You"]],
  [[{ name: "דנה" }, { name: "秋" }], null, ["\u2068דנה\u2069", "秋"]],
])("%j, seen from seat %s, are called %j", (seats, ownSeat, names) => {
  const seating = { players: seated(...seats), ownSeat };
  expect(seats.map((_, seat) => seatName(seating, seat))).toEqual(names);
  expect(seats.map((_, seat) => isYou(seating, seat))).toEqual(names.map((name) => name === "You"));
});

test("a long name is set apart in a sentence, as text", () => {
  const seating = { players: seated({ name: "<b>Annabel</b>" }, { name: "Bo" }), ownSeat: null };
  expect(h("p", {}, ...withShortNames(seating, "<b>Annabel</b> 5, Bo 4.")).innerHTML).toBe(
    '<span class="name">&lt;b&gt;Annabel&lt;/b&gt;</span> 5, Bo 4.',
  );
});

test.each([
  [null, ["sv-SE", "JA-jp", "en"], "ja"],
  ["en", ["ja"], "en"],
  ["constructor", ["sv"], "en"],
])("with %s chosen, a browser that speaks %j gets %s", (chosen, languages, language) => {
  vi.spyOn(navigator, "languages", "get").mockReturnValue(languages);
  expect(pickLanguage(chosen)).toBe(language);
});
