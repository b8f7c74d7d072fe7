// Why a move was a mistake: its idea in a sentence, and the punishment played beside the better line.

import type { Explanation, Verdict } from "../../../wasm/analysis";
import { paintLost } from "../../board/marks";
import { diagram } from "../../board/picture";
import { slider } from "../../board/stepper";
import { floodDuration, reducedMotion } from "../../board/timing";
import { boardOf } from "../../engine/play";
import type { BoardView, Square } from "../../engine/types";
import { scoreList, whoIs } from "../../labels/seats";
import { enumerated, later, t } from "../../text";
import { h } from "../../ui/dom";
import { sheet } from "../../ui/sheet";
import { moveName, type Subject } from "./words";

/** Long enough to follow a square on each of two boards. */
const PAUSE_MS = 750;

export function ideaInWords(
  subject: Subject,
  { seat, square }: Verdict,
  { idea, better }: Explanation,
): string {
  if (!idea) return "";
  return later.why.ideas[idea.kind]({
    ...whoIs(subject, 1 - seat),
    played: square,
    better: better[0] ?? "",
    at: "square" in idea ? idea.square : "",
  });
}

export function openWhy(
  subject: Subject,
  before: BoardView,
  verdict: Verdict,
  explanation: Explanation,
): void {
  const { lost, gained, line, better } = explanation;
  const [words, colours] = [later.why, subject.players.map(({ colour }) => colour)];
  const side = (title: string, squares: Square[], taker: number) => {
    const record = `${before.position}\n${squares.join(" ")}`;
    const picture = diagram({ view: boardOf(record, 0) }, title);
    const [move, ending] = [
      h("p", { class: "note" }),
      t.result.counts({ scores: scoreList(subject, boardOf(record).scores) }),
    ];
    /** Gives how long the square takes to settle. */
    const show = (played: number, forwards: boolean): number => {
      const view = boardOf(record, played);
      const claim = played <= squares.length ? view.recent.at(-1) : undefined;
      picture.show(
        { view, colours, coordinates: true, overlay: (brush) => paintLost(brush, lost, taker) },
        forwards ? claim : undefined,
      );
      move.textContent =
        view.mover === null ? ending : claim ? moveName(subject, before.played + played - 1, claim) : "";
      return claim?.enclosed.length ? floodDuration(claim) : 0;
    };
    return {
      element: h("section", {}, h("h3", {}, title), picture, move),
      show,
      told: () => `${title}: ${move.textContent}`,
    };
  };
  sheet(words.title, (_, closed) => {
    const sides = [
      side(words.after({ square: verdict.square }), [verdict.square, ...line], 1 - verdict.seat),
      side(words.instead({ square: better[0] ?? "" }), better, verdict.seat),
    ];
    const length = Math.max(line.length + 1, better.length);
    const status = h("p", { class: "unseen", "aria-live": "polite" });
    let [timer, isPlaying] = [0, !reducedMotion.matches];
    const steps = slider(length, 1, (played, forwards) => {
      clearTimeout(timer);
      const flood = Math.max(...sides.map(({ show }) => show(played, forwards)));
      if (!isPlaying) status.textContent = sides.map(({ told }) => told()).join(" ");
      else if (played < length) timer = setTimeout(() => steps.go(played + 1), PAUSE_MS + flood);
    });
    // From the first touch the player sets the pace.
    for (const event of ["pointerdown", "keydown"])
      steps.element.addEventListener(event, () => {
        isPlaying = false;
        clearTimeout(timer);
      });
    closed.addEventListener("abort", () => clearTimeout(timer));
    return [
      h("p", { class: "centred" }, ideaInWords(subject, verdict, explanation)),
      h("div", { class: "two-lines" }, ...sides.map(({ element }) => element)),
      steps.element,
      h(
        "p",
        { class: "note centred" },
        (gained.length > 0 ? words.exchanged : words.hatched)({
          lost: enumerated(lost),
          gained: enumerated(gained),
        }),
      ),
      status,
    ];
  });
}
