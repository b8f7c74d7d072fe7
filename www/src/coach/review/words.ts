// What the review says of a move, and of the whole game.

import type { ReviewReport, Verdict } from "../../../wasm/analysis";
import type { BoardView } from "../../engine/types";
import { named, type Seating, seatName, squaresAt } from "../../game/names";
import { later } from "../../text";
import { type Child, h } from "../../ui/dom";
import { gradeSign } from "./grades";

export interface Subject extends Seating {
  /** The board at the start. */
  start: BoardView;
  /** How many squares the game has. */
  moves: number;
}

export function moveName(
  subject: Subject,
  index: number,
  { seat, square }: Pick<Verdict, "seat" | "square">,
): string {
  return later.review.move(index + 1, seatName(subject, seat), square);
}

/** Jintori counts in squares, and Territories in points. */
const unitOf = ({ start }: Subject): "squares" | "points" =>
  start.game.kind === "jintori" ? "squares" : "points";

/** How a game ends for a side that has this lead. */
function outlook(subject: Subject, lead: number): string {
  return unitOf(subject) === "squares"
    ? later.review.ending(...squaresAt(subject.start, lead))
    : later.review.faring(lead);
}

function swing(subject: Subject, { seat, leadBefore, leadAfter }: Verdict): string {
  return later.review.swing(
    seatName(subject, seat),
    outlook(subject, leadBefore),
    outlook(subject, leadAfter),
  );
}

function heading(...parts: Child[]): HTMLElement {
  return h("span", { class: "heading" }, ...parts.flatMap((part) => [part, " "]));
}

function lines(sentences: (string | false)[]): Child[] {
  return sentences.map((sentence) => sentence && h("span", {}, sentence, " "));
}

function basis(proven: boolean): HTMLElement {
  return h(
    "span",
    { class: proven ? "basis proven" : "basis" },
    proven ? later.review.proven : later.review.estimate,
  );
}

export function aboutMove(subject: Subject, index: number, verdict: Verdict, withLine: boolean): Child[] {
  const { seat, grade, givenAway, proven, leadBefore, leadAfter, line } = verdict;
  const [{ players }, unit] = [subject, unitOf(subject)];
  const [words, who, better] = [later.review, seatName(subject, seat), line[0]?.[1]];
  const title = h("b", {}, words.grades[grade]);
  const name = h("span", {}, moveName(subject, index, verdict));
  const standing = players.length > 1 && words.standing(who, outlook(subject, leadAfter));
  const sentences = !better
    ? [words.nothingBetter(proven), standing]
    : withLine
      ? [words.line(line.map(([, square]) => square)), words.wouldStand(who, outlook(subject, leadBefore))]
      : [words.gaveAway(words.amounts[unit](givenAway), proven, better), swing(subject, verdict)];
  return [heading(gradeSign(verdict), title, name, basis(proven)), ...lines(sentences)];
}

export function aboutStart(): Child[] {
  return [heading(h("b", {}, later.review.start)), later.review.howToStep];
}

export function aboutPending(name: string): Child[] {
  return [heading(h("span", {}, name)), later.review.looking];
}

export function aboutGame(subject: Subject, report: ReviewReport | undefined): Child[] {
  const [{ moves }, unit] = [subject, unitOf(subject)];
  const words = later.review;
  if (moves === 0) return [words.noMoves];
  if (report?.moves.length !== moves) return [words.looking];
  const { turningPoint, givenAway } = report;
  const key = turningPoint && report.moves[turningPoint.index];
  const allProven = report.moves.every((verdict) => verdict.proven);
  if (!key) return [heading(h("b", {}, words.flawless), basis(allProven)), words.nothingGiven(allProven)];
  const title = h("b", {}, turningPoint.decisive ? words.turningPoint : words.costliest);
  const totals = named(subject, givenAway);
  return [
    heading(title, h("span", {}, moveName(subject, turningPoint.index, key)), basis(key.proven)),
    ...lines([swing(subject, key), words.totals(words.units[unit], totals, allProven)]),
  ];
}

export function progress({ moves }: Subject, report: ReviewReport | undefined): string {
  const proven = report?.moves.filter((verdict) => verdict.proven).length ?? 0;
  if (moves === 0) return "";
  return proven === moves ? later.review.allProven : later.review.partProven(proven, moves, !report?.done);
}
