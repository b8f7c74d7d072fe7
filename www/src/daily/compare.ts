import { diagram } from "../board/picture";
import { lengthOf, stepper } from "../board/stepper";
import { boardOf } from "../engine/play";
import type { LinkView } from "../engine/types";
import { claimed } from "../labels/claims";
import { aidsUsed } from "../labels/details";
import { later, scoreText, sentences, t } from "../text";
import { button, h } from "../ui/dom";
import { narrowPage } from "../ui/page";
import { type Destination, go } from "../ui/router";
import { detailsOf, nameOf, resultsOn, scoreOf, titleOf } from "./results";

/** One of the two games. `show` draws it after some squares, and says what happened last. */
function side(result: LinkView): { element: HTMLElement; show(played: number): string } {
  const { record } = result;
  const players = result.players.map((player) => (player.cpu ? player : { ...player, name: nameOf(result) }));
  const picture = diagram({ view: boardOf(record) }, nameOf(result));
  const move = h("p", { class: "note" });
  const element = h(
    "section",
    {},
    h("h2", {}, nameOf(result)),
    h("p", {}, scoreOf(result)),
    picture,
    move,
    h("p", { class: "note" }, aidsUsed(result.aids)),
    button(t.game.review, () => go(`/review?link=${result.code}`), "link"),
  );
  const show = (played: number): string => {
    const view = boardOf(record, played);
    const last = view.recent.at(-1);
    picture.show({ view });
    picture.ariaLabel = later.daily.theirs({ who: nameOf(result), score: scoreText(view.scores) });
    move.textContent = last ? claimed({ players, ownSeat: null, board: view }, last) : later.links.start;
    return `${picture.ariaLabel} ${move.textContent}`;
  };
  return { element, show };
}

/** The player's game beside a friend's, stepped through together. */
export async function compareScreen(date: string, id: string, query: URLSearchParams): Promise<Destination> {
  const results = await resultsOn(date);
  const theirs = results.find((result) => result.id === id);
  const ours = results.find(({ link, contest }) => link.own && contest === theirs?.contest);
  // A friend's moves stay hidden until the player has finished the same game.
  if (!theirs || !ours) return `/day/${date}`;
  const [own, friend] = [ours.link, theirs.link];
  return () => {
    const sides = [own, friend].map(side);
    const status = h("p", { role: "status", class: "unseen" });
    const steps = stepper(Math.max(lengthOf(own.record), lengthOf(friend.record)), query, (played) => {
      status.textContent = sentences(sides.map(({ show }) => show(played)));
    });
    const ahead = theirs.place - ours.place;
    const verdict =
      ahead < 0 ? later.day.behind({ who: nameOf(friend) }) : later.day[ahead > 0 ? "ahead" : "level"];
    return narrowPage(
      titleOf(own),
      h(
        "p",
        { class: "centred" },
        h("b", {}, verdict),
        h("br"),
        h("span", { class: "note" }, detailsOf(own)),
      ),
      h("div", { class: "side-by-side" }, ...sides.map(({ element }) => element)),
      steps,
      status,
      button(later.day.all, () => go(`/day/${date}`)),
    );
  };
}
