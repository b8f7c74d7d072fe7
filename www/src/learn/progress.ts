import { h } from "../ui/dom";
import { icon } from "../ui/icons";

/** Marks what is solved, by shape for the eye and by `word` for the ear. */
export function tick(word: string): HTMLElement {
  return h("span", { class: "tick" }, icon("tick"), h("span", { class: "unseen" }, word));
}
