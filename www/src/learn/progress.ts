import { h } from "../ui/dom";
import { icon } from "../ui/icons";

/** The first unsolved number from 1 to `count`, looking on from `after` and then from the start. */
export function nextUnsolved(solved: Uint32Array, count: number, after = 0): number | undefined {
  const order = Array.from({ length: count }, (_, index) => ((after + index) % count) + 1);
  return order.find((number) => !solved.includes(number));
}

/** Marks what is solved, by shape for the eye and by `word` for the ear. */
export function tick(word: string): HTMLElement {
  return h("span", { class: "tick" }, icon("tick"), h("span", { class: "unseen" }, word));
}
