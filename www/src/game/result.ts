import type { Aids, Ending, Sequel, SessionView } from "../engine/types";
import { t } from "../text";
import { button, type Child, h } from "../ui/dom";
import { startSequel } from "./addresses";
import { verdict } from "./commentary";
import { loneSeat, seatLabel, seatName } from "./names";

function standings({ players, board: { scores } }: SessionView): HTMLElement {
  const ranked = scores.map((score, seat) => ({ score, seat })).sort((a, b) => b.score - a.score);
  const places = ranked.map(({ score, seat }) => {
    const place = 1 + scores.filter((other) => other > score).length;
    return h("li", { value: place }, t.result.standing(place, seatName(players, seat), score));
  });
  return h("ol", { class: "standings" }, ...places);
}

function counts(view: SessionView, { resigned }: Ending): Child {
  const { players, board } = view;
  if (resigned !== null) return h("p", {}, t.result.resigned(seatName(players, resigned)));
  if (players.length > 2) return standings(view);
  const pairs = board.scores.map((score, seat): [string, number] => [seatLabel(players, seat), score]);
  return players.length === 2 && h("p", {}, t.result.counts(pairs));
}

export function aidsUsed(aids: Aids): string | false {
  const used = (["hint", "overlay", "undo"] as const).filter((aid) => aids[aid]);
  return used.length > 0 && t.result.used(used.map((aid) => t.result.aids[aid]));
}

function footnote({ setup, players, tally, aids }: SessionView): Child {
  const wins = tally.map((count, seat): [string, number] => [seatName(players, seat), count]);
  const amongPeople = !("byLink" in setup) && players.filter((player) => !player.cpu).length > 1;
  const words = t.sentences([amongPeople && t.result.tally(wins), aidsUsed(aids)]);
  return words && h("p", { class: "note" }, words);
}

export function outcome(view: SessionView, ending: Ending): HTMLElement {
  return h(
    "div",
    { class: "outcome" },
    h("h2", {}, verdict(view, ending)),
    counts(view, ending),
    footnote(view),
  );
}

/** The result of a finished game, and the ways on from it. */
export function resultPanel(view: SessionView, ending: Ending): Child[] {
  const again = (label: string, sequel: Sequel, kind?: string): HTMLElement =>
    button(label, () => startSequel(sequel, true), kind);
  const [nextFirst, swapped] = ending.swapped ?? [];
  const starter =
    nextFirst === loneSeat(view.players)
      ? t.result.youStart
      : t.result.starts(seatName(view.players, nextFirst ?? 0));
  return [
    outcome(view, ending),
    h(
      "div",
      { class: "buttons" },
      again(t.result.playAgain, "again", "primary"),
      swapped && again(starter, "nextStarts"),
    ),
  ];
}
