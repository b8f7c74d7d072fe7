// The choices that make a board of Jintori. Each is remembered as soon as it is made.

import { matchSize } from "../engine/play";
import type { Corners, Rocks, Seat } from "../engine/types";
import { changeChoices, choices } from "../storage/preferences";
import { later, t } from "../text";
import { h, setChildren } from "../ui/dom";
import { choice, dropDown, labelled } from "../ui/fields";
import { rulesChoice, SIZES, sizeChoice } from "./fields";

export type Kind = "againstCpu" | "twoPlayers";

const HEAD_STARTS = [1, 2, 3, 4];

function change(kind: Kind, part: Partial<Corners>): void {
  changeChoices({ [kind]: { ...choices[kind], ...part } });
}

const hasTodaysRocks = (kind: Kind): boolean => kind === "againstCpu" && !!choices.todaysRocks;

function rocksChoice(kind: Kind, onPick: () => void): HTMLElement {
  const amounts = ["none", "few", "many", ...(kind === "againstCpu" ? (["today"] as const) : [])] as const;
  const options = amounts.map((value) => ({
    value,
    label: later.setup.rockAmounts[value],
    note: value === "today" ? later.setup.todaysRocks : undefined,
  }));
  return choice<Rocks | "today">(
    later.setup.rocks,
    options,
    hasTodaysRocks(kind) ? "today" : choices[kind].rocks,
    (rocks) => {
      if (kind === "againstCpu") changeChoices({ todaysRocks: rocks === "today" });
      if (rocks !== "today") change(kind, { rocks });
      onPick();
    },
  );
}

function firstChoice(kind: Kind): HTMLElement {
  const options = [
    { value: 0, label: kind === "againstCpu" ? t.you : t.colours.blue },
    { value: 1, label: kind === "againstCpu" ? later.setup.cpu : t.colours.red },
    { value: null, label: later.setup.random },
  ];
  return choice<Seat | null>(later.setup.first, options, choices[kind].first, (first) =>
    change(kind, { first }),
  );
}

function headStartChoice(kind: Kind): HTMLElement {
  const sides = kind === "againstCpu" ? [t.you] : [t.colours.blue, t.colours.red];
  const starts = sides.flatMap((who, seat) =>
    HEAD_STARTS.map((squares) => ({
      value: { seat, squares },
      label: later.setup.headStartOf({ who, squares }),
    })),
  );
  const current = choices[kind].headStart;
  const picked = starts.find(
    ({ value }) => value.seat === current?.seat && value.squares === current.squares,
  );
  const options = [{ value: null, label: later.setup.noHeadStart }, ...starts];
  const list = dropDown(later.setup.headStart, options, picked?.value ?? null, (headStart) =>
    change(kind, { headStart }),
  );
  return labelled(later.setup.headStart, list);
}

/** `show` fits the fields to the format. With `hasOwnRocks`, the rocks are settled already. */
export function boardFields(
  kind: Kind,
  isMatch: () => boolean,
  hasOwnRocks = false,
): { fields: HTMLElement[]; show(): void } {
  const size = h("div");
  // A match has its own rocks and gives each player each side, and not every size has starts.
  const show = (): void => {
    const [{ rules, size: chosen }, asMatch] = [choices[kind], isMatch()];
    const sizes = SIZES.filter((side) => !asMatch || matchSize(rules, side) === side);
    setChildren(
      size,
      sizeChoice(asMatch ? matchSize(rules, chosen) : chosen, (size) => change(kind, { size }), sizes),
    );
    rocks.hidden = asMatch || hasOwnRocks;
    odds.hidden = rocks.hidden || hasTodaysRocks(kind);
  };
  const rocks = rocksChoice(kind, show);
  const odds = h("div", { class: "pair wide" }, firstChoice(kind), headStartChoice(kind));
  show();
  const rules = rulesChoice(choices[kind].rules, (rules) => [change(kind, { rules }), show()]);
  return { fields: [rules, h("div", { class: "pair wide" }, size, rocks), odds], show };
}
