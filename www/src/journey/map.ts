// The map of Journey: a path through eight landscapes, with a stone for each stage and lesson.

import "./map.css";
import { diagram } from "../board/picture";
import { chapters } from "../engine/deferred";
import { match } from "../engine/match";
import { boardOf } from "../engine/play";
import type { JourneyView, Waypoint } from "../engine/types";
import { findGame, waypointAddress } from "../launch/addresses";
import { describeWaypoint } from "../launch/waypoints";
import { animalCrest } from "../players/crest";
import { givenAway } from "../proofs/given-away";
import { archive } from "../storage/archive";
import { later, t } from "../text";
import { button, type Child, h } from "../ui/dom";
import { following } from "../ui/follow";
import { topBar } from "../ui/frame";
import { icon } from "../ui/icons";
import { go, refresh, remember, type Screen } from "../ui/router";
import { starRow } from "../ui/stars";
import { horizon, scenery } from "./scenery";
import { stops, TRAIL_HEIGHT, trail } from "./trail";

const STONE_WIDTH = 52;

const isSame = (a: Waypoint, b: Waypoint | null): boolean => a.kind === b?.kind && a.number === b.number;

function stone(point: Waypoint, journey: JourneyView): HTMLElement {
  const [{ kind, number }, words, { title }] = [point, later.journey, describeWaypoint(point)];
  const earned = journey.stars[number - 1] ?? 0;
  const [done, isNext] = [journey.done.some((other) => isSame(point, other)), isSame(point, journey.next)];
  const [face, name, label] = match<Waypoint["kind"], [Child, string, Child]>(kind, {
    stage: () => [String(number), words.stageName({ title, stars: earned }), done && starRow(earned)],
    lesson: () => [icon(done ? "tick" : "book"), words.lessonName({ title, done }), h("small", {}, title)],
    match: () => [
      animalCrest(number - 1, done ? "blue" : "red", done ? "pleased" : "calm"),
      words.matchName({ title, won: done }),
      h("small", {}, done && "✓ ", number === t.hosts.length ? title : t.match),
    ],
  });
  const style = [kind, done && "done", isNext && "next"].filter(Boolean).map((name) => `is-${name}`);
  const element = button(face, () => go(waypointAddress(point)), style.join(" "));
  element.ariaLabel = name;
  element.ariaCurrent = isNext ? "step" : null;
  return h("li", {}, element, h("span", { "aria-hidden": "true" }, label));
}

function chapter(points: Waypoint[], index: number, standing: JourneyView): HTMLElement {
  const words = later.journey.chapters[index];
  const stars = points.flatMap(({ kind, number }) =>
    kind === "stage" ? [standing.stars[number - 1] ?? 0] : [],
  );
  const isWon = standing.done.some((point) => isSame(point, { kind: "match", number: index + 1 }));
  const places = stops(trail(index), points.length);
  const stones = points.map((point, place) => {
    const [element, [x, y] = [0, 0]] = [stone(point, standing), places[place]];
    Object.assign(element.style, { left: `calc(50% + ${x}px)`, top: `${y}px` });
    element.style.setProperty("--x", `${x}px`);
    const sideways = x - (places[place + 1]?.[0] ?? 0);
    const isAtBend = Math.abs(sideways) < STONE_WIDTH && Math.abs(x) > 2 * STONE_WIDTH;
    element.style.setProperty("--away", String(Math.sign(isAtBend ? x : sideways)));
    element.classList.toggle("at-bend", isAtBend);
    return element;
  });
  const path = h("ol", {}, ...stones);
  path.style.height = `${TRAIL_HEIGHT}px`;
  return h(
    "section",
    { class: "chapter" },
    horizon(index),
    h(
      "header",
      { class: "card" },
      animalCrest(index, "red", isWon ? "pleased" : "calm"),
      h("p", { class: "note" }, later.journey.chapter({ number: index + 1 }), starCount(stars, stars.length)),
      h("h2", {}, words?.title),
      h(
        "p",
        {},
        later.journey.quoted({
          host: t.hosts[index] ?? "",
          words: (isWon ? words?.farewell : words?.welcome) ?? "",
        }),
      ),
      isWon && h("span", { class: "seal won", "aria-hidden": "true" }),
    ),
    path,
  );
}

export function starCount(stars: number[], stages: number): HTMLElement {
  const [earned, all] = [stars.reduce((sum, count) => sum + count, 0), 3 * stages];
  const attributes = {
    class: "star-count",
    role: "img",
    "aria-label": later.journey.earnedOf({ stars: earned, all }),
  };
  return h("span", attributes, starRow(1, 1), `${earned}/${all}`);
}

function nextStep({ next, done, hasEnded }: JourneyView): HTMLElement {
  const words = later.journey;
  const toEnding =
    hasEnded && button(words.ending.again, () => go("/journey/ending"), next ? "link" : "primary");
  if (!next) return h("div", { class: "next-step cloth" }, h("p", {}, words.complete), toEnding);
  const { title, about, start } = describeWaypoint(next);
  return h(
    "div",
    { class: "next-step cloth" },
    diagram({ view: boardOf(start) }),
    h("p", {}, h("b", {}, title), " ", about, toEnding),
    button(done.length === 0 ? words.begin : words.goOn, () => go(waypointAddress(next)), "primary"),
  );
}

/** A stage that was left before its proof was done may still be owed its third star. */
async function awardOwedStar(signal: AbortSignal): Promise<void> {
  const [latest] = await archive().list({ over: true, category: "journey", result: "won" }, 1);
  const game = latest?.stars === 2 && (await findGame(latest.id));
  if (!game || (await givenAway(game, signal)) !== 0) return;
  if ((await findGame(latest.id))?.summary.stars === 3 && !signal.aborted) refresh();
}

export function journeyMap(query: URLSearchParams): Promise<Screen> {
  const [read, all] = [() => archive().journey(), chapters()];
  return following(read, (standing, signal) => {
    const sections = all.map((points, index) => chapter(points, index, standing));
    const stages = all.flat().filter(({ kind }) => kind === "stage").length;
    const screen = h(
      "main",
      { class: "journey" },
      topBar(t.journey.name, starCount(standing.stars, stages)),
      nextStep(standing),
      h("div", { class: "land" }, ...sections),
    );
    // A landscape is drawn as it comes near the screen.
    const nearScreen = new IntersectionObserver(
      (entries) => {
        for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
          nearScreen.unobserve(target);
          target.firstChild?.after(scenery(sections.indexOf(target as HTMLElement)));
        }
      },
      { rootMargin: "100%" },
    );
    for (const section of sections) nearScreen.observe(section);
    signal.addEventListener("abort", () => nearScreen.disconnect());
    // Coming back finds the map where it was left, unless the player has moved on since.
    const at = standing.next ? `${standing.next.kind}${standing.next.number}` : undefined;
    requestAnimationFrame(() => {
      if (scrollY === 0 || query.get("at") !== at)
        screen.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    });
    remember({ at });
    awardOwedStar(signal).catch(() => {});
    return screen;
  });
}
