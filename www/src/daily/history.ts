// The calendar, and how the player has done over time.

import { dayResults } from "../engine/deferred";
import type { LinkView } from "../engine/types";
import { DAY_MS, isoDate } from "../labels/dates";
import { LEVELS } from "../launch/fields";
import { animalCrest } from "../players/crest";
import { archive } from "../storage/archive";
import { countText, later, scoreText, t } from "../text";
import { figures } from "../ui/chart";
import { type Child, h } from "../ui/dom";
import { following } from "../ui/follow";
import { columns, page } from "../ui/page";
import type { Screen } from "../ui/router";
import { safariNote } from "../ui/safari";
import { table } from "../ui/table";
import { troubleLoading } from "../ui/toast";
import { calendar } from "./calendar";
import { chart } from "./chart";

function byLevel(results: LinkView[]): HTMLElement {
  const rows = LEVELS.map((level): Child[][] => {
    const played = results.filter(({ players }) => players[1]?.cpu === level);
    const wins = played.flatMap(({ ending, scores: [blue = 0, red = 0] }) =>
      ending?.kind === "counted" && blue > red ? [[blue, red]] : [],
    );
    const [widest] = wins.sort(([a = 0, b = 0], [c = 0, d = 0]) => c - d - (a - b));
    const best = widest ? scoreText(widest) : "–";
    return [
      [h("span", { class: "with-crest" }, animalCrest(level, "red"), t.cpus[level])],
      [countText(played.length)],
      [countText(wins.length)],
      [best],
    ];
  });
  return table(later.calendar.byLevel, [later.setup.level, ...later.calendar.columns], rows);
}

/** The player's own results, read a month at a time, so that years of them never hold up the page. */
async function ownResults(dates: string[], signal: AbortSignal): Promise<LinkView[]> {
  const results: LinkView[] = [];
  for (const month of new Set(dates.map((date) => date.slice(0, 7)))) {
    const games = await archive().month(`${month}-01`);
    if (signal.aborted) break;
    results.push(...dayResults(games, "").map(({ link }) => link));
  }
  return results;
}

export function historyScreen(query: URLSearchParams): Promise<Screen> {
  // The latest game stands for the results, which take too long to read at every change.
  const read = () =>
    Promise.all([
      archive().datesPlayed(),
      archive().streak(),
      archive().list({ over: true, category: "daily", result: null }, 1),
    ]);
  return following(read, ([dates, { current, best, days }], signal) => {
    const words = later.calendar;
    const marks = new Map<string, "kept" | "late">(dates.map((date) => [date, "late"]));
    for (const day of days) marks.set(isoDate(day * DAY_MS), "kept");
    const pending = h("p", { class: "note" }, words.counting);
    ownResults(dates, signal).then(
      (results) =>
        pending.replaceWith(
          h("h2", {}, words.givenAway),
          ...chart(results),
          h("h2", {}, words.byLevel),
          byLevel(results),
        ),
      (error: unknown) => pending.replaceChildren(troubleLoading(error)),
    );
    return page(
      words.title,
      columns(
        [
          figures([words.streak, current], [words.best, best], [words.days, marks.size]),
          ...calendar(query.get("month"), marks),
        ],
        [pending, safariNote()],
      ),
    );
  });
}
