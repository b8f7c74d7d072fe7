// The animal on each level's and bot's crest, in a circle of radius 24 around the origin.
// Only the right half is given: it is mirrored.

import type { Cpu } from "../engine/types";

export interface Animal {
  head: string;
  /** Filled in the crest's colour, over the head. */
  patches?: string;
  /** Drawn in the crest's colour, over the head. */
  lines?: string;
  /** The middle of the right eye. */
  eye: [x: number, y: number];
  /** Whether the eyes lie in patches, and so are light. */
  masked?: boolean;
  /** How far down the mouth is, if it shows. */
  mouth?: number;
}

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0a${radius} ${radius} 0 0 1 ${-2 * radius} 0z`;

const rabbit: Animal = {
  head: "M0-3c7 0 11.5 5 11.5 10S6 16 0 16zM2 0C0-8 1-18 6-18s5 9 1 19z",
  patches: "M4.6-4c-1.1-4-.6-10.5 1.2-10.5S7.2-8 4.6-4zM0 7.5h1.7L0 9.4z",
  eye: [5.2, 5],
  mouth: 11.5,
};

const tanuki: Animal = {
  head: `M0-11c8 0 13 5 16 13C13 10 7 14.5 0 14.5z${disc(10, -9.5, 4.6)}`,
  patches: `M2.4-2c3-4 9.5-2.5 11 4.5-2 4-7.5 4-10 .5z${disc(10.6, -10.4, 2)}${disc(0, 6.3, 2)}`,
  eye: [7, 0.4],
  masked: true,
  mouth: 10.2,
};

const fox: Animal = {
  head: "M0-7h4l8.5-8.5c2 5 2 9.5 1 13.5l3.5 4.5C11 6 6 11 0 17z",
  patches: "M7.5-6.5l4-4.5.3 6.5zM0 11.5h2.4L0 14.5z",
  eye: [6, 1.5],
};

const dragon: Animal = {
  head: "M0-9h6l10 1.5-4 3.5 5.5 2.5-5 2 2.5 3.5-7.5.5L7 8c3.5 4 0 9-7 9zM3-8l2.5-10 2.5 4.5 4.5-2L8 -7z",
  patches: `${disc(3.2, 9.5, 1.1)}M0-8l1.6 2.5L0-3z`,
  lines: "M9 6.5c-1.5 0-3-.5-4-1.5",
  eye: [5.5, -0.5],
  mouth: 13.2,
};

const owl: Animal = {
  head: "M0-10c4 0 8-1 12.5-4.5 0 4 0 6 1 9.5 2 12-5.5 22-13.5 22z",
  patches: `${disc(6.2, -1.5, 5.2)}M0 3.5h2.2L0 8.5z`,
  lines: "M3 11.5l2 1.5 2-2",
  eye: [6.2, -1.5],
  masked: true,
};

const frog: Animal = {
  head: `M0-5c9 0 16 4 16 10S9 14 0 14z${disc(8, -6.5, 5.6)}`,
  patches: disc(2.2, 0.5, 0.8),
  lines: "M0 8c5 0 8.5-1 11-4",
  eye: [8, -6.5],
};

const boar: Animal = {
  head: "M0-15l2.5 4L6-10l8.5-3.5L13-4c3 9-3 19-13 19z",
  patches: `${disc(2.2, 7, 1.1)}M9-8.5l3.2-1.8-.6 3.8z`,
  lines: "M0 3c7.5 0 7.5 8 0 8M6.5 11c3-1 4-4 3.5-7.5 3 2.5 3 7-.5 9",
  eye: [5.8, -2],
};

const turtle: Animal = {
  head: `M0-15c10 0 16.5 9 16.5 19H0z${disc(0, 7, 9)}${disc(12, 8.5, 3.6)}`,
  lines: "M0-2.5a9.5 9.5 0 0 1 8.5 13.7M0-7.5h5l3-5.5M5-7.5l4 5.5h7M9.5 4.5h8",
  eye: [3.9, 5.5],
  mouth: 10.8,
};

const cat: Animal = {
  head: "M0-8h4.5L13-14.5l1 12.5c2.5 9-4 15.5-14 15.5z",
  patches: "M8.5-7.5l2.8-2.5.4 4.5zM0 4.3h1.7L0 6.2z",
  lines: "M9.5 5h6M9.3 7.5l4.5 1.8M0-8v4",
  eye: [5.8, 0.8],
  mouth: 8.6,
};

const monkey: Animal = {
  head: `M0-14c17.5 0 17.5 29 0 29z${disc(14, 0.5, 4.2)}`,
  patches: `${disc(15, 0.5, 1.7)}${disc(1.2, 4, 0.7)}`,
  lines: "M0-5.5c4-6 13-1 8 6.5 3 6-1.5 11-8 11",
  eye: [4.3, -1.3],
  mouth: 7.6,
};

const octopus: Animal = {
  head: "M0-16c13 0 15 14 9 20 2 3 4 3 6.5 0 3 2 0 8-6.5 6 0 2 1 3 3 3.5-2 4-7 2-8-3 0 4-1 6.5-4 6.5z",
  lines: "M0 11v6",
  eye: [5, -3],
  mouth: 3,
};

export const ANIMALS: Record<Cpu, Animal> = {
  easy: rabbit,
  normal: tanuki,
  hard: fox,
  master: dragon,
  perfect: owl,
  random: frog,
  offensive: boar,
  defensive: turtle,
  combo: cat,
  mirror: monkey,
  expert: octopus,
};
