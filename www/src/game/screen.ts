import { Board } from "../board/board";
import type { Claim, Square } from "../engine/types";
import { onChange } from "../storage/events";
import { t } from "../text";
import { button, h, setChildren } from "../ui/dom";
import { boardScreen, topBar } from "../ui/frame";
import { labelledButton } from "../ui/icons";
import { notices } from "../ui/notices";
import type { Screen } from "../ui/router";
import { commentary, explainRefusal } from "./commentary";
import { CpuDriver } from "./cpu";
import type { Feature } from "./extras";
import { openGameMenu } from "./menu";
import { gameTitle } from "./names";
import { OpenGame } from "./open";
import { resultPanel } from "./result";
import { Scoreboard } from "./scoreboard";
import { soundButton, soundClaim } from "./sound";
import { watchingTools } from "./watching";

/** A second tap on the square just claimed, within this time, is a double tap and needs no telling off. */
const DOUBLE_TAP_MS = 500;

/** The screen of the game that `open` makes the tab's open one. */
export function gameScreen(open: () => void, features: Feature[], query: URLSearchParams): Screen {
  return (signal) => {
    open();
    return build(new OpenGame(signal), features, query);
  };
}

function historyTools(game: OpenGame): HTMLButtonElement[] {
  const undo = labelledButton("undo", t.game.undo, () => game.act("undo"));
  const redo = labelledButton("redo", t.game.redo, () => game.act("redo"));
  game.watch(() => {
    // Unlike `disabled`, this keeps the keyboard's focus on a button that has run out of work.
    undo.setAttribute("aria-disabled", String(!game.view.canUndo));
    redo.setAttribute("aria-disabled", String(!game.view.canRedo));
    redo.hidden = game.view.ending !== null;
  });
  return [undo, redo];
}

function build(game: OpenGame, features: Feature[], query: URLSearchParams): HTMLElement {
  const status = h("p", { role: "status", class: "status" });
  const say = (words: string | undefined): void => {
    if (words) status.textContent = words;
  };

  let lastClaim = { square: "", time: 0 };
  const claim = (square: Square): void => {
    const refusal = game.act({ claim: square });
    if (!refusal) lastClaim = { square, time: performance.now() };
    else if (square !== lastClaim.square || performance.now() - lastClaim.time > DOUBLE_TAP_MS) {
      say(explainRefusal(game.view, refusal, square));
    }
  };
  const board = new Board({ pick: claim, select: (square) => say(t.game.tapAgain(square)) });
  const redraw = (fresh?: Claim): void => {
    const { board: view, players, awaitsPerson } = game.view;
    const scene = { view, colours: players.map((player) => player.colour), playable: awaitsPerson };
    board.show(Object.assign(scene, ...extras.map((extra) => extra.scene?.())), fresh);
  };
  const result = h("section", { class: "result" });
  const showResult = (): void => {
    const { ending } = game.view;
    const own = ending && extras.map((extra) => extra.result?.()).find(Boolean);
    setChildren(result, ...(own ?? (ending ? resultPanel(game.view, ending) : [])));
  };
  const redrawAll = (): void => {
    redraw();
    showResult();
  };
  const extras = features.map((feature) => feature({ game, query, say, redraw: redrawAll }));
  onChange(() => redraw(), game.signal);

  const trouble = h("div");
  const driver = new CpuDriver(game, (failed) => {
    const retry = (): HTMLElement => button(t.trouble.retry, () => driver.step());
    setChildren(
      trouble,
      failed && h("div", { class: "notice" }, h("p", { role: "alert" }, t.trouble.cpuStopped), retry()),
    );
  });
  const botsOnly = game.view.players.every((player) => player.cpu);
  const tools = h(
    "div",
    { class: "tools" },
    ...(botsOnly ? watchingTools(game, driver, query.has("paused")) : historyTools(game)),
    ...extras.flatMap((extra) => extra.tools ?? []),
    labelledButton("more", t.game.more, () => openGameMenu(game, extras)),
  );

  const scoreboard = new Scoreboard();
  const strips = notices(game.signal);
  game.watch((cause) => {
    const { view } = game;
    const { ending } = view;
    const fresh = cause.kind === "claim" ? cause.claim : undefined;
    redraw(fresh);
    scoreboard.show({ ...view, winners: ending?.winners }, fresh);
    if (fresh) soundClaim(fresh);
    say(commentary(view, cause));
    // The result says the same for the eye.
    status.classList.toggle("unseen", ending !== null);
    showResult();
    strips.update();
  });

  const top = topBar(gameTitle(game.view.setup), soundButton());
  const screen = boardScreen(
    top,
    scoreboard.element,
    board.element,
    ...extras.map((extra) => extra.caption),
    strips.element,
    trouble,
    status,
    result,
    tools,
  );
  screen.classList.add("game");
  return screen;
}
