import type { RatingChange, RatingHistory } from "../engine/types";
import { ratingText } from "../labels/details";
import { startRatedMatch } from "../launch/addresses";
import { animalCrest } from "../players/crest";
import { later, sentences } from "../text";
import { lineChart } from "../ui/chart";
import { button, h } from "../ui/dom";
import { spotlight } from "../ui/ways";
import { dayOf } from "./changes";

/** A longer history of the rating is thinned to about this many points. */
const MOST_POINTS = 120;

export function ratingCard({ changes, current }: RatingHistory, withButton: boolean): HTMLElement {
  const words = later.progress;
  const left = changes.filter(({ cause }) => cause === "left").length;
  const about = current
    ? sentences([
        words.ratedGames({ games: changes.length }),
        current.provisional ? words.provisional : words.margin({ points: current.deviation }),
        left > 0 && words.left({ games: left }),
      ])
    : words.noRating;
  return spotlight(
    animalCrest("rated", "red"),
    [h("h2", {}, words.rating, " ", current && h("b", {}, ratingText(current))), h("p", {}, about)],
    withButton && button(later.steps.rated.label, () => startRatedMatch(), "primary large"),
  );
}

export function ratingChart(history: RatingChange[]): Element[] {
  const every = Math.ceil(history.length / MOST_POINTS);
  const points = history
    .filter((_, index) => (history.length - 1 - index) % every === 0)
    .map(({ time, rating }) => ({
      label: dayOf(time),
      value: rating,
    }));
  const hundreds = points.map(({ value }) => value / 100);
  const [low, high] = [Math.floor(Math.min(...hundreds)), Math.floor(Math.max(...hundreds)) + 1];
  return points.length > 1 ? lineChart(later.progress.rating, points, [100 * low, 100 * high]) : [];
}
