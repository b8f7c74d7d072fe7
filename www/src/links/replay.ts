import { Board } from "../board/board";
import { boardOf } from "../engine/device";
import type { LinkView } from "../engine/types";
import { claimed } from "../game/commentary";
import { Scoreboard } from "../game/scoreboard";
import { openReview } from "../screens/lazy";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { boardScreen, topBar } from "../ui/frame";
import type { Screen } from "../ui/navigation";
import { finalScores } from "./send";
import { lengthOf, stepper } from "./stepper";

/** Someone's game, to be stepped through. Nothing is saved. */
export function replayScreen(game: LinkView): Screen {
  const { record, players } = game;
  return () => {
    const [board, scoreboard] = [new Board({ pick() {} }), new Scoreboard(false)];
    const status = h("p", { role: "status", class: "status" });
    const squares = lengthOf(record);
    const steps = stepper(squares, (played, forwards) => {
      const view = boardOf(record, played);
      const last = view.recent.at(-1);
      const fresh = forwards ? last : undefined;
      board.show({ view, colours: players.map((player) => player.colour) }, fresh);
      scoreboard.show({ players, board: view }, fresh);
      const over = view.mover === null || (played === squares && game.resigned !== null);
      const move = last ? claimed({ players, board: view }, last) : t.links.start;
      status.textContent = over ? t.sentences([t.result.gameOver, finalScores(game)]) : move;
    });
    const review = h(
      "div",
      { class: "buttons" },
      button(t.review.title, () => openReview(record, players)),
    );
    return boardScreen(topBar(t.links.replay), scoreboard.element, board.element, status, steps, review);
  };
}
