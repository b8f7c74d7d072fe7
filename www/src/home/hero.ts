// The cloth at the top of Home, with the one thing to do next. It keeps its size whatever it shows.

import { demoBoard } from "../board/demo";
import { diagram } from "../board/picture";
import { boardOf, today } from "../engine/play";
import type { GameSummary } from "../engine/types";
import { gameTitle } from "../labels/games";
import { seatName } from "../labels/seats";
import { gameAddress } from "../launch/addresses";
import type { Step } from "../launch/step";
import { crest } from "../players/crest";
import { space, t } from "../text";
import { button, type Child, h, setChildren } from "../ui/dom";
import { go } from "../ui/router";

/** Beside another step, Continue says which game it opens. */
function toLatest(game: GameSummary): HTMLElement {
  const title = gameTitle(game.setup);
  const element = button([t.home.continue, h("small", { "aria-hidden": "true" }, title)], () =>
    go(gameAddress(game.id)),
  );
  return Object.assign(element, { title });
}

export class Hero {
  readonly element = h("section", { class: "hero cloth" });
  /** Tells what is shown from anything else, so that it is drawn only once. */
  private shown = "";

  constructor(private readonly signal: AbortSignal) {}

  /** The idea of the game, for a newcomer. */
  showIdea(): void {
    this.show("idea", false, () => [
      h("div", { class: "picture" }, demoBoard(this.signal)),
      h("p", {}, ...t.home.tagline.map((phrase) => h("span", { class: "phrase" }, phrase, space))),
      button(t.help.title, () => go("/help"), "link"),
    ]);
  }

  /** `latest` is the unfinished game that was played last. */
  showGame(game: GameSummary, latest: GameSummary | undefined): void {
    const { players, scores, record, setup, category } = game;
    const isLatest = game.id === latest?.id;
    const label = isLatest ? t.home.continue : category === "link" ? t.home.yourMove : t.home.finishMatch;
    const seat = (score: number, seat: number): Child => {
      const player = players[seat];
      return (
        player &&
        h("li", {}, crest(player), h("bdi", {}, seatName(game, seat)), " ", h("b", {}, String(score)))
      );
    };
    this.show(`${game.id} ${game.time} ${latest?.id}`, true, () => [
      h(
        "div",
        { class: "picture" },
        diagram({ view: boardOf(record), colours: players.map(({ colour }) => colour) }),
      ),
      h(
        "div",
        {},
        h(
          "h2",
          {},
          isLatest && category === "link" && game.awaitsPerson ? t.home.yourMove : gameTitle(setup),
        ),
        h("ul", {}, ...scores.map(seat)),
      ),
      h(
        "div",
        { class: "buttons" },
        button(label, () => go(gameAddress(game.id)), "primary"),
        latest && !isLatest && toLatest(latest),
      ),
    ]);
  }

  showStep({ title, line, label, picture, act }: Step, latest: GameSummary | undefined): void {
    this.show(`${title} ${latest?.id} ${today()}`, true, () => [
      h("div", { class: "picture" }, picture()),
      h("div", {}, h("h2", {}, title), h("p", {}, line)),
      h("div", { class: "buttons" }, button(label, act, "primary"), latest && toLatest(latest)),
    ]);
  }

  /** Until the next step is known, or if it can't be. */
  showMeanwhile(latest: GameSummary | undefined): void {
    if (this.shown) return;
    this.element.classList.add("next-up");
    setChildren(
      this.element,
      h("div", { class: "picture meanwhile" }, h("span", { class: "seal", "aria-hidden": "true" })),
      h("div", { class: "buttons" }, h("span"), latest && toLatest(latest)),
    );
  }

  private show(shown: string, isStep: boolean, content: () => Child[]): void {
    if (shown === this.shown) return;
    this.shown = shown;
    this.element.classList.toggle("next-up", isStep);
    setChildren(this.element, ...content());
  }
}
