// What the game screen adds to a daily game: the score to beat, and a result to share.

import { linkTo } from "../engine/deferred";
import { dateOf } from "../engine/setup";
import type { DayResult, LinkView, SessionView } from "../engine/types";
import type { Plugin, PluginHost } from "../game/plugin";
import { isVictory, type Result } from "../game/result";
import { parOf } from "../labels/details";
import { startSequel } from "../launch/sequels";
import { theirLinkItems } from "../sharing/share";
import { announceChange } from "../storage/events";
import { isStoreError } from "../storage/store";
import { later, sentences, t } from "../text";
import { h, setText } from "../ui/dom";
import { go } from "../ui/router";
import { gradesOf } from "./grades";
import { outlook } from "./outlook";
import { nameOf, resultsOf, scoreOf } from "./results";

export function dailyPlugin({ game, query, redraw }: PluginHost): Plugin {
  const { setup } = game.view;
  const [date, par, words] = [dateOf(setup), parOf(setup), later.daily];
  const goal = h("p", { class: "goal" });
  /** The day's results, and how the game stood when they were read. */
  let known: { own?: DayResult; rival?: DayResult; view?: SessionView } = {};
  const isPractice = (): boolean => !!known.own && known.own.id !== game.id;

  const showGoal = (): void => {
    const toBeat =
      known.rival && words.toBeat({ who: nameOf(known.rival.link), score: scoreOf(known.rival.link) });
    const text = [par && words.dare({ par }), isPractice() ? words.practice : toBeat]
      .filter(Boolean)
      .join("\n");
    setText(goal, text);
    goal.hidden = game.view.ending !== null;
  };
  const readResults = async (): Promise<void> => {
    const { view } = game;
    const results = await resultsOf(setup);
    if (game.signal.aborted) return;
    const friends = results.filter(({ link }) => !link.own);
    // The friend whose link led here, or else the one who did best.
    const rival = friends.find(({ id }) => id === query.get("from")) ?? friends[0];
    known = { own: results.find(({ link }) => link.own), rival, view };
    showGoal();
    redraw();
  };
  /** The game's own result can be shown even if the day's can't be read. */
  const showWithoutResults = (error: unknown): void => {
    if (!isStoreError(error)) throw error;
    known = { view: game.view };
    redraw();
  };
  const ownLink = (): LinkView => linkTo(game.handle.kept(), game.id ?? "", false, "");
  /** It is kept from one drawing of the result to the next. */
  let setAgainst: HTMLElement | undefined;
  game.watch(({ kind }) => {
    showGoal();
    if (kind === "opened" || game.view.ending) readResults().catch(showWithoutResults);
    // Grading takes a while, so it starts before anyone asks to share.
    if (kind !== "opened" && game.view.ending && !isPractice())
      gradesOf(game.view.record, game.signal).catch(() => undefined);

    // The player's groups get the result at once.
    if (kind !== "opened" && game.view.ending) announceChange();
  });

  const result = (usual: Result): Result | null => {
    const { own, rival, view } = known;
    if (view !== game.view) return null;
    if (!own) return usual;
    if (!isPractice()) setAgainst ??= outlook(setup, game.signal);
    const ended = ownLink();
    const againstPar = par !== undefined && ended.givenAway !== null;
    const friend =
      rival &&
      ({ icon: "people", label: words.compare, act: () => go(`/day/${date}/compare/${rival.id}`) } as const);
    return {
      ...usual,
      title: againstPar ? scoreOf(ended) : usual.title,
      // The scoreboard has the squares of a board that was played out.
      line: againstPar
        ? sentences([
            isVictory(game.view) && t.result.youWin,
            words.againstPar({ own: ended.scores[0] ?? 0, par }),
          ])
        : ended.ending?.kind === "resigned" && usual.line,
      detail: !isPractice() && setAgainst,
      notes: [
        isPractice() && words.practised({ score: scoreOf(own.link) }),
        ...usual.notes,
        !!rival && words.theirs({ who: nameOf(rival.link), score: scoreOf(rival.link) }),
      ],
      next: { label: t.game.share, act: () => go(`/day/${date}/share/${own.id}`) },
      stepReplaces: "review",
      reviewFirst: false,
      tools: [
        { icon: "again", label: words.practise, act: () => startSequel(game.handle, "again", true) },
        friend ?? { icon: "people", label: t.daily.results, act: () => go(`/day/${date}`) },
      ],
    };
  };
  const menuItems = () => theirLinkItems(known.rival?.link.code);
  return { caption: goal, result, menuItems, resignWarning: () => !isPractice() && words.resignCounts };
}
