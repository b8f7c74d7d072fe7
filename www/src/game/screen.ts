import { Board } from "../board/board";
import { device } from "../engine/device";
import type { Claim, SessionView, Setup, Square } from "../engine/types";
import { soundButton, soundClaim } from "../sound";
import { t } from "../text";
import { button, h, setChildren } from "../ui/dom";
import { boardScreen, topBar } from "../ui/frame";
import { labelledButton } from "../ui/icons";
import { open, replace, type Screen } from "../ui/navigation";
import { notices } from "../ui/notices";
import { commentary, explainRefusal } from "./commentary";
import { CpuDriver } from "./cpu";
import { EXTRAS } from "./extras";
import { openGameMenu } from "./menu";
import { gameTitle } from "./names";
import { resultPanel } from "./result";
import { Scoreboard } from "./scoreboard";
import { Table } from "./table";
import { watchingTools } from "./watching";

/** A second tap on the square just claimed, within this time, is a double tap and needs no telling off. */
const DOUBLE_TAP_MS = 500;

export function startGame(setup: Setup): void {
  open(gameScreen(device.start(setup).setup));
}

/** The game in progress in the slot of `setup`, or else a new one. */
export function unfinishedGame(setup: Setup): Screen {
  if (device.resume(setup)?.ending !== null) device.start(setup);
  return gameScreen(setup);
}

/** The game that is saved in the slot of `setup`. */
export function gameScreen(setup: Setup): Screen {
  return (signal) => build(new Table(device.resume(setup) ?? device.start(setup), signal));
}

function historyTools(table: Table): HTMLButtonElement[] {
  const undo = labelledButton("undo", t.game.undo, () => table.act("undo"));
  const redo = labelledButton("redo", t.game.redo, () => table.act("redo"));
  table.watch(() => {
    // Unlike `disabled`, this keeps the keyboard's focus on a button that has run out of work.
    undo.setAttribute("aria-disabled", String(!table.view.canUndo));
    redo.setAttribute("aria-disabled", String(!table.view.canRedo));
    redo.hidden = table.view.ending !== null;
  });
  return [undo, redo];
}

function build(table: Table): HTMLElement {
  const status = h("p", { role: "status", class: "status" });
  const say = (words: string | undefined): void => {
    if (words) status.textContent = words;
  };

  let lastClaim = { square: "", time: 0 };
  const claim = (square: Square): void => {
    const refusal = table.act({ claim: square });
    if (!refusal) lastClaim = { square, time: performance.now() };
    else if (square !== lastClaim.square || performance.now() - lastClaim.time > DOUBLE_TAP_MS) {
      say(explainRefusal(table.view, refusal, square));
    }
  };
  const board = new Board({ pick: claim, select: (square) => say(t.game.tapAgain(square)) });
  const redraw = (fresh?: Claim): void => {
    const { board: view, players, awaitsPerson } = table.view;
    const scene = { view, colours: players.map((player) => player.colour), playable: awaitsPerson };
    board.show(Object.assign(scene, ...extras.map((extra) => extra.scene?.())), fresh);
  };
  const extras = EXTRAS.map((extra) => extra({ table, say, redraw: () => redraw() }));

  const trouble = h("div");
  const driver = new CpuDriver(table, (failed) => {
    const retry = (): HTMLElement => button(t.trouble.retry, () => driver.step());
    setChildren(
      trouble,
      failed && h("div", { class: "notice" }, h("p", { role: "alert" }, t.trouble.cpuStopped), retry()),
    );
  });
  const botsOnly = table.view.players.every((player) => player.cpu);
  const tools = h(
    "div",
    { class: "tools" },
    ...(botsOnly ? watchingTools(table, driver) : historyTools(table)),
    ...extras.flatMap((extra) => extra.tools ?? []),
    labelledButton("more", t.game.more, () =>
      openGameMenu(
        table,
        extras.flatMap((extra) => extra.menuItems?.() ?? []),
      ),
    ),
  );

  const scoreboard = new Scoreboard();
  const result = h("section", { class: "result" });
  const strips = notices(table.signal);
  const showNew = (view: SessionView): void => replace(gameScreen(view.setup));
  table.watch((cause) => {
    const { view } = table;
    const { ending } = view;
    const fresh = cause.kind === "claim" ? cause.claim : undefined;
    redraw(fresh);
    scoreboard.show({ ...view, winners: ending?.winners }, fresh);
    if (fresh) soundClaim(fresh);
    say(commentary(view, cause));
    // The result says the same for the eye.
    status.classList.toggle("unseen", ending !== null);
    const own = ending && extras.map((extra) => extra.result?.()).find(Boolean);
    setChildren(result, ...(own ?? (ending ? resultPanel(view, ending, showNew) : [])));
    strips.update();
  });

  const top = topBar(gameTitle(table.view.setup), soundButton());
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
