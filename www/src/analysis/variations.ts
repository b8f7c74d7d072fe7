// The tree as a list of moves, with each variation set in under the move that it replaces.

import { COLOURS } from "../board/palette";
import { token } from "../players/crest";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { pathTo, type Step, type Tree } from "./tree";

export class Variations {
  readonly element = h("div", {
    class: "variations",
    role: "group",
    "aria-label": later.analysis.variations,
  });
  private buttons = new Map<Step, HTMLElement>();
  private drawn: string | undefined;

  constructor(private readonly onPick: (step: Step) => void) {}

  show(tree: Tree, current: Step, takesFocus = this.element.contains(document.activeElement)): void {
    if (this.drawn !== String(tree)) {
      this.drawn = String(tree);
      this.buttons = new Map();
      this.element.replaceChildren(this.button(tree.root), ...this.line(tree.root.children[0]));
    }
    for (const [step, element] of this.buttons) {
      element.ariaCurrent = step === current ? "step" : null;
      element.tabIndex = step === current ? 0 : -1;
    }
    const shown = this.buttons.get(current);
    if (takesFocus) shown?.focus({ preventScroll: true });
    requestAnimationFrame(() => shown?.scrollIntoView({ block: "nearest" }));
  }

  private line(step: Step | undefined): HTMLElement[] {
    if (!step) return [];
    const [main, ...others] = step.parent?.children ?? [];
    const variation = (other: Step): HTMLElement =>
      h(
        "div",
        { role: "group", "aria-label": later.analysis.instead({ square: step.square }) },
        ...this.line(other),
      );
    return [
      this.button(step),
      ...(step === main ? others.map(variation) : []),
      ...this.line(step.children[0]),
    ];
  }

  private button(step: Step): HTMLElement {
    const colour = COLOURS[step.seat] ?? "blue";
    const content = step.parent
      ? [
          h("small", {}, String(pathTo(step).length)),
          token(step.seat, colour),
          h("span", { class: "unseen" }, ` ${t.colours[colour]} `),
          step.square,
        ]
      : [later.review.start];
    const element = button(content, () => this.onPick(step), "quiet");
    this.buttons.set(step, element);
    return element;
  }
}
