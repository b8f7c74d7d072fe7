// A stack of screens, mirrored in the browser's history so that its Back button works.

import { fetchPart } from "./toast";

/** Builds a screen. The signal aborts when the screen is left, which must stop its work. */
export type Screen = (signal: AbortSignal) => HTMLElement;

interface Place {
  /** Entries from before a reload point at screens that no longer exist. */
  visit: number;
  depth: number;
}

const visit = performance.timeOrigin;
const stack: Screen[] = [];
let depth = 0;
let shown: AbortController | undefined;
/** History moves late, and a second tap must not move it again meanwhile. */
let travelling = false;

function render(): void {
  const first = shown === undefined;
  shown?.abort();
  shown = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  const screen = stack[depth]?.(shown.signal);
  if (!screen) return;
  document.querySelector("main")?.replaceWith(screen);
  if (first) return;
  scrollTo(0, 0);
  const target = screen.querySelector<HTMLElement>("[data-autofocus]") ?? screen.querySelector("h1");
  target?.focus({ preventScroll: true });
}

export function startAt(screen: Screen): void {
  history.replaceState({ visit, depth } satisfies Place, "");
  addEventListener("popstate", ({ state }: { state: Place | null }) => {
    travelling = false;
    depth = state?.visit === visit ? Math.min(state.depth, stack.length - 1) : 0;
    history.replaceState({ visit, depth } satisfies Place, "");
    render();
  });
  replace(screen);
}

export function open(screen: Screen): void {
  if (travelling) return;
  stack.length = ++depth;
  history.pushState({ visit, depth } satisfies Place, "");
  replace(screen);
}

export function replace(screen: Screen): void {
  stack[depth] = screen;
  render();
}

/** Builds the current screen again, as after a change of language, and keeps the keyboard where it was. */
export function refresh(): void {
  const buttons = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("main button")];
  const focused = buttons().findIndex((button) => button.matches(":focus"));
  render();
  buttons()[focused]?.focus();
}

export function back(): void {
  if (travelling || depth === 0) return;
  travelling = true;
  history.back();
}

/** A screen whose code is fetched when it is first wanted. */
export async function openLazily(load: () => Promise<Screen>): Promise<void> {
  const from = shown;
  const screen = await fetchPart(load);
  if (screen && shown === from) open(screen);
}
