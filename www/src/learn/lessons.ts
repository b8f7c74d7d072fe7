import { lessonContinuation, lessons } from "../../wasm/game";
import { diagram } from "../board/picture";
import { boardOf, device } from "../engine/device";
import type { Lesson } from "../engine/types";
import { unfinishedGame } from "../game/screen";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { page } from "../ui/frame";
import { open, replace, type Screen } from "../ui/navigation";
import { type Exercise, exerciseScreen } from "./exercise";
import { nextUnsolved, tick } from "./progress";

const LESSONS = lessons();
/** After this many lessons, a player knows all the rules. */
const RULES = 2;

function play(): void {
  replace(unfinishedGame(device.rememberedGame(true)));
}

function exercise({ topic, start, asks }: Lesson, number: number): Exercise {
  const words = t.lessons.topics[topic];
  const more = number < LESSONS.length;
  return {
    title: t.lessons.numbered(number, words.title),
    start,
    asks,
    // The first lesson stops before any land is walled off.
    playsOut: topic !== "claim",
    reach: topic === "closeUp" || topic === "cutAcross",
    continuation: async (position) => lessonContinuation(position),
    ask: (found) => words.asks[found] ?? "",
    wrong: () => words.wrong,
    complete: () => {
      device.markSolved("lessons", number);
      const ways = [
        number >= RULES && button(t.lessons.play, play, more ? undefined : "primary"),
        more && button(t.lessons.next, () => replace(lessonScreen(number + 1)), "primary"),
      ];
      return { words: words.right, ways };
    },
  };
}

/** Lessons count from 1. */
export function lessonScreen(number: number): Screen {
  const lesson = LESSONS[number - 1];
  return lesson ? exerciseScreen(() => exercise(lesson, number)) : lessonList;
}

export const lessonList: Screen = () => {
  const solved = device.solved("lessons");
  const next = nextUnsolved(solved, LESSONS.length);
  const title = (number: number): string =>
    t.lessons.numbered(number, t.lessons.topics[LESSONS[number - 1]?.topic ?? "claim"].title);
  const row = ({ start }: Lesson, index: number): HTMLElement => {
    const number = index + 1;
    const content = [diagram({ view: boardOf(start) }), h("span", {}, title(number))];
    const done = solved.includes(number) && tick(t.lessons.done);
    return h(
      "li",
      {},
      button([...content, done], () => open(lessonScreen(number))),
    );
  };
  const begin = solved.length === 0 ? t.lessons.first : t.lessons.next;
  return page(
    t.lessons.name,
    h("p", { class: "lead" }, next ? t.lessons.intro : t.lessons.allDone),
    next !== undefined && button(begin, () => open(lessonScreen(next)), "primary large"),
    h("ul", { class: "lessons" }, ...LESSONS.map(row)),
  );
};
