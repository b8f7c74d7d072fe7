// The fields that more than one kind of game is set up with.

import type { BoardSize, Cpu, Rules } from "../engine/types";
import { changeChoices, choices, chosenLevel } from "../storage/preferences";
import { later, t } from "../text";
import { h } from "../ui/dom";
import { choice, nameInput } from "../ui/fields";
import { animalCrest } from "./crest";

export const LEVELS = ["easy", "normal", "hard", "master"] as const;
export const RULES = ["standard", "double", "diagonal"] as const;
export const SIZES = [7, 9, 11];

export function levelChoice(): HTMLElement {
  const options = LEVELS.map((value) => ({
    value,
    label: h("span", { class: "portrait-label" }, animalCrest(value, "red"), t.cpus[value]),
    note: t.cpuNotes[value],
  }));
  return choice<Cpu>(later.setup.level, options, chosenLevel(), (opponent) =>
    changeChoices({ againstCpu: { ...choices.againstCpu, opponent } }),
  );
}

export function rulesChoice(picked: Rules, onPick: (rules: Rules) => void): HTMLElement {
  const options = RULES.map((value) => ({ value, label: t.rules[value], note: t.ruleNotes[value] }));
  return choice(later.setup.rules, options, picked, onPick);
}

export function sizeChoice(picked: BoardSize, onPick: (size: BoardSize) => void): HTMLElement {
  return choice(
    later.setup.size,
    SIZES.map((value) => ({ value, label: t.size(value) })),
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
