// The position that a run has come to.

import { boardOf } from "../../engine/play";
import { analyse } from "../../engine/thinker";
import type { RunView } from "../../engine/types";
import { archive } from "../../storage/archive";
import { later, sentences } from "../../text";
import { button, type Child, h, setChildren } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { type Destination, go, withQuery } from "../../ui/router";
import { type Exercise, exerciseScreen } from "../exercise";
import { latestRun, numberIn } from "./latest";

function tally({ score, slips, slipsLeft, earlierBest }: RunView, friendsScore: number | undefined): Child[] {
  const marks = Array.from({ length: slips }, (_, index) =>
    h("i", { class: index < slips - slipsLeft && "slipped" }, icon("close")),
  );
  return [
    h("b", {}, later.run.score({ score, toBeat: friendsScore ?? earlierBest })),
    h("span", { role: "img", "aria-label": later.run.slipsLeft({ slips: slipsLeft }) }, ...marks),
  ];
}

export function positionScreen(query: URLSearchParams): Destination {
  const [view, words, score] = [latestRun(), later.run, numberIn(query, "score")];
  if (!view?.asked) return "/run";
  const [{ run }, [start, terms]] = [view, view.asked];
  // The address also has the squares tried, which mean nothing in another position.
  const at = `${run.order}-${run.answers.length}`;
  if (query.get("at") !== at) return withQuery("/run/play", { at, score });

  const caption = h("p", { class: "run-tally" }, ...tally(view, score));
  const answer = (right: boolean): Child[] => {
    archive().answerRun(run, right);
    const now = latestRun() ?? view;
    setChildren(caption, ...tally(now, score));
    return [
      button(
        now.asked ? words.next : words.toResult,
        () => go(withQuery("/run/play", { score }), true),
        "primary",
      ),
    ];
  };
  const { game } = boardOf(start);
  const rules = words.rules[game.kind === "jintori" ? game.rules : "standard"];
  const exercise: Exercise = {
    title: words.numbered({ number: run.answers.length + 1 }),
    start,
    terms,
    caption,
    continuation: (position, signal) => analyse("continuation", position, signal),
    ask: (found) =>
      found > 0 ? words.second : sentences([rules, terms.asks === 2 ? words.taskOfTwo : words.task]),
    wrong: (square) => later.puzzles.wrong({ square }),
    fail: (square, right) => ({ words: words.wrong({ square, answer: right }), ways: answer(false) }),
    complete: () => ({ words: words.right, ways: answer(true) }),
  };
  return exerciseScreen(exercise, query);
}
