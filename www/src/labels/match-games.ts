// A screen that shows one game of a match at a time.

import { boardOf } from "../engine/play";
import type { Record } from "../engine/types";
import { later, scoreText } from "../text";
import { button, h } from "../ui/dom";
import { go, withQuery } from "../ui/router";
import "./match-games.css";

/** The record that the address asks for and, in a match, the way to the other. `base` is the rest of the address. */
export function chosenGame(
  { firstGame, record }: { firstGame?: Record | null; record: Record },
  query: URLSearchParams,
  path: string,
  base: { link?: string } = {},
): { record: Record; isLast: boolean; tabs?: HTMLElement } {
  if (!firstGame) return { record, isLast: true };
  const chosen = query.get("game") === "2" ? 2 : 1;
  const tab = (game: Record, index: number): HTMLElement => {
    const number = index + 1;
    const label = later.match.game({ number, score: scoreText(boardOf(game).scores) });
    const element = button(label, () => go(withQuery(path, { ...base, game: number }), true), "quiet");
    element.ariaCurrent = number === chosen ? "page" : null;
    return element;
  };
  const tabs = h("nav", { class: "match-games" }, ...[firstGame, record].map(tab));
  return { record: chosen === 2 ? record : firstGame, isLast: chosen === 2, tabs };
}
