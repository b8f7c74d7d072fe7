import { type Child, h } from "./dom";

/** Text in which whatever the one group of `pattern` matches has the class `name`. */
export const marked = (text: string, pattern: RegExp, name: string): Child[] =>
  text.split(pattern).map((part, index) => (index % 2 ? h("span", { class: name }, part) : part));
