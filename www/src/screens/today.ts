import { device, today } from "../engine/device";
import type { DailySetup } from "../engine/types";
import { formatDate } from "../game/names";
import { gameScreen, startGame } from "../game/screen";
import { changeSettings, settings } from "../preferences";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { open, refresh } from "../ui/navigation";
import { sheet } from "../ui/sheet";
import { levelChoice, rulesChoice, sizeChoice } from "./setup";

/** The daily game that friends compare. */
const COMMON = { size: 9, rules: "standard" } as const;

function playDaily({ size, rules }: Pick<DailySetup, "size" | "rules">): void {
  const setup = { daily: { date: today(), level: settings.level, size, rules } };
  const saved = device.resume(setup);
  if (saved && !saved.ending) open(gameScreen(setup));
  else startGame(setup);
}

function openVariants(): void {
  const chosen: Pick<DailySetup, "size" | "rules"> = { ...COMMON };
  const content = (): HTMLElement[] => [
    levelChoice((level) => changeSettings({ level })),
    sizeChoice(chosen.size, (size) => Object.assign(chosen, { size })),
    rulesChoice(chosen.rules, (rules) => Object.assign(chosen, { rules })),
    button(t.setup.start, () => playDaily(chosen), "primary large"),
  ];
  sheet(t.daily.board, content, refresh);
}

export function todayCard(): HTMLElement {
  const date = formatDate(today(), { weekday: "long", day: "numeric", month: "long" });
  return h(
    "section",
    { class: "card today" },
    h("div", { class: "card-top" }, h("h2", {}, t.daily.today), h("span", {}, date)),
    h(
      "div",
      { class: "buttons" },
      button(t.daily.board, () => playDaily(COMMON)),
    ),
    h("p", { class: "caption" }, button(t.daily.variants, openVariants, "link")),
  );
}
