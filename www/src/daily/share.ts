// A daily result in a few lines that give no move away.

import type { Grade } from "../../wasm/analysis";
import { dayResults } from "../engine/extras";
import { analyse } from "../engine/thinker";
import type { LinkView } from "../engine/types";
import { noSuchGame } from "../game/addresses";
import { ownNameInput } from "../game/choices";
import { aidsUsed } from "../game/result";
import { addressOf, shareButtons, sharePicture } from "../game/share";
import { lengthOf } from "../game/stepper";
import { gamesOn } from "../storage/games";
import { choices } from "../storage/preferences";
import { later, t } from "../text";
import { h } from "../ui/dom";
import type { Destination } from "../ui/router";
import { sheet } from "../ui/sheet";
import { detailsOf, scoreOf, titleOf } from "./results";

/** Plain shapes, so that they differ without colour and in any font. */
const SYMBOLS: Record<Grade, string> = { best: "★", good: "☆", slip: "△", mistake: "▽", blunder: "×" };

export async function shareResult(date: string, id: string): Promise<Destination> {
  const games = await gamesOn(date);
  const signed = (): LinkView | undefined =>
    dayResults(games, choices.name).find((result) => result.id === id)?.link;
  const result = signed();
  return result ? { sheet: () => openShare(result, () => (signed() ?? result).code) } : noSuchGame();
}

/** `code` is asked for anew each time, as it carries the player's name. */
function openShare(result: LinkView, code: () => string): void {
  const heading = [`${t.title} · ${titleOf(result)}`, `${scoreOf(result)} · ${detailsOf(result)}`];
  let grades = "";
  const text = (): string => {
    return [...heading, grades, aidsUsed(result.aids), addressOf(code())].filter(Boolean).join("\n");
  };
  const preview = h("p", { class: "message" });
  const show = (): void => preview.replaceChildren(text());
  const legend = h("p", { class: "note", "aria-live": "polite" }, later.share.grading);

  const content = (close: () => void, closed: AbortSignal): HTMLElement[] => {
    const buttons = shareButtons(close, text, () => sharePicture(result, heading));
    const ready = (note: string): void => {
      if (legend.textContent !== note) legend.textContent = note;
      buttons[0]?.toggleAttribute("disabled", note === later.share.grading);
      show();
    };
    ready(later.share.grading);
    analyse("review", result.record, closed, ({ moves }) => {
      if (moves.length < lengthOf(result.record)) return;
      grades = moves.map(({ seat, grade }) => (seat === 0 ? SYMBOLS[grade] : "")).join("");
      const kinds = Object.keys(SYMBOLS) as Grade[];
      ready(kinds.map((grade) => `${SYMBOLS[grade]}\u00a0${later.review.grades[grade]}`).join(" · "));
    }).catch(() => grades || ready(later.share.ungraded));
    return [
      preview,
      legend,
      ownNameInput(later.share.nickname, show),
      h("div", { class: "buttons" }, ...buttons),
    ];
  };
  sheet(later.share.title, content);
}
