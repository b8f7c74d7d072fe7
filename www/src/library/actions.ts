// What can be done with a kept game.

import type { Found, GameHandle, GameSummary } from "../engine/types";
import { gameDetails } from "../labels/details";
import { findGame, gameAddress, openGame } from "../launch/addresses";
import { rematchItems } from "../launch/sequels";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { type MenuItem, menuRows } from "../ui/menu";
import { deadEnd } from "../ui/page";
import { go, refresh, type Screen } from "../ui/router";
import { sheet } from "../ui/sheet";
import { fetchPart } from "../ui/toast";

export interface Deletion {
  id: string;
  title: string;
  undo(): void;
}

function remove(game: GameHandle, id: string, title: string): Deletion {
  game.setDeleted(true);
  return { id, title, undo: () => game.setDeleted(false) };
}

export async function openActions(
  { id, ending, setup, server, isAtStake }: GameSummary,
  title: string,
  onDelete: (deletion: Deletion) => void,
  signal: AbortSignal,
): Promise<void> {
  const found = await fetchPart(() => findGame(id));
  if (!found || signal.aborted) return;
  const [game, over, words] = [openGame(found), ending !== null, later.games];
  // Others are waiting on such a game, and its replay would lead to the coach.
  const isLive = server === "open" && !over;
  const deletion = { label: words.delete, act: () => onDelete(remove(game, id, title)) };
  const confirm = (): void =>
    sheet(words.delete, (close) => [h("p", {}, later.rated.deleting), menuRows([deletion], close)]);
  const items: MenuItem[] = [
    { label: over ? words.show : words.resume, act: () => go(gameAddress(id)) },
    ...(over ? [{ label: t.game.review, act: () => go(`${gameAddress(id)}/review`) }] : []),
    { label: t.game.share, act: () => go(gameAddress(id) + (isLive ? "?invite=anyone" : "/share")) },
    ...rematchItems(game, false),
    ...(isLive ? [] : [isAtStake ? { ...deletion, act: confirm } : deletion]),
  ];
  sheet(title, (close) => [
    h("p", { class: "note" }, gameDetails(setup).join(" · ")),
    menuRows(items, close),
    isLive && h("p", { class: "note" }, words.liveFirst),
  ]);
}

export function deletedScreen(found: Found): Screen {
  const restore = (): void => {
    openGame(found).setDeleted(false);
    refresh();
  };
  return deadEnd(
    later.games.deleted,
    later.games.aboutDeleted,
    button(later.games.restore, restore, "primary"),
  );
}
