// What the coach adds to a game's menu. It is fetched with the menu.

import { liveTable } from "../engine/setup";
import type { OpenGame } from "../game/open";
import { analysisAddress } from "../launch/addresses";
import { t } from "../text";
import { button, h } from "../ui/dom";
import type { MenuItem } from "../ui/menu";
import { go } from "../ui/router";
import { sheet } from "../ui/sheet";
import { recordItems } from "./record";

export function coachItems(game: OpenGame): MenuItem[] {
  const { setup, isOver, helpNeedsConsent, record } = game.view;
  if (liveTable(setup) && !isOver) return [];
  const ask = (): void =>
    sheet(t.consent.title, (close) => [
      h("p", {}, t.consent.about),
      h(
        "div",
        { class: "buttons" },
        button(t.consent.agree, () => [close(), game.act("agreeOnHelp")], "primary"),
        button(t.consent.decline, close),
      ),
    ]);
  // The analysis board shows the best squares, so in a game that is still on it counts as a hint.
  const analyse = (): void => {
    const open = (): unknown => go(analysisAddress(game.view.record));
    if (game.view.isOver) open();
    else game.withHelp(() => game.act("noteHint") ?? open());
  };
  return [
    helpNeedsConsent && !isOver ? { label: t.consent.title, act: ask } : { label: t.analysis, act: analyse },
    ...recordItems(record),
  ];
}
