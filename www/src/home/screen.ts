import { library } from "../engine/play";
import type { Course } from "../engine/types";
import { startGame } from "../game/addresses";
import { animalCrest } from "../game/crest";
import { gameDetails } from "../game/names";
import { onChange } from "../storage/events";
import { countWins, hasGames } from "../storage/games";
import { choices, chosenLevel } from "../storage/preferences";
import { recallUnfinished } from "../storage/sync";
import { t } from "../text";
import { button, h, setChildren } from "../ui/dom";
import { wordmark } from "../ui/frame";
import { type IconName, iconButton, labelledButton } from "../ui/icons";
import { notices } from "../ui/notices";
import { go, type Screen } from "../ui/router";
import { hero } from "./hero";
import { todayCard } from "./today";

/** A way into another part of the game, with room for how far the player has come in it. */
function tile(
  icon: IconName,
  label: string,
  address: string,
): { element: HTMLElement; note(words: string | false): void } {
  const progress = h("small", { id: `progress-${icon}` });
  const way = labelledButton(icon, label, () => go(address), "tile");
  way.setAttribute("aria-describedby", progress.id);
  return { element: h("div", {}, way, progress), note: (words) => progress.replaceChildren(words || "") };
}

export const home: Screen = (signal) => {
  const play = button(t.home.play, () => startGame({ jintori: choices.againstCpu }), "large");
  const [portrait, level, details] = [h("span"), h("b"), h("span", { class: "note" })];
  const opponent = h(
    "div",
    { class: "opponent" },
    portrait,
    h("p", {}, level, " ", details),
    button(t.home.change, () => go("/new/cpu"), "link"),
  );
  const who = button("", () => go("/players"), "quiet player");
  const [learn, puzzles, games] = [
    tile("book", t.lessons.name, "/lessons"),
    tile("piece", t.puzzles.name, "/puzzles"),
    tile("stack", t.games.title, "/games"),
  ];
  const tiles = [
    learn,
    puzzles,
    tile("people", t.home.twoPlayers, "/new/two"),
    tile("bonds", t.territories.name, "/territories"),
    games,
  ];
  let [top, topShows] = [h("div"), ""] as [HTMLElement, string];

  const update = async (): Promise<void> => {
    const latest = library.gameToContinue();
    const shows = `${latest?.id} ${latest?.time}`;
    if (shows !== topShows) {
      const next = hero(latest, signal);
      top.replaceWith(next);
      [top, topShows] = [next, shows];
    }
    play.classList.toggle("primary", !latest);
    const [name = "", ...rest] = gameDetails({ jintori: choices.againstCpu });
    setChildren(portrait, animalCrest(chosenLevel(), "red"));
    [level.textContent, details.textContent] = [name, rest.join(" · ")];
    who.hidden = library.players().length < 2;
    who.textContent = t.players.playing(choices.name || t.players.unnamed);
    const solved = (course: Course): number => library.solved(course).length;
    const offer = (hasPlayed: boolean): void => {
      games.element.hidden = !hasPlayed;
      // A newcomer finds the puzzles under Learn.
      puzzles.element.hidden = !hasPlayed && solved("lessons") + solved("puzzles") === 0;
    };
    learn.note(
      solved("lessons") > 0 ? t.home.done(solved("lessons")) : choices.offerLessons && t.home.inAMinute,
    );
    puzzles.note(solved("puzzles") > 0 && t.home.solved(solved("puzzles")));
    offer(library.hasLocalGames());
    offer(await hasGames());
    const wins = await countWins();
    games.note(wins > 0 && t.home.wins(wins));
    if (!latest) recallUnfinished();
  };
  onChange(update, signal);
  update();
  return h(
    "main",
    { class: "home" },
    h(
      "header",
      {},
      wordmark(),
      who,
      iconButton("settings", t.settings.title, () => go("/settings")),
    ),
    top,
    h(
      "div",
      { class: "ways" },
      notices(signal).element,
      h("div", { class: "new-game" }, play, opponent),
      todayCard(signal),
      h("nav", { class: "tiles" }, ...tiles.map(({ element }) => element)),
    ),
  );
};
