// What the stops of Journey are called, and how they look.

import { hostMatch, lessons } from "../engine/deferred";
import { variant } from "../engine/match";
import { stageSetup } from "../engine/stages";
import type { Position, Setup, Waypoint } from "../engine/types";
import { hostMatchTitle } from "../labels/games";
import { chapterOf } from "../labels/seats";
import { later, t } from "../text";

export const waypointSetup = ({ kind, number }: Waypoint): Setup | undefined =>
  kind === "stage" ? stageSetup(number) : kind === "match" ? hostMatch(number) : undefined;

export function describeWaypoint(point: Waypoint): { title: string; about: string; start: Position } {
  const [{ kind, number }, words] = [point, later.journey];
  const lesson = kind === "lesson" && lessons()[number - 1];
  if (lesson)
    return { title: later.lessons.topics[lesson.topic].title, about: words.lesson, start: lesson.start };
  const start = variant(waypointSetup(point)?.board, "fixed") ?? "";
  return kind === "match"
    ? { title: hostMatchTitle(number), about: words.match, start }
    : { title: t.journey.stage({ number }), about: words.chapters[chapterOf(number)]?.title ?? "", start };
}
