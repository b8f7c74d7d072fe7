import { diagram } from "../board/picture";
import { boardOf, device } from "../engine/device";
import type { SavedGame } from "../engine/types";
import { gameDetails, gameTitle } from "../game/names";
import { gameScreen, startGame } from "../game/screen";
import { lessonOffer } from "../learn/offer";
import { soundButton } from "../sound";
import { t } from "../text";
import { button, type Child, h } from "../ui/dom";
import { labelledButton } from "../ui/icons";
import { open, type Screen } from "../ui/navigation";
import { notices } from "../ui/notices";
import { sheet } from "../ui/sheet";
import { openHelp, openLessons, openPuzzles, openTerritories } from "./lazy";
import { openSettings } from "./settings";
import { openSetup } from "./setup";
import { todayCard } from "./today";

const COVER = "jintori standard ..#.RRR/...RRRR/.#.R#RR/.BBRR../BB#B.#./BBBB.../BBB.#.. B 1";

function summary({ setup, scores }: SavedGame): string {
  return [...("jintori" in setup ? [] : [gameTitle(setup)]), ...gameDetails(setup), scores.join("–")].join(
    " · ",
  );
}

function openSavedGames(games: SavedGame[]): void {
  const row = (game: SavedGame): HTMLElement => button(summary(game), () => open(gameScreen(game.setup)));
  sheet(t.home.savedGames, () => [h("div", { class: "menu" }, ...games.map(row))]);
}

function continuing([latest, ...older]: SavedGame[]): Child {
  if (!latest) return null;
  const resume = button(t.home.continue, () => open(gameScreen(latest.setup)), "primary large");
  const others =
    older.length > 0 &&
    button(t.home.otherGames(older.length), () => openSavedGames([latest, ...older]), "link");
  return h(
    "div",
    { class: "way-in" },
    resume,
    h("p", { class: "caption" }, h("span", {}, summary(latest)), others),
  );
}

function playing(foremost: boolean): HTMLElement {
  const play = button(
    t.home.play,
    () => startGame(device.rememberedGame(true)),
    foremost ? "primary large" : "large",
  );
  const details = h("span", {}, gameDetails(device.rememberedGame(true)).join(" · "));
  const change = button(t.home.change, () => openSetup(true), "link");
  return h("div", { class: "way-in" }, play, h("p", { class: "caption" }, details, change));
}

export const home: Screen = (signal) => {
  const saved = device.savedGames();
  const name = h("h1", { tabindex: -1 }, t.title, " ", h("span", { "aria-hidden": "true" }, t.home.seal));
  return h(
    "main",
    { class: "home" },
    h(
      "header",
      { class: "cover" },
      diagram({ view: boardOf(COVER) }),
      h("div", {}, name, h("p", {}, t.home.tagline)),
    ),
    h(
      "div",
      { class: "ways" },
      notices(signal).element,
      continuing(saved),
      playing(saved.length === 0),
      saved.length === 0 && lessonOffer(),
      todayCard(signal),
      h(
        "div",
        { class: "tiles" },
        labelledButton("book", t.lessons.name, openLessons, "tile"),
        labelledButton("piece", t.puzzles.name, openPuzzles, "tile"),
        labelledButton("people", t.home.twoPlayers, () => openSetup(false), "tile"),
        labelledButton("bonds", t.territories.name, openTerritories, "tile"),
      ),
      h(
        "footer",
        {},
        button(t.help.title, () => openHelp(), "quiet"),
        button(t.settings.title, openSettings, "quiet"),
        soundButton(),
      ),
    ),
  );
};
