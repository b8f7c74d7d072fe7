// The engine's next step, in words and a picture.

import { diagram } from "../board/picture";
import { dailySetup } from "../engine/deferred";
import { match, variant } from "../engine/match";
import { boardOf, today } from "../engine/play";
import type { GameSummary, NextStep, Position } from "../engine/types";
import { gameTitle } from "../labels/games";
import { seatName } from "../labels/seats";
import { animalCrest } from "../players/crest";
import { archive } from "../storage/archive";
import { later, sentences, t, useLater } from "../text";
import type { MenuItem } from "../ui/menu";
import { go } from "../ui/router";
import { gameAddress, startChosen, startRatedMatch, waypointAddress } from "./addresses";
import { chooseOpponent } from "./fields";
import { describeWaypoint } from "./waypoints";

export interface Step extends MenuItem {
  title: string;
  line: string;
  picture(): Element;
}

const board = (start: Position) => (): Element => diagram({ view: boardOf(start) });

function resumeLabel(game: GameSummary): string {
  if (game.category !== "link") return later.steps.match;
  return game.players.length === 2
    ? later.steps.friend({ who: seatName(game, game.ownSeat === 0 ? 1 : 0) })
    : t.home.yourMove;
}

/** With `replace`, Back skips the screen that offers it. */
export async function describeStep(step: NextStep, replace: boolean): Promise<Step> {
  await useLater();
  const words = later.steps;
  const to = (address: string) => (): unknown => go(address, replace);
  return match<NextStep, Step>(step, {
    resume: (game) => ({
      title: gameTitle(game.setup),
      line: "",
      label: resumeLabel(game),
      picture: board(game.record),
      act: to(gameAddress(game.id)),
    }),
    firstGame: () => ({
      title: t.title,
      line: sentences(t.home.tagline),
      label: t.home.play,
      picture: () => animalCrest("easy", "red"),
      act: () => startChosen("againstCpu", replace),
    }),
    journey(point) {
      const { title, about, start } = describeWaypoint(point);
      const isFirst = point.kind === "lesson" && archive().practice().lessons.length === 0;
      return {
        title: isFirst ? t.journey.name : title,
        line: isFirst ? words.journey.pitch : about,
        label: isFirst ? words.journey.begin : words.journey.goOn,
        picture: isFirst ? () => animalCrest(0, "red", "pleased") : board(start),
        act: to(waypointAddress(point)),
      };
    },
    dailyBoard: () => ({
      ...words.board,
      title: t.daily.board,
      picture: board(
        variant(dailySetup({ date: today(), level: "easy", size: 9, rules: "standard" }).board, "fixed") ??
          "",
      ),
      act: to(`/daily/${today()}/board`),
    }),
    dailyChallenge: () => ({
      ...words.challenge,
      title: t.daily.challenge,
      picture: () => animalCrest("perfect", "red"),
      act: to(`/daily/${today()}/challenge`),
    }),
    mistake: (id) => ({
      ...words.mistake,
      title: later.mistakes.title,
      picture: () => animalCrest("perfect", "red", "thinking"),
      act: to(`/mistake/${id}`),
    }),
    strongerLevel: (level) => ({
      title: words.level.title({ level: t.cpus[level] }),
      line: words.level.line,
      label: words.level.label({ level: t.cpus[level] }),
      picture: () => animalCrest(level, "red"),
      act() {
        chooseOpponent(level);
        startChosen("againstCpu", replace);
      },
    }),
    ratedMatch: () => ({
      ...words.rated,
      title: t.ratedMatch,
      picture: () => animalCrest("rated", "red"),
      act: () => startRatedMatch(replace),
    }),
    endlessRun: () => ({
      ...words.run,
      title: later.run.title,
      line: later.run.pitch,
      picture: () => animalCrest("master", "red"),
      act: to("/run"),
    }),
  });
}
