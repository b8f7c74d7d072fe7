// What the player's latest games show: the idea that costs most, and the squares given away.

import { hasRules } from "../board/kind";
import { weaknessIn } from "../engine/deferred";
import { boardOf } from "../engine/play";
import type { Category, GameSummary, Lapses, Rules } from "../engine/types";
import { formatDate } from "../labels/dates";
import { findGame } from "../launch/addresses";
import { givenAway } from "../proofs/given-away";
import { lapsesOf } from "../proofs/lapses";
import { archive } from "../storage/archive";
import { isStoreError } from "../storage/store";
import { later, locale, sentences } from "../text";
import { fromZero, lineChart, type Point } from "../ui/chart";
import { button, type Child, h, setChildren } from "../ui/dom";
import { go } from "../ui/router";
import { troubleLoading } from "../ui/toast";

const CATEGORIES: Category[] = ["cpu", "journey", "daily", "link"];
const RECENT_GAMES = 20;

async function latestGames(): Promise<GameSummary[]> {
  const lists = await Promise.all(CATEGORIES.map((category) => archive().playedOut(category, RECENT_GAMES)));
  const own = lists.flat().filter(({ ownSeat, record }) => ownSeat !== null && record.startsWith("jintori"));
  return own.sort((a, b) => b.time - a.time).slice(0, RECENT_GAMES);
}

function weaknessWords(games: Lapses[], rules: Rules): Child[] {
  const [words, weakness] = [later.progress, weaknessIn(games)];
  if (!weakness) return [h("p", {}, games.length > 0 ? words.noWeakness : words.noWeaknessYet)];
  const { idea, squares, trend } = weakness;
  return [
    h("h3", {}, later.ideas[idea]),
    h(
      "p",
      {},
      sentences([words.costs({ squares, games: games.length }), trend ? words.trends[trend] : words.noTrend]),
    ),
    button(words.drill, () => go(`/drill?idea=${idea}&rules=${rules}`), "primary"),
  ];
}

/** Games that have yet to be proven join the chart one by one, and the weakness is named once all have. */
export async function showAccuracy(
  weakness: HTMLElement,
  chart: HTMLElement,
  signal: AbortSignal,
): Promise<void> {
  const words = later.progress;
  const [points, lapses]: [Point[], Lapses[]] = [[], []];
  const show = (note: string): void => {
    const mean = points.reduce((sum, { value }) => sum + value, 0) / points.length;
    const squares = mean.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
    const summary = sentences([
      points.length > 0 && words.onAverage({ squares, games: points.length }),
      note,
    ]);
    setChildren(
      chart,
      h("p", { class: "note" }, summary),
      ...(points.length > 0 ? lineChart(words.givenAway, points, fromZero(points)) : []),
    );
  };
  setChildren(weakness, h("p", {}, words.proving));
  try {
    const games = await latestGames();
    for (const { id, date, firstGame } of games) {
      show(words.proving);
      const game = await findGame(id);
      if (!game) continue;
      const value = await givenAway(game, signal);
      if (value !== undefined)
        points.unshift({ label: formatDate(date), value: firstGame ? value / 2 : value });
      lapses.push(await lapsesOf(game, signal));
    }
    show(games.length === 0 ? words.noGames : points.length < games.length ? words.tooLarge : "");
    // Puzzles come in these two rule sets.
    const diagonals = games.filter(({ record }) => hasRules(boardOf(record), "diagonal")).length;
    setChildren(weakness, ...weaknessWords(lapses, 2 * diagonals > games.length ? "diagonal" : "standard"));
  } catch (error) {
    if (signal.aborted) return;
    console.warn(error);
    const cause = isStoreError(error) ? troubleLoading(error) : later.learn.failed;
    show(cause);
    setChildren(weakness, h("p", {}, cause));
  }
}
