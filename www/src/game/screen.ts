import { Board } from "../board/board";
import { soundButton } from "../board/sound";
import { boardOf, hasSimd, warmUp } from "../engine/play";
import { nextTask } from "../engine/tasks";
import type { Claim, GameHandle, SessionView, Square } from "../engine/types";
import { claimed } from "../labels/claims";
import { gameTitle } from "../labels/games";
import { Scoreboard } from "../players/scoreboard";
import { onChange } from "../storage/events";
import { scratchDriver } from "../storage/local";
import { settings } from "../storage/preferences";
import { sentences, t } from "../text";
import { button, h, setChildren } from "../ui/dom";
import { boardScreen, topBar } from "../ui/frame";
import { isSecondTap } from "../ui/guard";
import { labelledButton } from "../ui/icons";
import { listenForShortcuts } from "../ui/keys";
import { notices } from "../ui/notices";
import type { Screen } from "../ui/router";
import { fetchPart } from "../ui/toast";
import { commentary, explainRefusal } from "./commentary";
import { CpuDriver } from "./cpu";
import { LookingBack } from "./looking-back";
import { labelNamedSquares } from "./named-squares";
import { type Cause, OpenGame } from "./open";
import type { Plugin, PluginFactory, PluginHost } from "./plugin";
import { playingTools } from "./tools";
import { watchingTools } from "./watching";

/** From this many squares on, a game is likely to be finished. */
const UNDER_WAY = 4;

/** A game is only silent without them. */
const fetchTones = () => import("../board/tones").catch(console.warn);

export function gameScreen(
  open: () => GameHandle,
  factories: PluginFactory[],
  query: URLSearchParams,
): Screen {
  return (signal) => new GameScreen(new OpenGame(open(), signal), factories, query).element;
}

class GameScreen {
  readonly element: HTMLElement;
  private readonly board = new Board({
    pick: (square) => this.pick(square),
    select: (square) => this.say(t.game.tapAgain({ square })),
  });
  private readonly scoreboard = new Scoreboard();
  private readonly status = h("p", { role: "status", class: "status" });
  /** The words for a claim wait here for their task, unless later ones take their place. */
  private unsaid: string | undefined;
  private readonly result = h("section", { class: "result" });
  private readonly resultTools = h("span", { class: "result-tools" });
  private readonly trouble = h("div");
  private readonly host: PluginHost;
  private readonly plugins: Plugin[];
  /** Gives nothing if the code could not be fetched. */
  private ending: Promise<typeof import("./ending") | undefined> | undefined;
  private drawResult: (() => void) | undefined;
  private readonly driver: CpuDriver;
  private readonly moves: LookingBack;

  constructor(
    private readonly game: OpenGame,
    factories: PluginFactory[],
    query: URLSearchParams,
  ) {
    const redraw = (): void => {
      this.showBoard();
      this.showResult();
    };
    this.host = { game, query, redraw, say: (words) => this.say(words) };
    this.plugins = factories.map((create) => create(this.host));
    this.driver = new CpuDriver(game, query.has("paused"), (failed) => this.showTrouble(failed));
    this.moves = new LookingBack(game, () => this.showAll());
    const tools = h(
      "div",
      { class: "tools" },
      ...(game.view.players.every((player) => player.cpu)
        ? watchingTools(game, this.driver, () => this.showAll())
        : playingTools(game, this.driver, !this.plugins.some((plugin) => plugin.withoutUndo))),
      ...this.plugins.flatMap((plugin) => plugin.tools ?? []),
      this.resultTools,
      labelledButton("more", t.game.more, () => this.openMenu()),
    );
    const strips = notices(game.signal);
    this.element = boardScreen(
      topBar(gameTitle(game.view.setup), soundButton(game.signal)),
      this.scoreboard.element,
      this.board.element,
      ...this.plugins.map((plugin) => plugin.caption),
      strips.element,
      this.trouble,
      this.status,
      this.result,
      tools,
    );
    this.element.classList.add("game");
    this.element.classList.toggle("crowded", game.view.players.length > 2);
    this.element.append(this.moves.element);
    this.scoreboard.element.append(...this.plugins.flatMap((plugin) => plugin.clocks ?? []));
    listenForShortcuts(this.element, game.signal);
    labelNamedSquares(
      this.board.element,
      [this.status, ...this.plugins.flatMap((plugin) => plugin.caption ?? [])],
      game.signal,
    );
    const readyTones = (): unknown => settings.sound && fetchTones();
    readyTones();
    onChange(readyTones, game.signal);
    onChange(() => this.showBoard(), game.signal);
    this.showStanding({ kind: "opened" });
    this.showResult();
    game.watch(async (cause) => {
      this.showBoard(cause.kind === "claim" ? cause.claim : undefined);
      this.showWords(cause);
      if (cause.kind === "opened") return;
      // The board answers a tap at once. The rest follows a piece at a time, so that no task is long on a slow phone.
      const { view } = game;
      const pieces = [
        () => this.mark(cause),
        () => this.showStanding(cause),
        () => this.showResult(),
        strips.update,
      ];
      await this.inOwnTask(() => this.say(this.unsaid));
      for (const piece of pieces) await this.inOwnTask(() => game.view === view && piece());
    });
    nextTask().then(() => warmUp(scratchDriver));
  }

  private async inOwnTask(piece: () => void): Promise<void> {
    await nextTask();
    if (this.game.signal.aborted) return;
    piece();
    // Laying the piece out, once its observers have run, keeps that out of the next frame.
    queueMicrotask(() => this.element.getBoundingClientRect());
  }

  private async openMenu(): Promise<void> {
    const { game, plugins } = this;
    const [menu, ...added] =
      (await fetchPart(() =>
        Promise.all([import("./menu"), ...plugins.map((plugin) => plugin.menuItems?.() ?? [])]),
      )) ?? [];
    if (!game.signal.aborted) menu?.openGameMenu(game, plugins, added.flat());
  }

  private say(words: string | undefined): void {
    if (!words) return;
    this.status.textContent = words;
    this.unsaid = undefined;
  }

  private pick(square: Square): void {
    const { game, moves } = this;
    if (moves.earlier !== undefined) {
      moves.look(game.view.board.played);
      return;
    }
    const refusal = game.act({ claim: square });
    if (!refusal) this.board.hold(square);
    // The second tap on a square that has just been claimed needs no telling off.
    if (refusal && !isSecondTap()) this.say(explainRefusal(game.view, refusal, square));
  }

  private showAll(): void {
    this.showBoard();
    this.showStanding({ kind: "opened" });
    this.showWords({ kind: "opened" });
  }

  /** The game as it was at the move that is being looked back at, if one is. */
  private get earlierView(): SessionView | undefined {
    const [{ view }, { earlier }] = [this.game, this.moves];
    return earlier === undefined
      ? undefined
      : { ...view, board: boardOf(view.record, earlier), moods: [], ending: null };
  }

  private showStanding(cause: Cause): void {
    const view = this.earlierView ?? this.game.view;
    const live = view === this.game.view && !this.driver.paused;
    this.scoreboard.show(
      {
        ...view,
        winners: view.ending ? view.winners : undefined,
        live,
        badges: this.plugins.find((plugin) => plugin.badges)?.badges,
      },
      cause.kind === "claim" && view === this.game.view ? cause.claim : undefined,
    );
  }

  private showWords(cause: Cause): void {
    const [{ view }, then] = [this.game, this.earlierView];
    const last = then?.board.recent.at(-1);
    // The result says the same for the eye.
    this.status.classList.toggle("unseen", view.ending !== null);
    const words = then
      ? sentences([
          t.game.lookingBack({ move: then.board.played, moves: view.board.played }),
          !!last && claimed(then, last),
        ])
      : commentary(view, cause, this.driver.paused, this.plugins.find((plugin) => plugin.greeting)?.greeting);
    if (cause.kind === "claim") this.unsaid = words;
    else this.say(words);
  }

  /** Marks a claim with its sound, and the end with its ceremony. */
  private mark(cause: Cause): void {
    const { view } = this.game;
    const last = cause.kind === "claim" ? cause.claim : undefined;
    if (last && settings.sound)
      fetchTones().then((tones) => tones?.soundClaim(last, view.players[last.seat]?.cpu === null));
    if (!view.ending) this.element.classList.remove("finale");
    else if ((last || cause.kind === "resign") && this.moves.earlier === undefined)
      this.fetchEnding().then(
        (ending) =>
          this.game.view === view && ending?.playFinale(this.element, this.board.element, view, last),
      );
  }

  private showBoard(fresh?: Claim): void {
    if (this.game.claimUntold) return;
    const { board, record, players, awaitsPerson } = this.game.view;
    const colours = players.map((player) => player.colour);
    const { earlier } = this.moves;
    const additions = this.plugins.map((plugin) => plugin.scene?.());
    if (earlier !== undefined) this.board.show({ view: boardOf(record, earlier), colours });
    else
      this.board.show(Object.assign({ view: board, colours, playable: awaitsPerson }, ...additions), fresh);
  }

  private fetchEnding(): Promise<typeof import("./ending") | undefined> {
    this.ending ??= fetchPart(() => import("./ending"));
    return this.ending;
  }

  private showResult(): void {
    const { view, signal } = this.game;
    if (this.drawResult) this.drawResult();
    else if (view.ending || view.board.played >= UNDER_WAY)
      this.fetchEnding().then((ending) => {
        if (signal.aborted) return;
        // Without a result, the status line tells how the game ended.
        if (!ending) return this.status.classList.remove("unseen");
        this.drawResult ??= ending.resultDrawer(this.host, this.plugins, this.result, this.resultTools);
        this.drawResult();
      });
  }

  private showTrouble(failed: boolean): void {
    if (!failed && !this.trouble.firstChild) return;
    const retry = button(t.trouble.retry, () => this.driver.step());
    setChildren(
      this.trouble,
      failed &&
        h(
          "div",
          { class: "notice" },
          h("p", { role: "alert" }, hasSimd ? t.trouble.cpuStopped : t.trouble.tooOld),
          hasSimd && retry,
        ),
    );
  }
}
