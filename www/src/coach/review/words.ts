// What the review says of a move, and of the whole game.

import type { ReviewReport, Verdict, Yield } from "../../../wasm/analysis";
import type { BoardView, Seat, Square } from "../../engine/types";
import { outlookOf, squaresAt } from "../../labels/details";
import { type Seating, scoreList, seatName, whoIs } from "../../labels/seats";
import { estimateMark } from "../../proofs/estimate";
import { enumerated, later, listed } from "../../text";
import { type Child, h } from "../../ui/dom";
import { table } from "../../ui/table";
import { gradeSign } from "./grades";

export interface Subject extends Seating {
  /** The board at the start. */
  start: BoardView;
  /** How many squares the game has. */
  moves: number;
  /** Whether it was played to its end. */
  isOver: boolean;
  resigned: Seat | null;
}

export function moveName(
  subject: Subject,
  index: number,
  { seat, square }: Pick<Verdict, "seat" | "square">,
): string {
  return later.review.move({ number: index + 1, ...whoIs(subject, seat), square });
}

/** Jintori counts in squares, and Territories in points. */
const unitOf = ({ start }: Subject): "squares" | "points" =>
  start.game.kind === "jintori" ? "squares" : "points";

/** How a game ends for a side that has this lead: with so many squares, or by so many points. */
function ending(subject: Subject, lead: number): { outlook: ReturnType<typeof outlookOf>; amount: number } {
  const amount = unitOf(subject) === "squares" ? squaresAt(subject.start, lead)[0] : Math.abs(lead);
  return { outlook: outlookOf(lead), amount };
}

function swing(subject: Subject, { seat, leadBefore, leadAfter, proven }: Verdict): string {
  const { outlook: before, amount: from } = ending(subject, leadBefore);
  const { outlook: after, amount: to } = ending(subject, leadAfter);
  return later.review.swing[unitOf(subject)]({ ...whoIs(subject, seat), proven, before, from, after, to });
}

function heading(...parts: Child[]): HTMLElement {
  return h("span", { class: "heading" }, ...parts.flatMap((part) => [part, " "]));
}

function lines(sentences: (string | false)[]): Child[] {
  return sentences.map((sentence) => sentence && h("span", {}, sentence, " "));
}

/** What is told of a move besides its verdict. */
export interface Telling {
  withLine: boolean;
  /** The better square and the idea of the mistake, once it is explained. */
  why?: { better: Square | undefined; idea: string };
  /** Takes the place of naming the better square, once the player has found one. */
  found?: string;
  /** In Territories. */
  made?: Yield | undefined;
  /** When the move comes back as a puzzle. */
  returns?: string | false;
}

function yieldInWords(subject: Subject, { scored, denied }: Yield): string {
  const words = later.review;
  const denials = listed(denied.map(([seat, points]) => words.denial({ ...whoIs(subject, seat), points })));
  return denials ? words.yieldedAndDenied({ points: scored, denials }) : words.yielded({ points: scored });
}

const deniedIn = ({ denied }: Yield): number => denied.reduce((sum, [, points]) => sum + points, 0);

/** The move that scored and denied most: the player's own, or anyone's. */
function biggestMove({ ownSeat }: Subject, { moves, yields }: ReviewReport): number | undefined {
  const worths = yields.map((made, index) =>
    ownSeat === null || moves[index]?.seat === ownSeat ? made.scored + deniedIn(made) : 0,
  );
  const most = Math.max(0, ...worths);
  return most > 0 ? worths.indexOf(most) : undefined;
}

/** What each of three or four seats scored and denied in all. */
function aboutTable(subject: Subject, report: ReviewReport): Child[] {
  const sum = (seat: Seat, part: (made: Yield) => number): string =>
    String(
      report.yields.reduce(
        (sum, made, index) => sum + (report.moves[index]?.seat === seat ? part(made) : 0),
        0,
      ),
    );
  const seats = subject.players.map((_, seat) => seat);
  const rows = [({ scored }: Yield) => scored, deniedIn].map((part, index) => [
    [later.review.yields[index]],
    ...seats.map((seat) => [sum(seat, part)]),
  ]);
  const totals = table(
    later.review.summary,
    [later.review.points, ...seats.map((seat) => seatName(subject, seat))],
    rows,
  );
  const index = keyMove(subject, report) ?? -1;
  const key = report.moves[index];
  return [
    totals,
    key && h("span", {}, h("strong", {}, later.review.richest), " ", moveName(subject, index, key)),
  ];
}

export function aboutMove(
  subject: Subject,
  index: number,
  verdict: Verdict,
  { withLine, why, found, made, returns = false }: Telling,
): Child[] {
  const { seat, grade, givenAway, proven, leadBefore, leadAfter, line } = verdict;
  const [{ players }, unit] = [subject, unitOf(subject)];
  const [words, who, better] = [later.review, whoIs(subject, seat), why?.better ?? line[0]?.[1]];
  const title = h("b", {}, words.grades[grade]);
  const name = h("span", {}, moveName(subject, index, verdict));
  const yielded = !!made && yieldInWords(subject, made);
  // Among three or four, who will win is too uncertain to be the story.
  if (players.length > 2)
    return [
      heading(better && gradeSign(verdict), h("b", {}, moveName(subject, index, verdict))),
      ...lines([yielded, !!better && (found ?? words.couldGain({ points: givenAway, better }))]),
    ];
  const standing =
    players.length > 1 && words.standing[unit]({ ...who, ...ending(subject, leadAfter), proven });
  const sentences = !better
    ? [yielded || words.nothingBetter({ proven }), standing]
    : withLine
      ? [
          words.line({ line: enumerated(line.map(([, square]) => square)) }),
          words.wouldStand[unit]({ ...who, ...ending(subject, leadBefore), proven }),
        ]
      : [
          found ?? words.gaveAway[unit]({ amount: givenAway, proven, better }),
          why?.idea ?? swing(subject, verdict),
        ];
  return [
    heading(gradeSign(verdict), title, name, estimateMark(proven)),
    ...lines(sentences),
    returns && h("span", { class: "note" }, returns),
  ];
}

export function aboutQuiz(subject: Subject, verdict: Verdict, feedback: string): Child[] {
  const { square, givenAway: amount, proven } = verdict;
  return [
    heading(gradeSign(verdict), h("b", {}, later.quiz.title), estimateMark(verdict.proven)),
    ...lines([later.quiz.gaveAway[unitOf(subject)]({ square, amount, proven }), feedback || later.quiz.ask]),
  ];
}

export function aboutStart(): Child[] {
  return [heading(h("b", {}, later.review.start)), later.review.howToStep];
}

export function aboutPending(name: string): Child[] {
  return [heading(h("span", {}, name)), later.review.looking];
}

/** The move to look at first: the player's own costliest or, where nobody is the player, the turning point. */
export function keyMove(subject: Subject, report: ReviewReport | undefined): number | undefined {
  const { ownSeat, moves, players } = subject;
  if (report?.moves.length !== moves) return undefined;
  if (players.length > 2) return biggestMove(subject, report);
  return (ownSeat === null ? report.turningPoint?.index : report.costliestMoves[ownSeat]) ?? undefined;
}

/** Praise is for a game that was played out, is proven, and was not lost. */
function aboutNoFault(
  { ownSeat, isOver, resigned }: Subject,
  report: ReviewReport,
  proven: boolean,
): [string, string] {
  const words = later.review;
  const own = report.moves.filter(({ seat }) => seat === ownSeat);
  const [first = 0, last = 0] = [own[0]?.leadBefore, own.at(-1)?.leadAfter];
  if (ownSeat !== null && first < 0 && last < 0)
    return [words.noFaults({ proven }), words.lostFromStart({ proven })];
  if (ownSeat !== null && resigned === ownSeat && last >= 0)
    return [words.noFaults({ proven }), words.resignedEarly({ proven })];
  return [
    proven && isOver ? words.flawless : words.noFaults({ proven }),
    words.nothingGiven({ proven, you: ownSeat !== null }),
  ];
}

export function aboutGame(subject: Subject, report: ReviewReport | undefined): Child[] {
  const [{ moves, ownSeat }, unit] = [subject, unitOf(subject)];
  const words = later.review;
  if (moves === 0) return [words.noMoves];
  if (report?.moves.length !== moves) return [words.looking];
  if (subject.players.length > 2) return aboutTable(subject, report);
  const index = keyMove(subject, report) ?? -1;
  const key = report.moves[index];
  const allProven = report.moves.every((verdict) => verdict.proven);
  if (!key) {
    const [title, sentence] = aboutNoFault(subject, report, allProven);
    return [heading(h("b", {}, title), estimateMark(allProven)), sentence];
  }
  const title = ownSeat === null && report.turningPoint?.decisive ? words.turningPoint : words.costliest;
  return [
    heading(h("b", {}, title), h("span", {}, moveName(subject, index, key)), estimateMark(key.proven)),
    ...lines([
      swing(subject, key),
      words.totals[unit]({ scores: scoreList(subject, report.givenAway), proven: allProven }),
    ]),
  ];
}

/** Only what is unfinished or estimated needs saying. */
export function progress({ moves }: Subject, report: ReviewReport | undefined): string {
  const proven = report?.moves.filter((verdict) => verdict.proven).length ?? 0;
  return proven === moves ? "" : report?.done ? later.review.estimates : later.review.working;
}
