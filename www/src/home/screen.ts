// Home: the next step, Play, and today's games. Nothing on it moves when the library's answers come.

import { withDeferred } from "../engine/load-deferred";
import { matchSize } from "../engine/play";
import { boardDetails } from "../labels/games";
import { personName } from "../labels/seats";
import { formatKey, startChosen, startRatedMatch } from "../launch/addresses";
import { animalCrest } from "../players/crest";
import { onChange } from "../storage/events";
import { library, overview } from "../storage/library";
import { isOpen, onceOpen, opened } from "../storage/opening";
import { choices } from "../storage/preferences";
import { archiveIfUsed, isStoreError } from "../storage/store";
import { t } from "../text";
import { button, h, setChildren } from "../ui/dom";
import { wordmark } from "../ui/frame";
import { iconButton, labelledButton } from "../ui/icons";
import { notices, offers } from "../ui/notices";
import { go, goAfter, type Screen } from "../ui/router";
import { Hero } from "./hero";
import { todayCard } from "./today";

/** Whom Play meets and on which board, with the way to change that. */
function opponent(): Element[] {
  const [corners, met] = [choices.againstCpu, choices.rated ? ("rated" as const) : choices.level];
  const asMatch = choices.asMatch[formatKey("againstCpu")];
  const size = asMatch ? matchSize(corners.rules, corners.size) : corners.size;
  const format = asMatch ? [t.match] : choices.todaysRocks ? [t.daily.today] : [];
  const details = [...format, ...boardDetails({ corners: { ...corners, size } })].join(" · ");
  return [
    h("span", {}, animalCrest(met, "red")),
    h(
      "p",
      {},
      h("b", {}, met === "rated" ? t.rival : t.cpus[met]),
      " ",
      h("span", { class: "note" }, details),
    ),
  ];
}

export const home: Screen = (signal) => {
  const hero = new Hero(signal);
  const play = button(t.home.play, () => goAfter(opened, () => startChosen("againstCpu")), "large");
  const met = h("div");
  const who = button("", () => go("/players"), "quiet player");
  const showIdea = (): void => {
    hero.showIdea();
    play.classList.add("primary");
  };

  const showStep = async (): Promise<void> => {
    const [pressing, latest] = [library.gameToResume(), library.gameToContinue()];
    if (pressing) hero.showGame(pressing, latest);
    else if (library.hasHistory()) hero.showMeanwhile(latest);
    else showIdea();
    if (pressing) return play.classList.remove("primary");
    const archive = await archiveIfUsed();
    if (!latest) await archive?.recall();
    const step = await archive?.nextStep();
    if (!step || step === "firstGame") {
      const waiting = library.gameToContinue();
      play.classList.toggle("primary", !waiting);
      return waiting ? hero.showGame(waiting, waiting) : hero.showIdea();
    }
    const { describeStep } = await withDeferred(import("../launch/step"));
    const described = await describeStep(step, false);
    if (library.gameToResume()) return;
    hero.showStep(described, library.gameToContinue());
    play.classList.remove("primary");
  };
  const update = (): void => {
    setChildren(met, ...opponent());
    who.hidden = library.players().length < 2;
    who.textContent = t.players.playing({ name: personName(choices.name) || t.players.unnamed });
    showStep().catch((error: unknown) => {
      if (!isStoreError(error)) console.warn(error);
      const latest = library.gameToContinue();
      if (latest) hero.showGame(latest, latest);
      else showIdea();
    });
  };
  if (!isOpen) {
    setChildren(met, ...opponent());
    who.hidden = true;
    showIdea();
  }
  onceOpen(() => {
    onChange(update, signal);
    update();
  }, signal);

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
    hero.element,
    h(
      "div",
      { class: "ways" },
      notices(signal).element,
      offers,
      h(
        "div",
        { class: "new-game" },
        play,
        h(
          "div",
          { class: "opponent" },
          met,
          button(t.home.change, () => go("/new/cpu"), "link"),
        ),
      ),
      todayCard(signal),
      h(
        "div",
        { class: "other-games" },
        overview.hasHistory() && labelledButton("graph", t.ratedMatch, () => startRatedMatch()),
        labelledButton("people", t.home.twoPlayers, () => go("/new/two")),
        labelledButton("bonds", t.territories.name, () => go("/territories")),
      ),
    ),
  );
};
