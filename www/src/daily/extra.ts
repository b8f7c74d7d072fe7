// What the game screen adds to a daily game: the score to beat, and a result to share.

import { library } from "../engine/play";
import type { DayResult, LinkView } from "../engine/types";
import { dateOf, startSequel } from "../game/addresses";
import { verdict } from "../game/commentary";
import type { Extra, Host } from "../game/extras";
import { aidsUsed } from "../game/result";
import { later, t } from "../text";
import { button, type Child, h } from "../ui/dom";
import { go } from "../ui/router";

export function dailyExtra({ game, query, redraw }: Host): Extra {
  const { setup } = game.view;
  const [date, words] = [dateOf(setup), later.daily];
  const goal = h("p", { class: "goal" });
  /** The first move need not wait for the results, or for the code that reads them. */
  let known:
    | {
        own?: DayResult;
        rival?: DayResult;
        ended: LinkView;
        score(link: LinkView): string;
        rivalName: string;
      }
    | undefined;
  const isPractice = (): boolean => !!known?.own && known.own.id !== game.id;

  const showGoal = (): void => {
    const toBeat = known?.rival && words.toBeat(known.rivalName, known.score(known.rival.link));
    const lines = [
      "challenge" in setup && words.dare(setup.challenge.par),
      isPractice() ? words.practice : toBeat,
    ];
    goal.textContent = lines.filter(Boolean).join("\n");
    goal.hidden = game.view.ending !== null;
  };
  const look = async (): Promise<void> => {
    const [{ resultsOf, nameOf, scoreOf }, { linkTo }] = await Promise.all([
      import("./results"),
      import("../engine/extras"),
    ]);
    const results = await resultsOf(setup);
    if (game.signal.aborted) return;
    const friends = results.filter(({ link }) => !link.own);
    // The friend whose link led here, or else the one who did best.
    const rival = friends.find(({ id }) => id === query.get("from")) ?? friends[0];
    const [own, ended] = [
      results.find(({ link }) => link.own),
      linkTo(library.openRow(), game.id ?? "", false, ""),
    ];
    known = { own, rival, ended, score: scoreOf, rivalName: rival ? nameOf(rival.link) : "" };
    if (game.view.ending) shownEnding = game.view;
    showGoal();
    redraw();
  };
  let shownEnding: unknown;
  game.watch(({ kind }) => {
    showGoal();
    if (kind === "opened" || game.view.ending) look().catch(console.warn);
  });

  const result = (): Child[] => {
    const { view } = game;
    if (!known || !view.ending || shownEnding !== view) return [];
    const { own, rival, ended, score, rivalName } = known;
    const par = "challenge" in setup && words.againstPar(ended.scores.join("–"), setup.challenge.par);
    const [title, line] =
      ended.givenAway === null ? [verdict(view, view.ending), score(ended)] : [score(ended), par];
    const notes = t.sentences([
      isPractice() && !!own && words.practised(score(own.link)),
      aidsUsed(view.aids),
      !!rival && words.theirs(rivalName, score(rival.link)),
    ]);
    return [
      h(
        "div",
        { class: "outcome" },
        h("h2", {}, title),
        h("p", {}, line),
        notes && h("p", { class: "note" }, notes),
      ),
      h(
        "div",
        { class: "buttons three" },
        own && button(t.game.share, () => go(`/day/${date}/share/${own.id}`), "primary"),
        rival
          ? button(words.compare, () => go(`/day/${date}/compare/${rival.id}`))
          : button(t.daily.results, () => go(`/day/${date}`)),
        button(words.practise, () => startSequel("again", true)),
      ),
    ];
  };
  return { caption: goal, result, resignWarning: () => !isPractice() && t.game.resignCounts };
}
