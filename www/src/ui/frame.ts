import { t } from "../text";
import { button, type Child, h } from "./dom";
import { iconButton } from "./icons";
import { back, go, type Screen } from "./router";

/** The strip at the top of every screen but the first. */
export function topBar(title: string, ...extras: Child[]): HTMLElement {
  const leave = iconButton("back", t.back, back);
  return h("header", { class: "top-bar" }, leave, h("h1", { tabindex: -1 }, title), ...extras);
}

/** A screen that is read from top to bottom. */
export function page(title: string, ...content: Child[]): HTMLElement {
  return h("main", { class: "page" }, topBar(title), ...content);
}

/** A page that stays one column of text on a wide screen. */
export function narrowPage(title: string, ...content: Child[]): HTMLElement {
  return h("main", { class: "page narrow" }, topBar(title), ...content);
}

/** The game's seal and name, as a screen's heading. */
export function wordmark(): HTMLElement {
  return h(
    "h1",
    { class: "wordmark", tabindex: -1 },
    h("span", { class: "seal", "aria-hidden": "true" }),
    t.title,
  );
}

/** Parts of a page that lie side by side where there is room. */
export function columns(...parts: Child[][]): HTMLElement {
  return h("div", { class: "columns" }, ...parts.map((part) => h("div", {}, ...part)));
}

/** A screen around a board: `above` and `below` it on a phone, and beside it on a wide screen. */
export function boardScreen(
  top: HTMLElement,
  above: Child,
  board: HTMLElement,
  ...below: Child[]
): HTMLElement {
  return h(
    "main",
    { class: "board-screen" },
    top,
    h("div", { class: "above" }, above),
    h("div", { class: "stage" }, board),
    h("div", { class: "below" }, ...below),
  );
}

/** For an address that leads nowhere. */
export function deadEnd(title: string, words: string, ...ways: Child[]): Screen {
  return () =>
    narrowPage(
      title,
      h(
        "div",
        { class: "cloth banner" },
        h("span", { class: "seal", "aria-hidden": "true" }),
        h("p", { role: "alert" }, words),
      ),
      h(
        "div",
        { class: "buttons" },
        ...ways,
        button(t.lost.home, () => go("/", true), ways[0] ? undefined : "primary"),
      ),
    );
}

export const noSuchPage = (): Screen => deadEnd(t.lost.page, t.lost.aboutPage);
