import { dateOf } from "../daily/games";
import { device } from "../engine/device";
import { openHelp } from "../screens/lazy";
import { openSettings } from "../screens/settings";
import { t } from "../text";
import { h } from "../ui/dom";
import { type MenuItem, menuRows } from "../ui/menu";
import { sheet } from "../ui/sheet";
import { gameDetails, loneSeat, seatName } from "./names";
import type { Table } from "./table";

/** Undo takes a resignation back, but not the daily result that it has become. */
function resign(table: Table): void {
  const act = (): unknown => table.act("resign");
  if (!dateOf(table.view.setup) || device.isPractice()) act();
  else
    sheet(t.game.resign, (close) => [
      h("p", {}, t.game.resignCounts),
      menuRows([{ label: t.game.resign, act }], close),
    ]);
}

/** The things that a game needs less often than its tools. */
export function openGameMenu(table: Table, extras: MenuItem[]): void {
  const { resigner, players, setup, board } = table.view;
  const items: MenuItem[] = [
    ...extras,
    { label: t.help.title, act: () => openHelp(board.rules === null) },
    { label: t.settings.title, act: openSettings },
  ];
  if (resigner !== null) {
    const label =
      loneSeat(players) === resigner ? t.game.resign : t.game.resignAs(seatName(players, resigner));
    items.push({ label, act: () => resign(table) });
  }
  sheet(t.game.more, (close) => [
    h("p", { class: "note" }, gameDetails(setup).join(" · ")),
    menuRows(items, close),
  ]);
}
