import "./basis.css";
import { later } from "../text";
import { h } from "../ui/dom";

/** Says whether a figure is proven or an estimate. */
export const basis = (proven: boolean): HTMLElement =>
  h(
    "span",
    { class: proven ? "basis proven" : "basis" },
    proven ? later.review.proven : later.review.estimate,
  );
