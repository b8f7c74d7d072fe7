// A daily result in a few lines that give no move away.

import type { Grade } from "../../wasm/analysis";
import { analyse } from "../engine/thinker";
import type { LinkView } from "../engine/types";
import { aidsUsed } from "../game/result";
import { addressOf, shareButtons, sharePicture } from "../links/send";
import { lengthOf } from "../links/stepper";
import { changeSettings, settings } from "../preferences";
import { t } from "../text";
import { h } from "../ui/dom";
import { nameInput } from "../ui/fields";
import { sheet } from "../ui/sheet";
import { resultsOf, scoreOf } from "./games";
import { detailsOf, titleOf } from "./words";

/** Plain shapes, so that they differ without colour and in any font. */
const SYMBOLS: Record<Grade, string> = { best: "★", good: "☆", slip: "△", mistake: "▽", blunder: "×" };

export function nicknameInput(onChange?: () => void): HTMLElement {
  return nameInput(t.share.nickname, settings.nickname, t.setup.optional, (nickname) => {
    changeSettings({ nickname });
    onChange?.();
  });
}

/** `result` is one of the player's own. */
export function openShare(result: LinkView): void {
  const heading = [`${t.title} · ${titleOf(result)}`, `${scoreOf(result)} · ${detailsOf(result)}`];
  let grades = "";
  const text = (): string => {
    // The code is asked for anew, as it carries the nickname.
    const { code } = (result.setup && resultsOf(result.setup).find(({ own }) => own)) ?? result;
    return [...heading, grades, aidsUsed(result.aids), addressOf(code)].filter(Boolean).join("\n");
  };
  const preview = h("p", { class: "message" });
  const show = (): void => preview.replaceChildren(text());
  const legend = h("p", { class: "note", "aria-live": "polite" }, t.share.grading);
  const grading = new AbortController();

  const content = (close: () => void): HTMLElement[] => {
    const buttons = shareButtons(close, text, () => sharePicture(result, heading));
    const ready = (note: string): void => {
      if (legend.textContent !== note) legend.textContent = note;
      buttons[0]?.toggleAttribute("disabled", note === t.share.grading);
      show();
    };
    ready(t.share.grading);
    analyse("review", result.record, grading.signal, ({ moves }) => {
      if (!preview.isConnected) grading.abort();
      if (moves.length < lengthOf(result.record)) return;
      grades = moves.map(({ seat, grade }) => (seat === 0 ? SYMBOLS[grade] : "")).join("");
      const kinds = Object.keys(SYMBOLS) as Grade[];
      ready(kinds.map((grade) => `${SYMBOLS[grade]}\u00a0${t.review.grades[grade]}`).join(" · "));
    }).catch(() => grades || ready(t.share.ungraded));
    return [preview, legend, nicknameInput(show), h("div", { class: "buttons" }, ...buttons)];
  };
  sheet(t.share.title, content, () => grading.abort());
}
