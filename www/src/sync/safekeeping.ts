// What a player is told of where their games are kept: once when that changes, and on Home while something is due.

import { variant } from "../engine/match";
import type { SafekeepingStep } from "../engine/types";
import { openAsPlayer } from "../server/keys";
import { onNews } from "../server/news";
import { archive, archiveOf } from "../storage/archive";
import { announce, onChange } from "../storage/events";
import { library } from "../storage/library";
import { later, t } from "../text";
import { button, type Child, h, setChildren } from "../ui/dom";
import { iconButton } from "../ui/icons";
import { offers } from "../ui/notices";
import { go } from "../ui/router";
import { toast } from "../ui/toast";
import { isLasting, onSyncStatus, syncNow, syncStatus } from "./syncing";
import { failureWords } from "./words";

let due: SafekeepingStep | null = null;
let wasRemoved = false;
let dismissed = "";
let shown = "";
const bar = h("progress");

/** It rejects if the server can't be told, and nothing has then changed. */
export async function turnCopyingOn(player = library.player()): Promise<void> {
  await openAsPlayer("me/copy", { method: "PUT" }, player);
  archiveOf(player).setCopying("on");
  syncNow(Number.POSITIVE_INFINITY);
  announce("online");
}

/** Nothing more is sent from this moment, even if the server can only be told later. */
export function turnCopyingOff(): void {
  archive().setCopying("erasing");
  syncNow();
}

function strip(): [text: string, ...controls: Child[]] | undefined {
  const [words, { transfer, failure, isOffElsewhere }] = [later.sync, syncStatus()];
  const then = (act: () => void) => (): void => {
    act();
    due = null;
    show();
  };
  const dismiss = (act: () => void): HTMLElement => iconButton("close", t.dismiss, then(act));
  const fetched = variant(transfer, "fetching");
  const trouble = isOffElsewhere ? words.offElsewhere : isLasting(failure) && failureWords(failure);
  if (fetched !== undefined)
    return [words.fetching, Object.assign(bar, { value: fetched, ariaLabel: words.fetching })];
  if (wasRemoved) return [words.removed, dismiss(() => (wasRemoved = false))];
  if (trouble && trouble !== dismissed) return [trouble, dismiss(() => (dismissed = trouble))];
  if (due === "ask" && archive().copying() === "undecided") {
    const agree = (): void => {
      archive().setCopying("on");
      syncNow();
    };
    const decline = then(() => archive().setCopying("off"));
    return [
      words.ask,
      h("span", { class: "answers" }, button(words.decline, decline), button(words.agree, then(agree))),
    ];
  }
  if (due !== "advise") return undefined;
  const noted = (): void => archive().noteAdvised();
  return [
    words.advice,
    button(
      words.keepSafe,
      then(() => [noted(), go("/backup")]),
    ),
    dismiss(noted),
  ];
}

function show(): void {
  // This file listens from the moment that it is loaded, and its words may come after it.
  if (!later) return;
  const [text = "", ...controls] = strip() ?? [];
  if (text === shown) return;
  shown = text;
  setChildren(offers, text && h("div", { class: "notice" }, h("p", {}, text), ...controls));
}

export async function offerSafekeeping(hasServer: boolean): Promise<void> {
  const players = library.players();
  for (const { id } of players) {
    const step = await archiveOf(id).safekeepingStep(hasServer);
    if (id === library.player()) due = step;
    if (step !== "begin" || document.hidden) continue;
    archiveOf(id).setCopying("on");
    toast(later.sync.begun, true);
  }
  show();
}

onSyncStatus(show);
onChange(show, new AbortController().signal);
onNews(({ kind }) => {
  if (kind === "restored") toast(later.sync.restored, true);
  if (kind !== "removed" && kind !== "linked") return;
  wasRemoved = kind === "removed";
  show();
});
