// What a daily result is set against: the levels in the same game, the player's own week, and the next day's game.

import { outlookOf } from "../labels/details";
import "./outlook.css";
import type { StandIn } from "../../wasm/analysis";
import { variant } from "../engine/match";
import { today } from "../engine/play";
import { dateOf } from "../engine/setup";
import { analyse } from "../engine/thinker";
import type { DayGame, Setup } from "../engine/types";
import { weekdayNames, weekdayOf } from "../labels/calendar";
import { addDays, formatDate } from "../labels/dates";
import { dailyBoardOf } from "../launch/daily-address";
import { animalCrest } from "../players/crest";
import { archive } from "../storage/archive";
import { inBackground } from "../storage/store";
import { later, scoreText, signed, t } from "../text";
import { h, setText } from "../ui/dom";

import { crowdWords } from "./crowd";
import { COMMON } from "./find";

const LEVELS = ["easy", "normal", "hard"] as const;
const DAYS = 7;
const MINUTE_MS = 60_000;

/** By game. Against Master they take a while. */
const played = new Map<string, StandIn[]>();

/** Each level's squares are filled in as its game ends, so that nothing moves. */
function standIns(setup: Setup, signal: AbortSignal): HTMLElement {
  const figures = LEVELS.map(() => h("b", {}, "…"));
  const show = (all: StandIn[]): void =>
    all.forEach(({ scores }, index) => void figures[index]?.replaceChildren(String(scores[0])));
  const key = JSON.stringify(setup);
  const known = played.get(key);
  const items = LEVELS.map((level, index) =>
    h("li", {}, animalCrest(level, "blue"), t.cpus[level], " ", figures[index]),
  );
  const element = h(
    "div",
    { class: "stand-ins" },
    h("span", {}, later.daily.standIns),
    h("ul", { "aria-label": later.daily.standIns }, ...items),
  );
  if (known) show(known);
  else
    analyse("standIns", setup, signal, show).then(
      (all) => played.set(key, all),
      () => element.classList.add("failed"),
    );
  return element;
}

function dayMark(date: string, game: DayGame | undefined): HTMLElement {
  const score = game?.score;
  const lead = score ? score.squares[0] - score.squares[1] : 0;
  const short = score?.givenAway ?? null;
  const isGood = !!score && !score.resigned && (short === null ? lead > 0 : short === 0);
  const figure = short === null ? signed(lead, "exceptZero") : short === 0 ? "✓" : signed(-short);
  const words = !score
    ? later.daily.notPlayed
    : score.resigned
      ? later.daily.resigned
      : short === null
        ? later.daily.margin({ outlook: outlookOf(lead), score: scoreText(score.squares) })
        : later.daily.shortOfPar({ squares: short });
  const told = `${formatDate(date, { weekday: "long" })}: ${words}`;
  const face = !score ? weekdayNames(weekdayOf(date))[0] : score.resigned ? "×" : figure;
  return h(
    "li",
    { class: isGood ? "good" : score && "played", title: told },
    h("span", { "aria-hidden": "true" }, face),
    h("span", { class: "unseen" }, told),
  );
}

function recentDays(setup: Setup, last: string): HTMLElement {
  const dates = Array.from({ length: DAYS }, (_, index) => addDays(last, index + 1 - DAYS));
  const list = h(
    "ol",
    { "aria-label": later.daily.recent },
    ...dates.map((date) => dayMark(date, undefined)),
  );
  const isChallenge = !!variant(setup.kind, "challenge");
  const mark = async (date: string): Promise<HTMLElement> => {
    const own = (await archive().standings(date, [])).find((row) => row.own);
    return dayMark(
      date,
      own?.games.find((game) => game.isChallenge === isChallenge),
    );
  };
  inBackground(Promise.all(dates.map(mark)).then((marks) => list.replaceChildren(...marks)));
  return list;
}

function countdown(date: string, signal: AbortSignal): HTMLElement {
  const element = h("span");
  const show = (): void => {
    const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE_MS);
    setText(
      element,
      date === today() ? later.daily.nextIn({ hours: Math.floor(minutes / 60), minutes: minutes % 60 }) : "",
    );
  };
  const timer = setInterval(show, MINUTE_MS / 4);
  signal.addEventListener("abort", () => clearInterval(timer));
  show();
  return element;
}

/** The server counts the challenge and the common board. */
function crowd(setup: Setup, date: string): HTMLElement {
  const [line, board] = [h("p", { class: "crowd" }), dailyBoardOf(setup)];
  if (!board || (board.size === COMMON.size && board.rules === COMMON.rules))
    crowdWords(date, setup.players[1]?.cpu ?? "perfect").then((words) => setText(line, words), console.warn);
  return line;
}

export function outlook(setup: Setup, signal: AbortSignal): HTMLElement {
  const date = dateOf(setup) ?? today();
  return h(
    "div",
    { class: "day-outlook" },
    crowd(setup, date),
    standIns(setup, signal),
    h("div", { class: "recent-days" }, recentDays(setup, date), countdown(date, signal)),
  );
}
