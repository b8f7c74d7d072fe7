// The other end of a link or a recovery code: it shows whose games this device will join, and asks.

import { newPlayerId } from "../engine/deferred";
import type { Code, CodeOwner, PlayerId } from "../engine/types";
import { personName } from "../labels/seats";
import { animalCrest } from "../players/crest";
import { whoChoice } from "../players/who";
import { codeOf } from "../server/api";
import { callAsVisitor, hasKey, openAsPlayer } from "../server/keys";
import { tell } from "../server/news";
import { requestForm } from "../sharing/invitation";
import { troubleWith } from "../sharing/trouble";
import { archive } from "../storage/archive";
import { announceChange } from "../storage/events";
import { library, openLibrary } from "../storage/library";
import { choices } from "../storage/preferences";
import { later, sentences, t } from "../text";
import { button, type Child, h, setChildren } from "../ui/dom";
import { labelled, toggle } from "../ui/fields";
import { deadEnd, narrowPage } from "../ui/page";
import { go, refresh, type Screen } from "../ui/router";
import { toast } from "../ui/toast";
import { spotlight } from "../ui/ways";
import { turnCopyingOn } from "./safekeeping";

const ownerOf = (code: string): Promise<CodeOwner> =>
  callAsVisitor("me/codes/owner", { body: { code } satisfies Code });

async function link(code: string, player: PlayerId): Promise<void> {
  await openAsPlayer("me/devices", { body: { code } satisfies Code }, player);
  await turnCopyingOn(player);
  archive().switchTo(player);
  openLibrary();
  announceChange();
  tell({ kind: "linked" });
  await go("/", true);
  toast(later.sync.linked);
}

/** Whether nobody has left a trace here, so that there is no past to unite. */
const isUnused = async (): Promise<boolean> =>
  library.players().length === 1 &&
  !library.hasHistory() &&
  !choices.name &&
  !hasKey() &&
  !(await archive().hasGames());

async function question(code: string, unknown: string): Promise<Child[]> {
  const [{ name, games, own }, isBlank] = await Promise.all([ownerOf(code), isUnused()]);
  const words = later.sync;
  // The server may know this device although its games never came, if linking was cut off half way.
  const isLinked = own && archive().copying() === "on";
  const head = spotlight(animalCrest("defensive", "green", "pleased"), [
    h("h2", {}, name ? words.whose({ name: personName(name) }) : words.yours),
    h("p", {}, isLinked ? words.already : words.joining({ games })),
  ]);
  if (isLinked) return [head, button(t.lost.home, () => go("/", true), "primary large")];

  const who = isBlank || own ? undefined : whoChoice(words.who, name, newPlayerId());
  const causes = { noCode: unknown, tooManyDevices: words.tooManyDevices };
  return [
    head,
    requestForm(
      words.linkThis,
      () => link(code, who?.picked() ?? library.player()),
      causes,
      who?.element,
      h("p", { class: "note" }, sentences([!isBlank && words.uniting, words.onlyYours])),
      archive().copying() !== "on" && h("p", { class: "note" }, words.needsCopy),
    ),
  ];
}

export async function linkingScreen(code: string): Promise<Screen> {
  const words = later.sync;
  try {
    const parts = await question(code, words.noLink);
    return () => narrowPage(words.add, ...parts);
  } catch (error) {
    const retry = codeOf(error) !== "noCode" && button(t.trouble.retry, refresh, "primary");
    return deadEnd(words.add, troubleWith(error, { noCode: words.noLink }), retry);
  }
}

/** The code is never in the address, which the browser's history would keep. */
export const recoveryScreen: Screen = () => {
  const words = later.sync;
  const field = h("input", {
    type: "password",
    name: "password",
    autocomplete: "current-password",
    autocapitalize: "characters",
    spellcheck: "false",
    required: true,
  });
  const find = async (): Promise<void> => {
    const code = field.value.normalize("NFKC");
    setChildren(body, ...(await question(code, words.wrongCode)));
    body.querySelector<HTMLElement>(".primary")?.focus();
  };
  const body = h(
    "div",
    { class: "form" },
    requestForm(
      words.findGames,
      find,
      { noCode: words.wrongCode },
      h("p", {}, words.enterCode),
      labelled(words.recovery, field),
      toggle(words.showCode, false, (on) => Object.assign(field, { type: on ? "text" : "password" })),
    ),
  );
  return narrowPage(words.recovery, body);
};
