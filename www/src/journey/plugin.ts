// What the game screen adds to a stage: its goals, its host's words, and the stars that were earned.

import "./stage.css";

import { variant } from "../engine/match";
import type { SessionView } from "../engine/types";
import type { Plugin, PluginHost } from "../game/plugin";
import type { Result } from "../game/result";
import { aidsUsed, parOf } from "../labels/details";
import { chapterOf, seatName } from "../labels/seats";
import { findGame, gameAddress } from "../launch/addresses";
import { startSequel } from "../launch/sequels";
import { prove } from "../proofs/given-away";
import { inBackground } from "../storage/store";
import { later, t } from "../text";
import { h, setChildren } from "../ui/dom";
import { labelledButton } from "../ui/icons";
import { go } from "../ui/router";
import { starRow } from "../ui/stars";
import { wayOnFrom, winningLine } from "./onward";

const HOST_SEAT = 1;

interface Outcome {
  view: SessionView;
  stars: number;
  /** How many squares had been played once the worst slip had. */
  fault: number | undefined;
  hostsLine: string | undefined;
}

export function stagePlugin({ game, redraw }: PluginHost): Plugin {
  const [{ setup }, words] = [game.view, later.journey];
  const [number, par] = [variant(setup.kind, "stage")?.number ?? 1, parOf(setup) ?? 0];
  const host = words.chapters[chapterOf(number)];
  const [greeting, beaten] = host?.stages[(number - 1) % host.stages.length] ?? [];
  const onward = wayOnFrom({ kind: "stage", number });
  const quoted = (line = ""): string => words.quoted({ host: seatName(game.view, HOST_SEAT), words: line });
  const goals = h("ul", { class: "goals" });
  const retry = (): void => {
    if (game.id && !game.view.ending) game.act("resign");
    startSequel(game.handle, "again", true);
  };
  const restart = labelledButton("again", words.restart, retry);
  let outcome: Outcome | undefined;

  const showGoals = (): void => {
    const { aids, ending } = game.view;
    const goal = (text: string, index: number): HTMLElement =>
      h("li", {}, starRow(index + 1, index + 1), index === 2 && aidsUsed(aids) ? h("s", {}, text) : text);
    setChildren(goals, ...[words.goals.win, words.goals.par({ par }), words.goals.clean].map(goal));
    goals.hidden = restart.hidden = ending !== null;
  };
  const judge = async (): Promise<void> => {
    const { view, id = "" } = game;
    const played = await findGame(id);
    // Without the proof there can be no third star yet, but the result is still shown.
    const [report] = played ? await prove(played, game.signal).catch(() => []) : [];
    const worst = report?.worstMoves[0];
    const stars = (await findGame(id))?.summary.stars ?? 0;
    outcome = {
      view,
      stars,
      fault: typeof worst === "number" ? worst + 1 : undefined,
      hostsLine: stars > 0 ? beaten : await winningLine(host?.winning),
    };
    if (!game.signal.aborted) redraw();
  };
  game.watch(({ kind }) => {
    if (kind !== "claim" || game.view.ending) showGoals();
    if (game.view.ending) inBackground(judge());
  });

  const result = (usual: Result): Result | null => {
    if (outcome?.view !== game.view) return null;
    const { stars, fault, hostsLine } = outcome;
    const { aids, board, winners } = game.view;
    const isDrawn = winners.length !== 1;
    const tryAgain = { label: t.trouble.retry, act: retry };
    const forThird = fault ? words.withoutSlips : aidsUsed(aids) && words.withoutHelp;
    const shortfall = [
      false,
      words.belowPar({ squares: board.scores[0] ?? 0, par }),
      forThird,
      words.flawless,
    ] as const;
    const showFault = fault !== undefined && {
      label: words.wentWrong,
      act: () => go(`${gameAddress(game.id ?? "")}/review?move=${fault}`),
    };
    return {
      title: usual.title,
      mark: stars > 0 && starRow(stars),
      line: shortfall[stars] || usual.line,
      notes: [!isDrawn && quoted(hostsLine)],
      next: stars === 0 ? tryAgain : onward,
      stepReplaces: "review",
      review: showFault || usual.review,
      reviewFirst: false,
      tools: [
        stars > 0 ? { icon: "again", ...tryAgain } : { icon: "next", label: words.skip, act: onward.act },
        ...usual.tools,
      ],
    };
  };
  return {
    caption: goals,
    tools: [restart],
    result,
    greeting: quoted(greeting),
  };
}
