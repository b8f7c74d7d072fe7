// The codes that bring a player's games to another device: a link for now, and a recovery code for later.

import type { Code } from "../engine/types";
import { personName } from "../labels/seats";
import { callAsPlayer } from "../server/keys";
import { onNews } from "../server/news";
import { linkToScan } from "../sharing/invitation";
import { addressOf } from "../sharing/share";
import { troubleWith } from "../sharing/trouble";
import { archive } from "../storage/archive";
import { library } from "../storage/library";
import { choices } from "../storage/preferences";
import { later, t } from "../text";
import { copyText } from "../ui/copy";
import { button, type Child, h, setChildren } from "../ui/dom";
import { labelled } from "../ui/fields";
import { labelledButton } from "../ui/icons";
import { sheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import { readMe } from "./me";
import { turnCopyingOn } from "./safekeeping";
import { expectOtherDevice, syncPlayer } from "./syncing";

/** The other device shows whose games it will join, so the server should have the name. A long upload goes on behind. */
const FIRST_SYNC_MS = 2500;

async function newCode(path: string): Promise<string> {
  if (archive().copying() !== "on") await turnCopyingOn();
  const sent = syncPlayer(library.player()).catch(console.warn);
  await Promise.race([sent, new Promise((resolve) => setTimeout(resolve, FIRST_SYNC_MS))]);
  return (await callAsPlayer<Code>(path, { method: "POST" })).code;
}

/** A sheet whose content needs the server's copy. A player who has said no to that, or is yet to be asked, is asked. */
function sheetWithCopy(
  title: string,
  content: (close: () => void, signal: AbortSignal) => Promise<Child[]>,
): void {
  const [isAgreed, isOn] = [archive().isCopyingAllowed(), archive().copying() === "on"];
  sheet(title, (close, signal) => {
    const body = h("div", { class: "form" });
    const fill = async (): Promise<void> => {
      setChildren(body, h("progress", { "aria-label": later.live.connecting }));
      const failed = (error: unknown): Child[] => [
        h("p", { role: "alert" }, troubleWith(error)),
        button(t.trouble.retry, fill, "primary"),
      ];
      setChildren(body, ...(await content(close, signal).catch(failed)));
    };
    if (isAgreed) fill();
    else setChildren(body, h("p", {}, later.sync.needsCopy), button(later.sync.agree, fill, "primary"));
    return [body, isAgreed && !isOn && h("p", { class: "note" }, later.sync.needsCopy)];
  });
}

export function openAdding(): void {
  const words = later.sync;
  sheetWithCopy(words.add, async (close, signal) => {
    const link = addressOf(`/device/${await newCode("me/codes")}`);
    const before = (await readMe()).devices.length;
    const look = async (): Promise<void> => {
      if ((await readMe()).devices.length <= before || signal.aborted) return;
      close();
      toast(words.added);
    };
    onNews(({ kind }) => kind === "everything" && look().catch(console.warn), signal);
    expectOtherDevice();
    const field = h("input", { type: "text", readonly: true, value: link });
    field.onfocus = () => field.select();
    return [
      linkToScan(link, words.scan, labelled(words.link, field)),
      h("p", { class: "note" }, words.linkWarning),
      labelledButton("link", later.share.copy, () => [close(), copyText(link)], "with-icon"),
    ];
  });
}

/** It is a form with a name and a new password, which is what password managers offer to save. */
export function openRecoveryCode(onMade: () => void): void {
  const words = later.sync;
  sheetWithCopy(words.recovery, async (close) => {
    const code = await newCode("me/recovery");
    onMade();
    const hidden = { class: "unseen", tabindex: -1, "aria-hidden": "true" };
    const form = h(
      "form",
      { class: "form" },
      h("p", {}, words.recoveryAbout),
      h("p", { class: "cloth recovery-code", translate: "no" }, code),
      h("input", {
        ...hidden,
        name: "username",
        autocomplete: "username",
        value: personName(choices.name) || t.title,
      }),
      h("input", {
        ...hidden,
        type: "password",
        name: "password",
        autocomplete: "new-password",
        value: code,
      }),
      h("p", { class: "note" }, words.shownOnce),
      h(
        "div",
        { class: "buttons" },
        h("button", { class: "primary" }, words.saveCode),
        button(words.copyCode, () => [close(), copyText(code)]),
      ),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      close();
    };
    return [form];
  });
}
