import { Board } from "../board/board";
import { lengthOf, stepper } from "../board/stepper";
import { linkTo, readLink } from "../engine/deferred";
import { boardOf } from "../engine/play";
import type { LinkView } from "../engine/types";
import { claimed } from "../labels/claims";
import { gameDetails } from "../labels/details";
import { gameName } from "../labels/games";
import { chosenGame } from "../labels/match-games";
import { analysisAddress, findGame } from "../launch/addresses";
import { Scoreboard } from "../players/scoreboard";
import { finalScores, sharing } from "../sharing/share";
import { later, sentences, t } from "../text";
import { button, h } from "../ui/dom";
import { boardScreen, topBar } from "../ui/frame";
import { noSuchGame } from "../ui/page";
import { type Destination, go, withQuery } from "../ui/router";
import { sheet } from "../ui/sheet";
import { refusal } from "./open";

function replayScreen(game: LinkView, query: URLSearchParams): HTMLElement {
  const [{ players, code }, { record, isLast, tabs }] = [
    game,
    chosenGame(game, query, `/replay/${game.code}`),
  ];
  const [board, scoreboard] = [new Board({ pick() {} }), new Scoreboard()];
  const status = h("p", { role: "status", class: "status" });
  const squares = lengthOf(record);
  let shown = squares;
  const steps = stepper(squares, query, (played, forwards) => {
    shown = played;
    const view = boardOf(record, played);
    const last = view.recent.at(-1);
    const fresh = forwards ? last : undefined;
    board.show({ view, colours: players.map((player) => player.colour) }, fresh);
    scoreboard.show({ players, ownSeat: null, board: view }, fresh);
    const over = isLast && played === squares && game.ending !== null;
    const move = last ? claimed({ players, ownSeat: null, board: view }, last) : later.links.start;
    status.textContent = over ? sentences([t.result.gameOver, finalScores(game)]) : move;
  });
  const review = h(
    "div",
    { class: "buttons" },
    button(t.game.review, () =>
      go(withQuery("/review", { link: code, game: tabs && isLast ? 2 : undefined })),
    ),
    button(t.analysis, () => go(analysisAddress(record, shown))),
  );
  return boardScreen(
    topBar(later.links.replay),
    scoreboard.element,
    board.element,
    tabs,
    status,
    steps,
    review,
  );
}

/** Someone's game, to be stepped through. Nothing is saved. */
export function replay(code: string, query: URLSearchParams): Destination {
  try {
    const game = readLink(code);
    return () => replayScreen(game, query);
  } catch (error) {
    return refusal(error);
  }
}

export async function shareReplay(id: string): Promise<Destination> {
  const found = await findGame(id);
  if (!found) return noSuchGame();
  const game = linkTo(found.game, id, true, "");
  const [name, scores] = [gameName(boardOf(game.record)), finalScores(game)];
  const card = {
    game,
    title: gameDetails(found.summary.setup).slice(-2).join(" · "),
    headline: scores,
    footnote: "",
  };
  const content = (close: () => void): HTMLElement[] => {
    const { preview, buttons, show } = sharing(
      () => ({ lines: [later.links.watch({ game: name }), scores], code: game.code, card }),
      close,
    );
    show(true);
    return [preview, buttons];
  };
  return { sheet: () => sheet(t.game.shareReplay, content) };
}
