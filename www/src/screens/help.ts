import { diagram } from "../board/picture";
import { boardOf } from "../engine/device";
import { prose, t } from "../text";
import { h } from "../ui/dom";
import { page } from "../ui/frame";
import { labelledButton } from "../ui/icons";
import type { Screen } from "../ui/navigation";
import { openLessons } from "./lazy";
import { LEVELS } from "./setup";

export interface Topic {
  title: string;
  text: string;
  /** What the drawing shows, for those who can't see it. */
  picture: string;
}

/** A paragraph beside the end of `record`. With `preview`, the drawing shows what that square would take. */
export function illustrated({ title, text, picture }: Topic, record: string, preview?: string): HTMLElement {
  const view = boardOf(record);
  const claim = view.cells.find((cell) => cell.square === preview)?.claim ?? null;
  const drawing = diagram({ view, playable: !claim, preview: claim }, picture);
  return h("section", { class: "illustrated" }, drawing, h("div", {}, h("h3", {}, title), h("p", {}, text)));
}

export function definitions(entries: [term: string, meaning: string][]): HTMLElement {
  return h("dl", {}, ...entries.flatMap(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)]));
}

export const help: Screen = () => {
  const words = prose.help;
  return page(
    t.help.title,
    h("p", { class: "lead" }, words.goal),
    labelledButton("book", t.lessons.fromHelp, openLessons, "demo"),
    h("h2", {}, words.rules),
    illustrated(words.claim, "jintori standard ...RR/.#.../...../...#./BB... B 1"),
    illustrated(words.enclose, "jintori standard ..RRR/.#..R/BBBB./B..../B..#. B 1", "d2"),
    illustrated(words.end, "jintori standard BRRRR/B#RRR/BBBRR/BBB#R/BBBBR - 0"),
    h("h2", {}, words.variants),
    illustrated(words.double, "jintori double ....R/.#.../...../...#./B.... B 1\nb1 e4 d4"),
    illustrated(words.diagonal, "jintori diagonal ....R/.#.R./..B../.B.#./B.... R 1"),
    h("h2", {}, words.tipsTitle),
    h("ol", {}, ...words.tips.map(([tip, why]) => h("li", {}, h("b", {}, tip), " ", why))),
    h("p", {}, words.starting),
    h("h2", {}, words.levels),
    definitions(LEVELS.map((level) => [t.cpus[level], t.cpuNotes[level]])),
    h("h2", {}, words.keysTitle),
    h("p", {}, words.keys),
    h("h2", {}, words.originTitle),
    ...words.origin.map((paragraph) => h("p", {}, paragraph)),
  );
};
