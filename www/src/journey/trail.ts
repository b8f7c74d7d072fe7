// The winding path through a chapter, in pixels from the middle of its top.

export type Place = [x: number, y: number];

const SWING = 116;
/** From one crossing of the middle to the next. */
const BEND = 152;
const BENDS = 4;
const STRIDE = 4;

export const TRAIL_HEIGHT = BEND * BENDS;

/** Closely spaced places along it. Every other chapter's bends the other way. */
export function trail(chapter: number): Place[] {
  return Array.from({ length: TRAIL_HEIGHT / STRIDE + 1 }, (_, index) => [
    (chapter % 2 ? SWING : -SWING) * Math.sin((Math.PI * index * STRIDE) / BEND),
    index * STRIDE,
  ]);
}

/** `count` places at equal walking distances. */
export function stops(places: Place[], count: number): Place[] {
  let length = 0;
  const walked = places.map(([x, y], index) => {
    const [lastX, lastY] = places[index - 1] ?? [x, y];
    length += Math.hypot(x - lastX, y - lastY);
    return length;
  });
  return Array.from(
    { length: count },
    (_, stop) =>
      places[walked.findIndex((along) => along >= (length * (stop + 0.6)) / (count + 0.6))] ?? [0, 0],
  );
}
