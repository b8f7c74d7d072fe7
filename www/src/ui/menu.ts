import { button, h } from "./dom";

export interface MenuItem {
  label: string;
  act(): void;
}

/** Buttons that close their sheet and then act. */
export function menuRows(items: MenuItem[], close: () => void): HTMLElement {
  const row = ({ label, act }: MenuItem): HTMLElement =>
    button(label, () => {
      close();
      act();
    });
  return h("div", { class: "menu" }, ...items.map(row));
}
