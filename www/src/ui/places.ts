// The four places that hold everything: a bar on a phone, and a rail on a wide screen.

import { onChange } from "../storage/events";
import { overview } from "../storage/library";
import { t } from "../text";
import { h } from "./dom";
import { labelledButton } from "./icons";
import { go } from "./router";

const PLACES = [
  ["home", "home", "/"],
  ["learn", "book", "/learn"],
  ["friends", "people", "/friends"],
  ["you", "person", "/you"],
] as const;

export type Place = (typeof PLACES)[number][0];

const bar = h("nav", { class: "places" });

/** Shows the bar beside a screen that belongs to `current`. A board or a welcome has the page to itself. */
export function showPlaces(screen: HTMLElement, current: Place, signal: AbortSignal): void {
  if (screen.matches(".board-screen, .welcome, .splash, .hall")) {
    bar.remove();
    return;
  }
  const buttons = PLACES.map(([place, icon, address]) => {
    const isOpen = (): boolean => (location.hash.slice(1) || "/") === address;
    const button = labelledButton(icon, t.places[place], () => go(address, isOpen()));
    button.ariaCurrent = place === current ? "page" : null;
    return button;
  });
  const markWaiting = (): void => {
    const friends = buttons[PLACES.findIndex(([place]) => place === "friends")];
    const isAwaited = overview.gameToResume()?.category === "link";
    friends?.classList.toggle("awaited", isAwaited);
    if (isAwaited) friends?.setAttribute("aria-description", t.places.waiting);
    else friends?.removeAttribute("aria-description");
  };
  onChange(markWaiting, signal);
  markWaiting();
  bar.ariaLabel = t.places.name;
  bar.replaceChildren(...buttons);
  screen.after(bar);
}
