// Devices: the server's copy and its switch, the devices that share it, and the recovery code.

import { oneAtATime } from "../engine/one-at-a-time";
import type { Device, Me } from "../engine/types";
import { formatDate, localDate } from "../labels/dates";
import { animalCrest } from "../players/crest";
import { hasKey } from "../server/keys";
import { onNews } from "../server/news";
import { hasServer } from "../server/presence";
import { confirmRequest } from "../sharing/invitation";
import { troubleWith } from "../sharing/trouble";
import { archive } from "../storage/archive";
import { later, sentences } from "../text";
import { button, type Child, h, setChildren, setText } from "../ui/dom";
import { toggle } from "../ui/fields";
import { icon, iconButton } from "../ui/icons";
import { columns, deadEnd, page } from "../ui/page";
import { redraw } from "../ui/redraw";
import { go, type Screen } from "../ui/router";
import { sheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import { spotlight } from "../ui/ways";
import { openRecoveryCode } from "./adding";
import { eraseEverything, readMe, removeDevice } from "./me";
import { turnCopyingOff, turnCopyingOn } from "./safekeeping";
import { onSyncStatus, syncStatus } from "./syncing";
import { failureWords } from "./words";

function stateWords(): [heading: string, line: string, isSafe?: true] {
  const [words, copying, { failure, isDone }] = [later.sync.states, archive().copying(), syncStatus()];
  if (copying === "erasing") return [words.onlyHere, words.erasing];
  if (copying !== "on") return [words.onlyHere, archive().isCopyingAllowed() ? words.soon : words.off];
  if (failure) return [words.behind, failureWords(failure)];
  return isDone ? [words.safe, words.comesBack, true] : [words.working, words.comesBack];
}

function deviceRow(device: Device, canRemove: boolean, changed: () => void): HTMLElement {
  const words = later.sync;
  const name = device.name || words.unnamed;
  const label = words.remove({ name: device.this ? words.thisDevice : name });
  const warning = sentences([words.removing, device.hasRecoveryCode && !device.this && words.removesCode]);
  return h(
    "li",
    {},
    icon("device"),
    h(
      "span",
      {},
      h("b", {}, name),
      " ",
      h(
        "span",
        { class: "note" },
        device.this ? words.thisDevice : words.seen({ date: formatDate(localDate(device.seen * 1000)) }),
      ),
    ),
    canRemove &&
      iconButton("bin", label, () =>
        confirmRequest(label, warning, () => removeDevice(device).then(changed)),
      ),
  );
}

function recoveryCard(me: Me | undefined, changed: () => void): HTMLElement {
  const words = later.sync;
  const make = (): void => openRecoveryCode(changed);
  const replace = (): void =>
    sheet(words.replaceCode, () => [h("p", {}, words.replacing), button(words.replaceCode, make, "primary")]);
  return h(
    "section",
    { class: "card form" },
    h("h2", { class: "card-title" }, words.recovery),
    h("p", { class: "note" }, me?.hasRecoveryCode ? words.hasCode : words.noCode),
    h(
      "div",
      { class: "buttons" },
      // A new code ends the old one, so none is offered until the server has said whether there is one.
      me?.hasRecoveryCode
        ? button(words.replaceCode, replace)
        : (me || !hasKey()) && button(words.makeCode, make),
      button(words.useCode, () => go("/recover")),
    ),
  );
}

function copySwitch(changed: () => void): HTMLElement {
  const words = later.sync;
  const turnOff = (): void => {
    turnCopyingOff();
    changed();
  };
  const element = toggle(words.switch, archive().copying() === "on" || archive().isCopyingAllowed(), (on) => {
    if (!on) return turnOff();
    turnCopyingOn().then(changed, (error: unknown) => [toast(troubleWith(error)), changed()]);
  });
  element.querySelector("input")?.setAttribute("role", "switch");
  return element;
}

export async function devicesScreen(): Promise<Screen> {
  const words = later.sync;
  if (!(await hasServer()))
    return deadEnd(
      words.title,
      words.noServer,
      button(later.backup.title, () => go("/backup"), "primary"),
    );
  return (signal) => {
    const [heading, line] = [h("h2"), h("p")];
    const [crest, devices, rest] = [
      h("span"),
      h("ul", { class: "devices", "aria-label": words.title }),
      h("div", { class: "form" }),
    ];
    const problem = h("p", { role: "alert" });
    let me: Me | undefined;
    const erase = (): void =>
      confirmRequest(words.erase, words.erasingAll, () =>
        eraseEverything()
          .then(look)
          .then(() => toast(words.erased)),
      );
    const showState = (): void => {
      const [title, about, isSafe] = stateWords();
      if (heading.textContent !== title)
        setChildren(crest, animalCrest("defensive", "green", isSafe ? "pleased" : "calm"));
      setText(heading, title);
      setText(line, about);
    };
    const show = (): void => {
      const all = me?.devices ?? [];
      const parts: Child[] = [
        recoveryCard(me, look),
        h("section", { class: "card form" }, copySwitch(look), h("p", { class: "note" }, words.whatIsSent)),
        hasKey() && button(words.erase, erase, "link"),
      ];
      redraw(devices, ...all.map((device) => deviceRow(device, all.length > 1, look)));
      redraw(rest, ...parts);
      devices.hidden = all.length === 0;
      showState();
    };
    const ask = oneAtATime(async () => {
      if (signal.aborted) return;
      try {
        me = hasKey() ? await readMe() : undefined;
        setText(problem, "");
      } catch (error) {
        me = undefined;
        setText(problem, hasKey() ? troubleWith(error) : "");
        throw error;
      } finally {
        show();
      }
    });
    const look = (): void => {
      show();
      ask();
    };
    let copying = archive().copying();
    onSyncStatus(() => {
      if (copying !== archive().copying() || (!me && syncStatus().isDone)) look();
      copying = archive().copying();
      showState();
    }, signal);
    onNews(({ kind }) => ["everything", "removed"].includes(kind) && look(), signal);
    look();
    return page(
      words.title,
      columns(
        [
          spotlight(
            crest,
            [heading, line],
            button(words.add, () => go("/devices/add"), "primary large"),
          ),
          problem,
          devices,
        ],
        [rest],
      ),
    );
  };
}
