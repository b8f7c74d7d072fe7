// Each chapter's landscape. It is far wider than a phone, and as much of it shows as there is room for.

import "./scenery.css";
import { svg } from "../ui/dom";
import { MOTIFS, type MotifName } from "./motifs";
import { type Place, TRAIL_HEIGHT, trail } from "./trail";

const HALF_WIDTH = 1000;
/** How far the landscape reaches up behind the host's card. */
const HEADROOM = 150;
const PATH_CLEARANCE = 34;
const TRIES = 1100;

interface Landscape {
  /** They stand in the bends of the path, where a phone shows them. */
  landmarks: [MotifName, MotifName, MotifName, MotifName];
  /** The rest are strewn about in this order, and the later a thing comes, the more often it is tried. */
  strewn: MotifName[];
  /** A river crosses the path this far down. */
  river?: number;
}

const LANDSCAPES: Landscape[] = [
  {
    landmarks: ["cherry", "paddy", "farm", "cherry"],
    strewn: ["paddy", "cherry", "cherry", "flowers", "grass"],
  },
  { landmarks: ["tea", "farm", "tea", "oak"], strewn: ["tea", "tea", "oak", "fence", "grass"] },
  {
    landmarks: ["willow", "reeds", "willow", "farm"],
    strewn: ["willow", "boulder", "reeds", "grass"],
    river: 304,
  },
  {
    landmarks: ["bamboo", "torii", "bamboo", "cedar"],
    strewn: ["bamboo", "cedar", "cedar", "bamboo", "grass"],
  },
  { landmarks: ["peak", "mist", "peak", "peak"], strewn: ["peak", "mist", "cedar", "boulder"] },
  { landmarks: ["islet", "boat", "torii", "islet"], strewn: ["boat", "islet", "ripple", "ripple"] },
  {
    landmarks: ["maple", "pagoda", "ginkgo", "maple"],
    strewn: ["lantern", "maple", "ginkgo", "maple", "fallen"],
  },
  {
    landmarks: ["snowyCedar", "torii", "snowyCedar", "castle"],
    strewn: ["lantern", "snowyCedar", "snowyCedar", "snowyCedar", "snow"],
  },
];

/** A motif, and where its middle is. */
type Placed = [name: MotifName, ...middle: Place];

const riverAt = (y: number, x: number): number => y + 16 * Math.sin(x / 130) - x / 14;

/** The same on every visit. */
function arrange(chapter: number, { landmarks, strewn, river }: Landscape, path: Place[]): Placed[] {
  let state = chapter + 1;
  const random = (): number => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
  const placed = landmarks.map((name, bend): Placed => {
    const [x, y] = path[Math.round((path.length * (bend + 0.5)) / landmarks.length)] ?? [0, 0];
    return [name, -0.92 * x, y - 4];
  });
  for (let tried = 0; tried < TRIES; tried++) {
    const name = strewn[Math.floor(strewn.length * (tried / TRIES) ** 0.4)] ?? "grass";
    const { radius } = MOTIFS[name];
    const [x, y] = [
      HALF_WIDTH * (2 * random() - 1),
      (TRAIL_HEIGHT + HEADROOM - 2 * radius) * random() - HEADROOM + radius,
    ];
    const isApart = (otherX: number, otherY: number, room: number): boolean =>
      Math.hypot(x - otherX, y - otherY) > room;
    const isFree =
      placed.every(([other, ...middle]) => isApart(...middle, 1.25 * (radius + MOTIFS[other].radius) + 8)) &&
      path.every((place) => isApart(...place, radius + PATH_CLEARANCE)) &&
      (river === undefined || Math.abs(y - riverAt(river, x)) > radius + 40);
    if (isFree) placed.push([name, x, y]);
  }
  return placed.sort((a, b) => a[2] - b[2]);
}

function line(paint: string, places: Place[]): SVGElement {
  return svg("polyline", {
    class: paint,
    points: places.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" "),
  });
}

const across = (height: (x: number) => number): Place[] =>
  Array.from({ length: 101 }, (_, index) => HALF_WIDTH * (index / 50 - 1)).map((x) => [x, height(x)]);

function figure([name, x, y]: Placed): SVGElement {
  const { radius, layers } = MOTIFS[name];
  const size = 1 + 0.15 * Math.sin(x * y);
  const transform = `translate(${x.toFixed()} ${(y + 0.8 * radius).toFixed()}) scale(${size.toFixed(2)})`;
  return svg("g", { transform }, ...layers.map(([paint, d]) => svg("path", { class: paint, d })));
}

function frame(kind: string, top: number, height: number, ...parts: SVGElement[]): SVGElement {
  const viewBox = `${-HALF_WIDTH} ${top} ${2 * HALF_WIDTH} ${height}`;
  return svg("svg", { class: kind, viewBox, width: 2 * HALF_WIDTH, height, "aria-hidden": "true" }, ...parts);
}

/** The hills over which a chapter begins. */
export function horizon(chapter: number): SVGElement {
  const hills = (paint: string, base: number, length: number): SVGElement =>
    line(paint, [
      [-HALF_WIDTH, 60],
      ...across((x) => base + 9 * Math.sin(x / length + 2 * chapter + base) + 5 * Math.sin(x / 57 + chapter)),
      [HALF_WIDTH, 60],
    ]);
  return frame("horizon", 0, 60, hills("far", 16, 90), hills("near", 38, 140));
}

export function scenery(chapter: number): SVGElement {
  const [landscape, path] = [LANDSCAPES[chapter] as Landscape, trail(chapter)];
  const course = landscape.river === undefined ? [] : across((x) => riverAt(landscape.river ?? 0, x));
  const onward = chapter + 1 < LANDSCAPES.length ? trail(chapter).slice(0, 16) : [];
  // It comes out from behind the host's card, and goes on behind the next chapter's hills.
  const road: Place[] = [
    [0, -HEADROOM / 2],
    ...path,
    ...onward.map(([x, y]): Place => [x, y + TRAIL_HEIGHT]),
  ];
  return frame(
    "landscape",
    -HEADROOM,
    TRAIL_HEIGHT + HEADROOM,
    ...["bank", "river", "current"].map((paint) => line(paint, course)),
    ...["verge", "road"].map((paint) => line(paint, road)),
    ...arrange(chapter, landscape, path).map(figure),
  );
}
