import { openHelp } from "../screens/lazy";
import { openSettings } from "../screens/settings";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { sheet } from "../ui/sheet";
import { gameDetails, loneSeat, seatName } from "./names";
import type { Table } from "./table";

export interface MenuItem {
  label: string;
  act(): void;
}

/** The things that a game needs less often than its tools. */
export function openGameMenu(table: Table, extras: MenuItem[]): void {
  const { resigner, players, setup } = table.view;
  const items: MenuItem[] = [
    ...extras,
    { label: t.help.title, act: () => openHelp("territories" in setup) },
    { label: t.settings.title, act: openSettings },
  ];
  if (resigner !== null) {
    const label =
      loneSeat(players) === resigner ? t.game.resign : t.game.resignAs(seatName(players, resigner));
    items.push({ label, act: () => table.act("resign") });
  }
  sheet(t.game.more, (close) => {
    const row = ({ label, act }: MenuItem): HTMLElement =>
      button(label, () => {
        close();
        act();
      });
    return [
      h("p", { class: "note" }, gameDetails(setup).join(" · ")),
      h("div", { class: "menu" }, ...items.map(row)),
    ];
  });
}
