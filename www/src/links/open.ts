// Opening a link. Each kind of game has its own slot, so no link replaces a game in progress.

import { readLink } from "../../wasm/game";
import { challengeSetup } from "../daily/challenge";
import { compareScreen } from "../daily/compare";
import { dayScreen } from "../daily/day";
import { invitation } from "../daily/extra";
import { dateOf, play, resultsOf } from "../daily/games";
import { device } from "../engine/device";
import type { LinkError, LinkView, Setup } from "../engine/types";
import { gameScreen } from "../game/screen";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { open, refresh } from "../ui/navigation";
import { sheet } from "../ui/sheet";
import { fetchPart } from "../ui/toast";
import { replayScreen } from "./replay";

function warn(title: string, words: string, choices: (close: () => void) => HTMLElement[]): void {
  sheet(title, (close) => [h("p", { role: "alert" }, words), h("div", { class: "menu" }, ...choices(close))]);
}

function openTurn(link: LinkView, setup: Setup): void {
  const standing = device.receiveTurn(link.code, false);
  open(gameScreen(setup));
  if (standing !== "older" && standing !== "differs") return;
  const adopt = (): void => {
    device.receiveTurn(link.code, true);
    refresh();
  };
  warn(t.links.mismatch, t.links[standing], (close) => [
    button(t.links.keep, close, "primary"),
    button(t.links.look, () => open(replayScreen(link))),
    ...(standing === "differs" ? [button(t.links.adopt, adopt)] : []),
  ]);
}

async function openResult(link: LinkView, claimed: Setup): Promise<void> {
  // The link's own word for the opening and the par is held against the table.
  const setup =
    "challenge" in claimed ? await fetchPart(() => challengeSetup(claimed.challenge.date)) : claimed;
  if (!setup) return;
  device.addFriend(link.code, setup);
  invitation.code = link.code;
  const results = resultsOf(setup);
  const own = results.find((result) => result.own);
  if (!own) play(setup);
  else if (results.some(({ code, own }) => !own && code === link.code)) open(compareScreen(own, link));
  else open(dayScreen(dateOf(setup) ?? ""));
}

/** `fragment` is what follows the `#`. */
export async function openLink(fragment: string): Promise<void> {
  try {
    const link = readLink(fragment);
    if (!link.setup) open(replayScreen(link));
    else if ("byLink" in link.setup) openTurn(link, link.setup);
    else await openResult(link, link.setup);
  } catch (error) {
    if (typeof error !== "string") throw error;
    warn(t.links.refused, t.links.errors[error as LinkError], () => []);
  }
}

/** The link leaves the address, or a reload would open it again after the game has moved on. */
export function openAddress(): void {
  const fragment = location.hash.slice(1);
  history.replaceState(history.state, "", location.pathname + location.search);
  if (fragment) openLink(fragment);
}
