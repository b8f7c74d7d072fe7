import type { Colour } from "../engine/types";
import { h } from "../ui/dom";

export const COLOURS: readonly Colour[] = ["blue", "red", "green", "gold", "purple", "teal"];

const PAINTS = [
  "wood",
  "wood-deep",
  "grain",
  "groove",
  "board-ink",
  "rock",
  "rock-lit",
  "rock-dark",
  "mark",
  "shade",
] as const;

/** The canvas's colours. A seat's `ink` is the tone of its colour that stands out on the wood. */
export type Palette = Record<(typeof PAINTS)[number] | Colour | `${Colour}-${"ink" | "edge"}`, string>;

const listeners = new Set<() => void>();
let cached: Palette | undefined;

/** The stylesheet owns the colours, so themes and forced colours reach the canvas too. */
export function palette(): Palette {
  if (!cached) {
    const recipes = [
      ...[...PAINTS, ...COLOURS, ...COLOURS.map((colour) => `${colour}-ink`)].map(
        (name) => [name, `var(--${name})`] as const,
      ),
      ...COLOURS.map(
        (colour) => [`${colour}-edge`, `color-mix(in srgb, var(--${colour}), black 30%)`] as const,
      ),
    ];
    const probes = recipes.map(([, recipe]) => {
      const probe = h("i", { class: "colour-probe" });
      probe.style.color = recipe;
      return probe;
    });
    document.body.append(...probes);
    const colours = probes.map((probe, index) => [recipes[index]?.[0], getComputedStyle(probe).color]);
    for (const probe of probes) probe.remove();
    cached = Object.fromEntries(colours) as Palette;
  }
  return cached;
}

/** Calls `listener` whenever the colours change, until the returned function is called. */
export function watchPalette(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function changed(): void {
  cached = undefined;
  for (const listener of listeners) listener();
}

for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
  matchMedia(query).addEventListener("change", changed);
}
new MutationObserver(changed).observe(document.documentElement, { attributeFilter: ["data-theme"] });
