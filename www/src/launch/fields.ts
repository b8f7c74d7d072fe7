// The fields that more than one kind of game is set up with.

import type { BoardSize, Cpu, MatchChoices, Rules } from "../engine/types";
import { animalCrest } from "../players/crest";
import { changeChoices, choices } from "../storage/preferences";
import { later, t } from "../text";
import { h } from "../ui/dom";
import { choice, dropDown, labelled, nameInput } from "../ui/fields";

export const LEVELS = ["easy", "normal", "hard", "master"] as const;
export const RULES = ["standard", "double", "diagonal"] as const;
export const SIZES = [7, 9, 11];

export type Opponent = Cpu | "rated";

export const opponentName = (opponent: Opponent): string =>
  opponent === "rated" ? t.rival : t.cpus[opponent];

export function chooseOpponent(opponent: Opponent): void {
  changeChoices(opponent === "rated" ? { rated: true } : { rated: false, level: opponent });
}

/** The levels, and the rated opponent. */
export function levelChoice(onPick: () => void): HTMLElement {
  const options = [...LEVELS, "rated" as const].map((value) => ({
    value,
    label: h("span", { class: "portrait-label" }, animalCrest(value, "red"), opponentName(value)),
    note: later.cpuNotes[value],
  }));
  return choice<Opponent>(later.setup.level, options, choices.rated ? "rated" : choices.level, (opponent) => {
    chooseOpponent(opponent);
    onPick();
  });
}

export function rulesChoice(picked: Rules, onPick: (rules: Rules) => void): HTMLElement {
  const options = RULES.map((value) => ({ value, label: t.rules[value], note: later.ruleNotes[value] }));
  return choice(later.setup.rules, options, picked, onPick);
}

export function formatChoice(key: keyof MatchChoices, onPick?: () => void): HTMLElement {
  const { formats, formatNotes } = later.setup;
  const options = [
    { value: true, label: formats.match, note: formatNotes.match },
    { value: false, label: formats.single, note: key === "rated" ? formatNotes.unrated : formatNotes.single },
  ];
  return choice(later.setup.format, options, choices.asMatch[key], (asMatch) => {
    changeChoices({ asMatch: { ...choices.asMatch, [key]: asMatch } });
    onPick?.();
  });
}

export function sizeChoice(picked: BoardSize, onPick: (size: BoardSize) => void, sizes = SIZES): HTMLElement {
  return choice(
    later.setup.size,
    sizes.map((value) => ({ value, label: t.size({ side: value }) })),
    picked,
    onPick,
  );
}

export function ownNameInput(label: string, onChange?: () => void): HTMLElement {
  return nameInput(label, choices.name, later.setup.optional, (name) => {
    changeChoices({ name });
    onChange?.();
  });
}

export function required(field: HTMLElement): HTMLElement {
  const input = field.querySelector("input");
  if (input) Object.assign(input, { required: true, placeholder: "", pattern: ".*\\S.*" });
  return field;
}

export const requiredNameInput = (): HTMLElement => required(ownNameInput(later.players.ownName));

export function territoriesSize(): HTMLElement {
  const sizes = [3, 4, 5, 6, 7, 8, 9, 10, 11].map((value) => ({ value, label: t.size({ side: value }) }));
  const pick = (size: number): void => changeChoices({ territories: { ...choices.territories, size } });
  return labelled(later.setup.size, dropDown(later.setup.size, sizes, choices.territories.size, pick));
}
