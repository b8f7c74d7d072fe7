// Learn: Journey, the puzzles, the rules, and the boards to think on.

import { diagram } from "../board/picture";
import { boardOf } from "../engine/play";
import { ratingText } from "../labels/details";
import { describeWaypoint } from "../launch/waypoints";
import { animalCrest } from "../players/crest";
import { archive } from "../storage/archive";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { following } from "../ui/follow";
import { columns } from "../ui/page";
import { go, type Screen } from "../ui/router";
import { placePage, spotlight, way, wayList } from "../ui/ways";

export function learnScreen(): Promise<Screen> {
  const read = () =>
    Promise.all([archive().journey(), archive().mistakes(), archive().puzzleRating(), archive().bestRun()]);
  return following(read, ([{ next, done, stars }, { due }, rating, best]) => {
    const words = later.ways;
    const onward = next && done.length > 0 ? describeWaypoint(next) : undefined;
    const earned = stars.reduce((sum, count) => sum + count, 0);
    const journey = spotlight(
      onward ? diagram({ view: boardOf(onward.start) }) : animalCrest(0, "red", "pleased"),
      onward
        ? [
            h("h2", {}, onward.title),
            h(
              "p",
              {},
              [onward.about, earned > 0 && later.journey.earned({ stars: earned })]
                .filter(Boolean)
                .join(" · "),
            ),
          ]
        : [h("h2", {}, words.journey), h("p", {}, next ? later.steps.journey.pitch : later.journey.complete)],
      button(t.journey.name, () => go("/journey"), "primary large"),
    );
    const puzzles =
      due.length > 0
        ? later.mistakes.due({ mistakes: due.length })
        : rating
          ? later.puzzles.rating({ rating: ratingText(rating) })
          : words.puzzles;
    return placePage(
      t.places.learn,
      columns(
        [journey],
        [
          wayList(
            way("book", t.help.title, words.help, "/help"),
            way("piece", t.puzzles.name, puzzles, "/puzzles"),
            way(
              "flag",
              later.run.title,
              best > 0 ? later.run.best({ score: best }) : later.run.pitch,
              "/run",
            ),
          ),
          wayList(
            way("branch", t.analysis, words.analysis, "/analysis"),
            way("pencil", later.editor.title, words.editor, "/editor"),
          ),
          wayList(way("bonds", words.territoriesHelp, words.aboutTerritories, "/territories/help")),
        ],
      ),
    );
  });
}
