import "./table.css";
import { type Child, h } from "./dom";

/** A small table whose first column names its rows. */
export function table(caption: string, headings: string[], rows: Child[][][]): HTMLElement {
  const row = (cells: Child[][]): HTMLElement =>
    h(
      "tr",
      {},
      ...cells.map((cell, index) => (index ? h("td", {}, ...cell) : h("th", { scope: "row" }, ...cell))),
    );
  return h(
    "table",
    { class: "rows", "aria-label": caption },
    h("thead", {}, h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)))),
    h("tbody", {}, ...rows.map(row)),
  );
}
