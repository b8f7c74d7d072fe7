import { t } from "../text";
import { h } from "../ui/dom";
import { iconButton } from "../ui/icons";

/** How many squares a record holds. */
export const lengthOf = (record: string): number => record.split("\n")[1]?.split(" ").length ?? 0;

/** A slider over the squares of a game, with a step either way. It starts at the end, and calls `show` at once. */
export function stepper(squares: number, show: (played: number, forwards: boolean) => void): HTMLElement {
  const slider = h("input", { type: "range", max: squares, value: squares, "aria-label": t.links.squares });
  let played = squares;
  const go = (wanted: number): void => {
    const before = played;
    played = Math.max(0, Math.min(wanted, squares));
    slider.valueAsNumber = played;
    show(played, played === before + 1);
  };
  slider.oninput = () => go(slider.valueAsNumber);
  go(squares);
  return h(
    "div",
    { class: "stepper" },
    iconButton("first", t.links.first, () => go(0)),
    iconButton("back", t.links.previous, () => go(played - 1)),
    slider,
    iconButton("next", t.links.next, () => go(played + 1)),
  );
}
