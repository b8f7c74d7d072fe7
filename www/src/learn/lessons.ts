import { chapters, exerciseTerms, lessonContinuation, lessons } from "../engine/deferred";
import type { Lesson } from "../engine/types";
import { startChosen, waypointAddress } from "../launch/addresses";
import { archive } from "../storage/archive";
import { later } from "../text";
import { button } from "../ui/dom";
import { noSuchPage } from "../ui/page";
import { go, type Screen } from "../ui/router";
import { type Exercise, exerciseScreen } from "./exercise";

/** After this lesson, a player knows all the rules. */
const LAST_RULE = 2;

function exercise({ topic, start }: Lesson, number: number): Exercise {
  const words = later.lessons.topics[topic];
  const path = chapters().flat();
  const next = path[path.findIndex((point) => point.kind === "lesson" && point.number === number) + 1];
  return {
    title: words.title,
    start,
    terms: exerciseTerms(number),
    continuation: async (position) => lessonContinuation(position),
    ask: (found) => words.asks[found] ?? "",
    wrong: () => ("wrong" in words ? words.wrong : ""),
    complete: () => {
      archive().markSolved("lessons", number);
      const ways = [
        number === LAST_RULE && button(later.lessons.play, () => startChosen("againstCpu")),
        next && button(later.journey.next[next.kind], () => go(waypointAddress(next), true), "primary"),
      ];
      return { words: words.right, ways };
    },
  };
}

/** Lessons count from 1. */
export function lessonScreen(number: number, query: URLSearchParams): Screen {
  const lesson = lessons()[number - 1];
  return lesson ? exerciseScreen(exercise(lesson, number), query) : noSuchPage();
}
