import { diagram } from "../board/picture";
import { boardOf, library } from "../engine/play";
import type { GameSummary } from "../engine/types";
import { gameAddress, startGame } from "../game/addresses";
import { gameDetails, gameTitle } from "../game/names";
import { soundButton } from "../game/sound";
import { onChange } from "../storage/events";
import { hasGames } from "../storage/games";
import { choices } from "../storage/preferences";
import { recallUnfinished } from "../storage/sync";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { labelledButton } from "../ui/icons";
import { notices } from "../ui/notices";
import { go, type Screen } from "../ui/router";
import { lessonOffer } from "./offer";
import { todayCard } from "./today";

const COVER = "jintori standard ..#.RRR/...RRRR/.#.R#RR/.BBRR../BB#B.#./BBBB.../BBB.#.. B 1";

function describe({ setup, scores }: GameSummary): string {
  return [...("jintori" in setup ? [] : [gameTitle(setup)]), ...gameDetails(setup), scores.join("–")].join(
    " · ",
  );
}

export const home: Screen = (signal) => {
  let latest: GameSummary | undefined;
  const resume = button(t.home.continue, () => latest && go(gameAddress(latest.id)), "primary large");
  const play = button(t.home.play, () => startGame({ jintori: choices.againstCpu }), "large");
  const [resumed, played] = [h("span"), h("span")];
  const continuing = h("div", { class: "way-in" }, resume, h("p", { class: "caption" }, resumed));
  const change = button(t.home.change, () => go("/new/cpu"), "link");
  const myGames = button(t.games.title, () => go("/games"), "quiet");
  const who = button("", () => go("/players"), "quiet");
  const offer = lessonOffer();
  const update = async (): Promise<void> => {
    latest = library.gameToContinue();
    continuing.hidden = !latest;
    play.classList.toggle("primary", !latest);
    resumed.textContent = latest ? describe(latest) : "";
    played.textContent = gameDetails({ jintori: choices.againstCpu }).join(" · ");
    who.hidden = library.players().length < 2;
    who.textContent = t.players.playing(choices.name || t.players.unnamed);
    if (offer && latest) offer.hidden = true;
    myGames.hidden = !latest && !(await hasGames());
  };
  myGames.hidden = true;
  onChange(update, signal);
  update();
  if (!latest) recallUnfinished();

  const name = h("h1", { tabindex: -1 }, t.title, " ", h("span", { "aria-hidden": "true" }, t.home.seal));
  return h(
    "main",
    { class: "home" },
    h(
      "header",
      { class: "cover" },
      diagram({ view: boardOf(COVER) }),
      h("div", {}, name, h("p", {}, t.home.tagline), who),
    ),
    h(
      "div",
      { class: "ways" },
      notices(signal).element,
      continuing,
      h("div", { class: "way-in" }, play, h("p", { class: "caption" }, played, change)),
      offer,
      todayCard(signal),
      h(
        "div",
        { class: "tiles" },
        labelledButton("book", t.lessons.name, () => go("/lessons"), "tile"),
        labelledButton("piece", t.puzzles.name, () => go("/puzzles"), "tile"),
        labelledButton("people", t.home.twoPlayers, () => go("/new/two"), "tile"),
        labelledButton("bonds", t.territories.name, () => go("/territories"), "tile"),
      ),
      h(
        "footer",
        {},
        myGames,
        button(t.help.title, () => go("/help"), "quiet"),
        button(t.settings.title, () => go("/settings"), "quiet"),
        soundButton(),
      ),
    ),
  );
};
