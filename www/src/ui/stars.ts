import "./stars.css";
import { later } from "../text";
import { h, svg } from "./dom";

const STAR = "M12 2.5l3 6.1 6.6 1-4.8 4.7 1.1 6.6L12 17.8l-5.9 3.1 1.1-6.6L2.4 9.6l6.6-1z";

/** A stage's three stars, of which `earned` are filled. With `places`, just that many. */
export function starRow(earned: number, places = 3): HTMLElement {
  const star = (_: unknown, index: number): SVGElement =>
    svg(
      "svg",
      { class: index < earned && "earned", viewBox: "0 0 24 24", "aria-hidden": "true" },
      svg("path", { d: STAR }),
    );
  const attributes = { class: "stars", role: "img", "aria-label": later.journey.earned({ stars: earned }) };
  return h("span", attributes, ...Array.from({ length: places }, star));
}
