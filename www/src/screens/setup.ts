// The choices for a game of Jintori. Each is remembered as soon as it is made.

import { device } from "../engine/device";
import type { BoardSize, Cpu, Rules, Seat, Setup } from "../engine/types";
import { startGame } from "../game/screen";
import { startByLink } from "../links/extra";
import { changeSettings, settings } from "../preferences";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { choice, dropDown, labelled, nameInput } from "../ui/fields";
import { refresh } from "../ui/navigation";
import { sheet } from "../ui/sheet";

export const LEVELS = ["easy", "normal", "hard", "master"] as const;
export const RULES = ["standard", "double", "diagonal"] as const;
const HEAD_STARTS = [1, 2, 3, 4];

export function levelChoice(onPick: (level: Cpu) => void): HTMLElement {
  const options = LEVELS.map((value) => ({ value, label: t.cpus[value], note: t.cpuNotes[value] }));
  return choice<Cpu>(t.setup.level, options, settings.level, onPick);
}

export function rulesChoice(picked: Rules, onPick: (rules: Rules) => void): HTMLElement {
  const options = RULES.map((value) => ({ value, label: t.rules[value], note: t.ruleNotes[value] }));
  return choice(t.setup.rules, options, picked, onPick);
}

export function sizeChoice(picked: BoardSize, onPick: (size: BoardSize) => void): HTMLElement {
  return choice(
    t.setup.size,
    [7, 9, 11].map((value) => ({ value, label: t.size(value) })),
    picked,
    onPick,
  );
}

function rocksChoice(): HTMLElement {
  const options = (["none", "few", "many"] as const).map((value) => ({
    value,
    label: t.setup.rockAmounts[value],
  }));
  return choice(t.setup.rocks, options, settings.rocks, (rocks) => changeSettings({ rocks }));
}

function firstChoice(againstCpu: boolean): HTMLElement {
  const options = [
    { value: 0, label: againstCpu ? t.you : t.colours.blue },
    { value: 1, label: againstCpu ? t.setup.cpu : t.colours.red },
    { value: null, label: t.setup.random },
  ];
  return choice<Seat | null>(t.setup.first, options, settings.first, (first) => changeSettings({ first }));
}

function headStartChoice(againstCpu: boolean): HTMLElement {
  const sides = againstCpu ? [t.you] : [t.colours.blue, t.colours.red];
  const starts = sides.flatMap((who, seat) =>
    HEAD_STARTS.map((squares) => ({ value: { seat, squares }, label: t.setup.headStartOf(who, squares) })),
  );
  const current = againstCpu ? { seat: 0, squares: settings.headStart } : settings.passHeadStart;
  const picked = starts.find(
    ({ value }) => value.seat === current?.seat && value.squares === current.squares,
  );
  const options = [{ value: null, label: t.setup.noHeadStart }, ...starts];
  const list = dropDown(t.setup.headStart, options, picked?.value ?? null, (start) =>
    changeSettings(againstCpu ? { headStart: start?.squares ?? 0 } : { passHeadStart: start }),
  );
  return labelled(t.setup.headStart, list);
}

function names(): HTMLElement {
  const input = (seat: 0 | 1, colour: string): HTMLElement =>
    nameInput(t.setup.nameOf(colour), settings.names[seat], t.setup.optional, (name) =>
      changeSettings({ names: seat === 0 ? [name, settings.names[1]] : [settings.names[0], name] }),
    );
  return h("div", { class: "pair" }, input(0, t.colours.blue), input(1, t.colours.red));
}

export function openSetup(againstCpu: boolean): void {
  const game = (): Setup => device.rememberedGame(againstCpu);
  const start = (kind: string): HTMLElement => button(t.setup.start, () => startGame(game()), kind);
  const byLink = button(t.links.byLink, () => startByLink(game()));
  const content = (): HTMLElement[] => [
    againstCpu ? levelChoice((level) => changeSettings({ level })) : names(),
    rulesChoice(settings.rules, (rules) => changeSettings({ rules })),
    sizeChoice(settings.size, (size) => changeSettings({ size })),
    rocksChoice(),
    firstChoice(againstCpu),
    headStartChoice(againstCpu),
    againstCpu ? start("primary large") : h("div", { class: "buttons" }, start("primary"), byLink),
  ];
  sheet(againstCpu ? t.setup.againstCpu : t.setup.passAndPlay, content, refresh);
}
