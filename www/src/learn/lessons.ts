import { diagram } from "../board/picture";
import { exerciseTerms, lessonContinuation, lessons } from "../engine/extras";
import { boardOf, library } from "../engine/play";
import type { Lesson } from "../engine/types";
import { startGame } from "../game/addresses";
import { choices } from "../storage/preferences";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { columns, noSuchPage, page } from "../ui/frame";
import { labelledButton } from "../ui/icons";
import { go, type Screen } from "../ui/router";
import { type Exercise, exerciseScreen } from "./exercise";
import { nextUnsolved, tick } from "./progress";

const LESSONS = lessons();
/** After this many lessons, a player knows all the rules. */
const RULES = 2;

function play(): void {
  startGame({ jintori: choices.againstCpu });
}

function exercise({ topic, start }: Lesson, number: number): Exercise {
  const words = later.lessons.topics[topic];
  const more = number < LESSONS.length;
  return {
    title: later.lessons.numbered(number, words.title),
    start,
    terms: exerciseTerms(number),
    continuation: async (position) => lessonContinuation(position),
    ask: (found) => words.asks[found] ?? "",
    wrong: () => words.wrong,
    complete: () => {
      library.markSolved("lessons", number);
      const ways = [
        number >= RULES && button(later.lessons.play, play, more ? undefined : "primary"),
        more && button(later.lessons.next, () => go(`/lesson/${number + 1}`, true), "primary"),
      ];
      return { words: words.right, ways };
    },
  };
}

/** Lessons count from 1. */
export function lessonScreen(number: number, query: URLSearchParams): Screen {
  const lesson = LESSONS[number - 1];
  return lesson ? exerciseScreen(exercise(lesson, number), query) : noSuchPage();
}

export const lessonList: Screen = () => {
  const solved = library.solved("lessons");
  const next = nextUnsolved(solved, LESSONS.length);
  const title = (number: number): string =>
    later.lessons.numbered(number, later.lessons.topics[LESSONS[number - 1]?.topic ?? "claim"].title);
  const row = ({ start }: Lesson, index: number): HTMLElement => {
    const number = index + 1;
    const content = [diagram({ view: boardOf(start) }), h("span", {}, title(number))];
    const done = solved.includes(number) && tick(later.lessons.done);
    return h(
      "li",
      {},
      button([...content, done], () => go(`/lesson/${number}`)),
    );
  };
  const begin = solved.length === 0 ? later.lessons.first : later.lessons.next;
  const cover = diagram({ view: boardOf(LESSONS[(next ?? 1) - 1]?.start ?? "") });
  return page(
    t.lessons.name,
    columns(
      [
        h(
          "div",
          { class: "cloth banner" },
          cover,
          h("p", {}, next ? later.lessons.intro : later.lessons.allDone),
        ),
        next !== undefined && button(begin, () => go(`/lesson/${next}`), "primary large"),
        h(
          "div",
          { class: "buttons" },
          labelledButton("book", t.help.title, () => go("/help"), "with-icon"),
          labelledButton("piece", t.puzzles.name, () => go("/puzzles"), "with-icon"),
        ),
      ],
      [h("ul", { class: "lessons" }, ...LESSONS.map(row))],
    ),
  );
};
