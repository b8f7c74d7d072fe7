import { gameDetails } from "../labels/details";
import { isYou, seatName } from "../labels/seats";
import { rematchItems, startSequel } from "../launch/sequels";
import { sentences, t } from "../text";
import { h } from "../ui/dom";
import { type MenuItem, menuRows } from "../ui/menu";
import { go } from "../ui/router";
import { sheet } from "../ui/sheet";
import type { OpenGame } from "./open";
import type { Plugin } from "./plugin";

function resign(game: OpenGame, plugins: Plugin[]): void {
  const act = (): unknown => plugins.some((plugin) => plugin.resign?.()) || game.act("resign");
  const callers = plugins.filter((plugin) => plugin.wouldCallOff?.());
  const warning = sentences(
    (callers.length > 0 ? callers : plugins).map((plugin) => plugin.resignWarning?.() ?? false),
  );
  if (!warning) act();
  else
    sheet(t.game.resign, (close) => [h("p", {}, warning), menuRows([{ label: t.game.resign, act }], close)]);
}

function nextStarts({ view, handle }: OpenGame): MenuItem[] {
  const seat = view.nextToStart;
  if (seat === null) return [];
  const label = isYou(view, seat) ? t.result.youStart : t.result.starts({ who: seatName(view, seat) });
  return [{ label, act: () => startSequel(handle, "nextStarts", true) }];
}

/** The things that a game needs less often than its tools. `added` are the plugins' own. */
export function openGameMenu(game: OpenGame, plugins: Plugin[], added: MenuItem[]): void {
  const { resigner, setup, board, isOver } = game.view;
  const items: MenuItem[] = [
    ...(isOver ? [...nextStarts(game), ...rematchItems(game.handle, true)] : []),
    ...added,
    { label: t.help.title, act: () => go(board.game.kind === "territories" ? "/territories/help" : "/help") },
    { label: t.settings.title, act: () => go("/settings") },
  ];
  if (resigner !== null) {
    const label =
      game.view.ownSeat === resigner
        ? t.game.resign
        : t.game.resignAs({ who: seatName(game.view, resigner) });
    items.push({ label, act: () => resign(game, plugins) });
  }
  sheet(t.game.more, (close) => [
    h("p", { class: "note" }, gameDetails(setup).join(" · ")),
    menuRows(items, close),
  ]);
}
