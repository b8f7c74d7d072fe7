import { boardOf } from "../engine/play";
import { h } from "../ui/dom";
import { diagram } from "./picture";

export interface Topic {
  title: string;
  text: string;
  /** What the drawing shows, for those who can't see it. */
  picture: string;
}

/** A paragraph beside the end of `record`. With `preview`, the drawing shows what that square would take. */
export function illustrated({ title, text, picture }: Topic, record: string, preview?: string): HTMLElement {
  const view = boardOf(record);
  const claim = view.cells.find((cell) => cell.square === preview)?.claim ?? null;
  const drawing = diagram({ view, playable: !claim, preview: claim }, picture);
  return h("section", { class: "illustrated" }, drawing, h("div", {}, h("h3", {}, title), h("p", {}, text)));
}
