// The end of a game: who won, and the one step to take next.

import "./result.css";
import type { Ending, SessionView } from "../engine/types";
import { aidsUsed } from "../labels/details";
import { endedEarly, scoreList, seatName, withShortNames } from "../labels/seats";
import { gameAddress } from "../launch/addresses";
import { startSequel } from "../launch/sequels";
import { sentences, t } from "../text";
import { button, type Child, h } from "../ui/dom";
import { type IconName, labelledButton } from "../ui/icons";
import type { MenuItem } from "../ui/menu";
import { go } from "../ui/router";
import { verdict } from "./commentary";
import type { OpenGame } from "./open";

/** A title with more characters than this is set smaller. */
const LONG_TITLE = 16;
/** A loss by up to this many squares is told as a near thing. */
const NARROW_MISS = 3;

export interface Result {
  title: string;
  /** Stands before the title, in the place of a winner's seal. */
  mark?: Child;
  line: Child;
  /** Stands after the line. */
  detail?: Child;
  notes: (string | false)[];
  next: MenuItem & { icon?: IconName };
  review: MenuItem | undefined;
  /**
   * Whose place the library's next step takes. It is the review's if `next` belongs to this game, as sending its result
   * does. There is no step for a player in the middle of something with others, since it would lead them away.
   */
  stepReplaces: "next" | "review" | null;
  /** Whether the review is the better next step. */
  reviewFirst: boolean;
  /** The lesser ways on, for the row of tools. */
  tools: (MenuItem & { icon: IconName })[];
}

/** A person here has won outright. */
export function isVictory({ players, ownSeat, winners }: SessionView): boolean {
  const [winner = -1, ...others] = winners;
  return (
    others.length === 0 &&
    players.length > 1 &&
    (ownSeat === null ? players[winner]?.cpu === null : winner === ownSeat)
  );
}

/** Those who have left have no place. */
function standings(view: SessionView): HTMLElement {
  const stayed = view.board.scores.flatMap((score, seat) =>
    view.left.includes(seat) ? [] : [{ score, seat }],
  );
  const places = stayed
    .sort((a, b) => b.score - a.score)
    .map(({ score, seat }) => {
      const place = 1 + stayed.filter((other) => other.score > score).length;
      return h(
        "li",
        { value: place },
        ...withShortNames(view, t.result.standing({ place, who: seatName(view, seat), score })),
      );
    });
  return h("ol", { class: "standings" }, ...places);
}

function counts(view: SessionView, ending: Ending): Child {
  const { players, board, ownSeat } = view;
  if (ending.kind !== "counted") return endedEarly(view, ending);
  if (players.length !== 2) return players.length > 2 && standings(view);
  const short = ownSeat !== null && board.toWin !== null ? board.toWin - (board.scores[ownSeat] ?? 0) : 0;
  return sentences([
    t.result.counts({ scores: scoreList(view, board.scores) }),
    short > 0 && short <= NARROW_MISS && t.result.shortBy({ squares: short }),
  ]);
}

export function usualResult({ view, id, handle }: OpenGame, ending: Ending): Result {
  const { ownSeat, aids, winners } = view;
  const tools: Result["tools"] = [
    { icon: "share", label: t.game.share, act: () => go(`${gameAddress(id ?? "")}/share`) },
  ];

  return {
    title: verdict(view),
    line: counts(view, ending),
    notes: [aidsUsed(aids)],
    next: { label: t.result.playAgain, act: () => startSequel(handle, "again", true) },
    review: { label: t.game.review, act: () => go(`${gameAddress(id ?? "")}/review`) },
    stepReplaces: ownSeat === null ? "review" : "next",
    reviewFirst: ownSeat !== null && !winners.includes(ownSeat) && ending.kind === "counted",
    tools,
  };
}

/** The step takes the place of `next` or of the review, which then becomes a tool. */
export function withStep(result: Result, step: MenuItem): Result {
  const { next, review, stepReplaces, tools } = result;
  if (stepReplaces === "next")
    return { ...result, next: step, tools: [{ icon: "again", ...next }, ...tools] };
  return {
    ...result,
    review: step,
    reviewFirst: false,
    tools: review ? [...tools, { icon: "graph", ...review }] : tools,
  };
}

export function resultPanel(
  game: OpenGame,
  { title, mark, line, detail, notes, next, review, reviewFirst }: Result,
): HTMLElement[] {
  const steps = !review ? [next] : reviewFirst ? [review, next] : [next, review];
  const note = sentences(notes);
  const shortened = (words: Child): Child[] =>
    typeof words === "string" ? withShortNames(game.view, words) : [words];
  return [
    h(
      "div",
      { class: "outcome" },
      mark ?? (isVictory(game.view) && h("span", { class: "seal won", "aria-hidden": "true" })),
      h("h2", { class: title.length > LONG_TITLE && "long" }, ...shortened(title)),
      line && h("div", { class: "line" }, ...shortened(line)),
      detail,
      note && h("p", { class: "note" }, ...shortened(note)),
    ),
    h(
      "div",
      { class: "buttons" },
      ...steps.map(({ label, act }, index) => button(label, act, index ? undefined : "primary")),
    ),
  ];
}

export const resultTools = ({ tools }: Result): HTMLElement[] =>
  tools.map(({ icon, label, act }) => labelledButton(icon, label, act));
