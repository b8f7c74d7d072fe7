// What the game screen adds against the rated opponent: what is at stake, and what came of it.

import { ratingHistory, ratingStakes } from "../engine/deferred";
import { rivalOf } from "../engine/setup";
import type { RatingChange, RatingHistory, SessionView } from "../engine/types";
import type { Plugin, PluginHost } from "../game/plugin";
import type { Result } from "../game/result";
import { ratingText } from "../labels/details";
import { ratedGames } from "../storage/progress";
import { later, signed } from "../text";
import { button, h, setText } from "../ui/dom";
import { sheet } from "../ui/sheet";

/** The rating, what a win and a loss would do to it, and how the game stood when they were read. */
interface Known {
  history?: RatingHistory;
  stakes?: number[];
  view?: SessionView;
}

function stakesLine(own: string | undefined, rival: number, [win, loss]: number[] = []): string {
  const words = later.rated;
  const changes =
    win !== undefined && loss !== undefined && words.stakes({ win: signed(win), loss: signed(loss) });
  return [own && words.own({ rating: own }), words.rival({ rating: rival }), changes]
    .filter(Boolean)
    .join(" · ");
}

export function ratedPlugin({ game, redraw }: PluginHost): Plugin {
  const words = later.rated;
  const caption = h("p", { class: "note centred" });
  let known: Known = {};
  const ownChange = (): RatingChange | undefined =>
    known.history?.changes.find(({ id }) => !!game.id?.startsWith(id));
  const current = (): string | undefined =>
    known.history?.current ? ratingText(known.history.current) : undefined;

  const showCaption = (): void => {
    const { helpCost, ending, setup } = game.view;
    const own = ownChange();
    const settled = own && own.cause !== "left" ? words.forfeited : words.unrated;
    const [rival, isFirst] = [rivalOf(setup) ?? 0, !!known.history && !current()];
    const stakes = isFirst ? words.first({ rival }) : stakesLine(current(), rival, known.stakes);
    setText(caption, helpCost ? stakes : settled);
    caption.hidden = ending !== null;
  };
  const readRatings = async (): Promise<void> => {
    const { view } = game;
    // If the rating can't be read, the store's notice says so, and the result is shown without it.
    const games = await ratedGames().catch(() => undefined);
    if (game.signal.aborted) return;
    known = games
      ? { history: ratingHistory(games), stakes: [...ratingStakes(games, game.handle.kept())], view }
      : { ...known, view };
    showCaption();
    redraw();
  };
  game.watch(({ kind }) => {
    showCaption();
    if (kind !== "claim" || game.view.isOver) readRatings();
  });

  game.withHelp = (help) => {
    const cost = game.view.helpCost;
    if (!cost) return help();
    sheet(words.helpTitle, (close) => [
      h("p", {}, words.helpCosts[cost]),
      h(
        "div",
        { class: "buttons" },
        button(words.stayRated, close, "primary"),
        button(words.takeHelp, () => [close(), help()]),
      ),
    ]);
  };

  const result = (usual: Result): Result | null => {
    if (known.view !== game.view) return null;
    const [own, rating] = [ownChange(), current()];
    if (!known.history) return usual;
    if (!own || !rating) return { ...usual, notes: [words.unrated, ...usual.notes] };
    const isLatest = own === known.history.changes.at(-1);
    const isForfeited = own.cause === "helped" || own.cause === "deleted";
    const change = isLatest
      ? words.now({ rating, change: signed(own.change) })
      : words.since({ rating, change: signed(own.change) });
    return {
      ...usual,
      detail: h("div", { class: "line" }, h("b", {}, change)),
      notes: [isForfeited && words.forfeited, ...usual.notes],
    };
  };
  const resignWarning = (): string | false => {
    const loss = known.stakes?.[1];
    return (
      !!game.view.helpCost &&
      (loss === undefined ? words.resigning : words.resigningCosts({ change: signed(loss) }))
    );
  };
  return { caption, result, resignWarning };
}
