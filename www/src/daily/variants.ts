import { changeSettings, settings } from "../preferences";
import { levelChoice, rulesChoice, sizeChoice } from "../screens/setup";
import { t } from "../text";
import { button } from "../ui/dom";
import { refresh } from "../ui/navigation";
import { sheet } from "../ui/sheet";
import { COMMON, play } from "./games";

/** A date's board at another level, in another size or under other rules. */
export function openVariants(date: string): void {
  const chosen = { ...COMMON };
  const content = (): HTMLElement[] => [
    levelChoice((level) => changeSettings({ level })),
    sizeChoice(chosen.size, (size) => Object.assign(chosen, { size })),
    rulesChoice(chosen.rules, (rules) => Object.assign(chosen, { rules })),
    button(t.setup.start, () => play({ daily: { date, level: settings.level, ...chosen } }), "primary large"),
  ];
  sheet(t.daily.board, content, refresh);
}
