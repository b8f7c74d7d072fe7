// The set-up of a game of Jintori at this device.

import { formatDate } from "../labels/dates";
import { chosenOnRocksOf, formatKey, startChosen } from "../launch/addresses";
import { boardFields, type Kind } from "../launch/board-fields";
import { formatChoice, levelChoice } from "../launch/fields";
import { announceChange } from "../storage/events";
import { changeChoices, choices } from "../storage/preferences";
import { later, t } from "../text";
import { button, h, setChildren } from "../ui/dom";
import { nameInput } from "../ui/fields";
import { go } from "../ui/router";
import { sheet } from "../ui/sheet";

function names(): HTMLElement {
  const input = (seat: 0 | 1, colour: string): HTMLElement =>
    nameInput(later.setup.nameOf({ colour }), choices.names[seat], later.setup.optional, (name) => {
      const [blue, red] = choices.names;
      changeChoices({ names: seat === 0 ? [name, red] : [blue, name] });
    });
  return h("div", { class: "pair" }, input(0, t.colours.blue), input(1, t.colours.red));
}

/** With a date, it is a single game among that day's rocks. */
export function openSetup(kind: Kind, date?: string): void {
  const start = (): unknown => (date ? go(chosenOnRocksOf(date)) : startChosen(kind));
  sheet(date ? t.daily.titled({ date: formatDate(date) }) : later.setup[kind], (_, closed) => {
    closed.onabort = announceChange;
    const format = h("div", { hidden: !!date });
    const board = boardFields(kind, () => !date && choices.asMatch[formatKey(kind)], !!date);
    const showFormat = (): void => {
      setChildren(format, formatChoice(formatKey(kind), board.show));
      board.show();
    };
    showFormat();
    return [
      kind === "againstCpu" ? levelChoice(showFormat) : names(),
      format,
      ...board.fields,
      button(later.setup.start, start, "primary large"),
    ];
  });
}
