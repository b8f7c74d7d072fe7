import { later, t } from "../text";
import { h } from "../ui/dom";
import { iconButton } from "../ui/icons";
import { remember } from "../ui/router";

/** How many squares a record holds. */
export const lengthOf = (record: string): number => record.split("\n")[1]?.split(" ").length ?? 0;

/** A slider over the squares of a game, with a step either way. It starts where the query says, or at the end. */
export function stepper(
  squares: number,
  query: URLSearchParams,
  show: (played: number, forwards: boolean) => void,
): HTMLElement {
  const slider = h("input", {
    type: "range",
    max: squares,
    value: squares,
    "aria-label": later.links.squares,
  });
  let played = squares;
  const go = (wanted: number): void => {
    const before = played;
    played = Math.max(0, Math.min(wanted, squares));
    slider.valueAsNumber = played;
    remember({ move: played < squares ? played : undefined });
    show(played, played === before + 1);
  };
  slider.oninput = () => go(slider.valueAsNumber);
  go(Math.trunc(Number(query.get("move") ?? squares)) || 0);
  return h(
    "div",
    { class: "stepper" },
    iconButton("first", later.links.first, () => go(0)),
    iconButton("back", t.game.previousMove, () => go(played - 1)),
    slider,
    iconButton("next", t.game.nextMove, () => go(played + 1)),
  );
}
