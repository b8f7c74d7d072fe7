import { button, h, svg } from "./dom";

/** Strokes on a 24-unit square. */
const PATHS = {
  back: "M14.5 5 7.5 12l7 7",
  tick: "m5 12.5 4.5 4.5L19 7",
  close: "m6 6 12 12M18 6 6 18",
  undo: "M8.5 5 4 9.5 8.5 14M4.5 9.5H14a5 5 0 0 1 0 10h-3",
  redo: "M15.5 5 20 9.5 15.5 14M19.5 9.5H10a5 5 0 0 0 0 10h3",
  settings: "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M14.5 5a2.5 2.5 0 1 0 .01 0zM9.5 14a2.5 2.5 0 1 0 .01 0z",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.5 4.5 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  share: "M12 14.5v-11M8 7.5l4-4 4 4M7.5 11H5v9h14v-9h-2.5",
  link: "M10.5 13.5a3.5 3.5 0 0 0 5 0l3.5-3.5a3.5 3.5 0 0 0-5-5l-1 1M13.5 10.5a3.5 3.5 0 0 0-5 0L5 14a3.5 3.5 0 0 0 5 5l1-1",
  picture: "M4 5h16v14H4zM4 16l5-5 7 8M13.5 15.5 16 13l4 4M15.5 9h.1",
  swap: "M4.5 8.5h15l-4-4M19.5 15.5h-15l4 4",
  again: "M19 12.5a7 7 0 1 1-2.5-6L19.5 9M19.5 4v5h-5",
  stack: "M4 9h12v11H4zM8 9V5h12v11h-4",
  sun: "M7 15.5a5 5 0 0 1 10 0M3 15.5h18M7 19.5h10M12 4.5V7M5 8l1.7 1.7M19 8l-1.7 1.7",
  target: "M12 4a8 8 0 1 0 .01 0zM12 8.5a3.5 3.5 0 1 0 .01 0z",
  calendar: "M4.5 6.5h15v13h-15zM4.5 10.5h15M8.5 4v4M15.5 4v4",
  bin: "M5 7h14M9.5 7V4.5h5V7M7 7l.8 12.5h8.4L17 7",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  play: "M8 5.5v13l10.5-6.5z",
  step: "M6 6v12l8.5-6zM18 6v12",
  speed: "M4.5 6.5 10 12l-5.5 5.5M13 6.5l5.5 5.5-5.5 5.5",
  hint: "M9.5 16.5c0-2.5-3.5-3.5-3.5-7a6 6 0 0 1 12 0c0 3.5-3.5 4.5-3.5 7zM10 20.2h4",
  map: "M4 6.5 9.3 4.5l5.4 2L20 4.5v13l-5.3 2-5.4-2L4 19.5zM9.3 4.5v13M14.7 6.5v13",
  graph: "M4 4.5v15h16M8 14.5l3.5-5 3.5 3 4.5-6",
  first: "M17.5 5l-7 7 7 7M6.5 5v14",
  branch: "M7 4.5v15M7 14c0-5 10-2 10-7.5M14 8.5l3-3.5 3 3.5",
  smile: "M12 4a8 8 0 1 0 .01 0zM9 10h.1M15 10h.1M8.5 14q3.5 3.5 7 0",
  pencil: "m5 19 1-4.5L16 4.5 19.5 8l-10 10zM13.5 7l3.5 3.5",
  next: "m9.5 5 7 7-7 7",
  flag: "M6.5 20.5v-16h11.5l-2.5 4 2.5 4H6.5",
  book: "M12 7c-2-1.8-5-2-8.5-1.7v12.4c3.5-.3 6.5-.1 8.5 1.8 2-1.9 5-2.1 8.5-1.8V5.3C17 5 14 5.2 12 7v12",
  piece: "M5 8.5h4c-2.2-5.3 6.2-5.3 4 0h4v3.7c5.3-2.2 5.3 6.2 0 4V20H5v-3.8c4.6 2 4.6-6 0-4z",
  people:
    "M8.5 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM3 19c.4-6.5 10.6-6.5 11 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .6 3.3 2.1 3.5 4.5",
  home: "M4 11.5 12 4.5l8 7M6 10v9.5h4.3v-5h3.4v5H18V10",
  person: "M12 12a3.75 3.75 0 1 0-.01 0zM5 20c.5-7.3 13.5-7.3 14 0",
  device: "M7 3.5h10v17H7zM11 17.5h2",
  eye: "M3 12c4-7.5 14-7.5 18 0-4 7.5-14 7.5-18 0zM12 9.5a2.5 2.5 0 1 0 .01 0z",
  bonds: "M4.5 4.5h5v5h-5zM14.5 4.5h5v5h-5zM4.5 14.5h5v5h-5zM9.5 7h5M7 9.5v5M17 17h.1",
} as const;

export type IconName = keyof typeof PATHS;

/** These point along a line of text, and turn round with it. */
const DIRECTED: IconName[] = ["back", "next"];

export function icon(name: IconName): SVGElement {
  return svg(
    "svg",
    {
      class: DIRECTED.includes(name) ? "icon directed" : "icon",
      viewBox: "0 0 24 24",
      "aria-hidden": "true",
    },
    svg("path", { d: PATHS[name] }),
  );
}

/** A button that shows only its icon. */
export function iconButton(name: IconName, label: string, onClick: () => void): HTMLButtonElement {
  const element = button(icon(name), onClick, "quiet round");
  element.setAttribute("aria-label", label);
  return element;
}

/** A button with an icon and a label, laid out by `kind`. */
export function labelledButton(
  name: IconName,
  label: string,
  onClick: () => void,
  kind = "tool",
): HTMLButtonElement {
  return button([icon(name), h("span", {}, label)], onClick, kind);
}
