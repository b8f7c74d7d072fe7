// A daily result in a few lines that give no move away.

import type { Grade } from "../../wasm/analysis";
import { dayResults } from "../engine/deferred";
import type { LinkView } from "../engine/types";
import { aidsUsed } from "../labels/details";
import { ownNameInput } from "../launch/fields";
import { type Message, sharing } from "../sharing/share";
import { archive } from "../storage/archive";
import { choices } from "../storage/preferences";
import { later, t } from "../text";
import { h } from "../ui/dom";
import { noSuchGame } from "../ui/page";
import type { Destination } from "../ui/router";
import { sheet } from "../ui/sheet";
import { gradesOf, SYMBOLS, UNPROVEN } from "./grades";
import { scoreInContext, scoreOf, titleOf } from "./results";

export async function shareResult(date: string, id: string): Promise<Destination> {
  const day = await archive().day(date);
  const signed = (): LinkView | undefined =>
    dayResults(day, choices.name).find((result) => result.id === id)?.link;
  const result = signed();
  return result ? { sheet: () => openShare(() => signed() ?? result) } : noSuchGame();
}

/** `result` is asked for anew each time, as its link carries the player's name. */
function openShare(result: () => LinkView): void {
  let grades: string | undefined;
  const message = (): Message => {
    const game = result();
    const lines = [`${t.title} · ${titleOf(game)}`, scoreInContext(game), aidsUsed(game.aids), grades];
    const card = { game, title: titleOf(game), headline: scoreOf(game), footnote: grades ?? "" };
    return { lines: lines.filter((line): line is string => Boolean(line)), code: game.code, card };
  };
  sheet(later.share.title, (close, closed) => {
    const { preview, buttons, show } = sharing(message, close);
    const legend = h("p", { class: "note", "aria-live": "polite" }, later.share.grading);
    const finish = (symbols: string, note: string): void => {
      grades = symbols;
      legend.textContent = note;
      show(true);
    };
    const key = Object.entries(SYMBOLS).map(
      ([grade, symbol]) => `${symbol}\u00a0${later.review.grades[grade as Grade]}`,
    );
    key.push(`${UNPROVEN}\u00a0${later.share.unproven}`);
    show(false);
    gradesOf(result().record, closed).then(
      (symbols) =>
        finish(symbols, key.filter((entry) => symbols.includes(entry.split("\u00a0")[0] ?? "")).join(" · ")),
      () => finish("", later.share.ungraded),
    );
    return [preview, legend, ownNameInput(later.share.nickname, () => show(grades !== undefined)), buttons];
  });
}
