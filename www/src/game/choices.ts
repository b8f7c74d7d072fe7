// The fields that more than one kind of game is set up with.

import type { BoardSize, Cpu, Rules } from "../engine/types";
import { changeChoices, choices } from "../storage/preferences";
import { t } from "../text";
import { h } from "../ui/dom";
import { choice, nameInput } from "../ui/fields";
import { animalCrest } from "./crest";

export const LEVELS = ["easy", "normal", "hard", "master"] as const;
export const RULES = ["standard", "double", "diagonal"] as const;
export const SIZES = [7, 9, 11];

/** The level that the player has chosen to meet. */
export const chosenLevel = (): Cpu => choices.againstCpu.opponent ?? "easy";

export function levelChoice(): HTMLElement {
  const options = LEVELS.map((value) => ({
    value,
    label: h("span", { class: "portrait-label" }, animalCrest(value, "red"), t.cpus[value]),
    note: t.cpuNotes[value],
  }));
  return choice<Cpu>(t.setup.level, options, chosenLevel(), (opponent) =>
    changeChoices({ againstCpu: { ...choices.againstCpu, opponent } }),
  );
}

export function rulesChoice(picked: Rules, onPick: (rules: Rules) => void): HTMLElement {
  const options = RULES.map((value) => ({ value, label: t.rules[value], note: t.ruleNotes[value] }));
  return choice(t.setup.rules, options, picked, onPick);
}

export function sizeChoice(picked: BoardSize, onPick: (size: BoardSize) => void): HTMLElement {
  return choice(
    t.setup.size,
    SIZES.map((value) => ({ value, label: t.size(value) })),
    picked,
    onPick,
  );
}

export function ownNameInput(label: string, onChange?: () => void): HTMLElement {
  return nameInput(label, choices.name, t.setup.optional, (name) => {
    changeChoices({ name });
    onChange?.();
  });
}
