// What the game screen adds for a live game: the other players, and the ways to speak to them.

import "./live.css";
import { linkTo, summaryOf } from "../engine/deferred";
import { liveTable } from "../engine/setup";
import type {
  LiveGame,
  LiveTable,
  React,
  Reaction,
  Room,
  Seat,
  SeenGame,
  WantTakeback,
} from "../engine/types";
import type { Plugin, PluginHost } from "../game/plugin";
import type { Result } from "../game/result";
import { gameName } from "../labels/games";
import { seatName } from "../labels/seats";
import { call } from "../server/api";
import { callAsPlayer } from "../server/keys";
import { openInvitation } from "../sharing/invitation";
import { troubleWith } from "../sharing/trouble";
import { later, scoreText, sentences, t } from "../text";
import { button, h, setChildren, setText } from "../ui/dom";
import { labelledButton } from "../ui/icons";
import { withShortcut } from "../ui/keys";
import type { MenuItem } from "../ui/menu";
import { go, remember, withQuery } from "../ui/router";
import { toast } from "../ui/toast";
import { Badges, REACTION_MS } from "./badges";
import { Clocks } from "./clocks";
import { Connection, streamed } from "./connection";
import { keepSeat, pathOf } from "./kept";
import { type News, newsOf } from "./news";
import { openReactions } from "./reactions";
import { avoidItems, roomResult } from "./room-game";
import { stopLooking } from "./rooms/attendance";
import { followRoom, OPEN_ROOM } from "./rooms/feed";
import { hasPush, isTold, setTold } from "./turns";

/** In a timed match, the first game's end is shown for this long. */
const HALF_TIME_MS = 4000;

export function livePlugin(host: PluginHost): Plugin {
  const table = liveTable(host.game.view.setup);
  return table ? new LivePlugin(host, table) : {};
}

class LivePlugin implements Plugin {
  readonly withoutUndo = true;
  private readonly words = later.live;
  private readonly line = h("p", { "aria-live": "polite" });
  private readonly answers = h("span");
  readonly caption = h("div", { class: "live-news" }, this.line, this.answers);
  private readonly takeBack = withShortcut(
    "U",
    labelledButton("undo", this.words.takeBack, () => this.askTakeback()),
  );
  readonly tools: HTMLElement[];
  readonly badges: HTMLElement[];
  readonly clocks: HTMLElement;
  private readonly faces: Clocks;
  private swapping: number | undefined;
  /** The tournament that paired this match. It is followed once the match is over. */
  private tournament: { room?: Room } | undefined;
  private readonly crests: Badges;
  private readonly connection: Connection;
  private readonly seatsFilled = new AbortController();
  private offered: News["offer"];
  private before: LiveGame | undefined;
  private quoted = "";
  /** Whether this player has pressed a button that ends the open request for a takeback. */
  private hasEndedRequest = false;
  /** Whether the status line last said that the game can't go on. */
  private wasStuck = false;
  private resultNews = "";
  private rematchState: "offered" | "begun" | undefined;
  /** All that the board and the result were last drawn from. */
  private drawn = "";

  constructor(
    private readonly host: PluginHost,
    private readonly table: LiveTable,
  ) {
    const react = labelledButton("smile", this.words.react, () =>
      openReactions((reaction) => this.request("/reactions", { reaction })),
    );
    this.tools = table.seat === null ? [] : [this.takeBack, react];
    this.crests = new Badges(host.game.view.players.length);
    this.badges = this.crests.elements;
    this.connection = new Connection(host.game, table, () => this.show());
    this.faces = new Clocks(host.game, this.connection);
    this.clocks = this.faces.element;
    this.connection.start();
    host.game.signal.addEventListener("abort", () => {
      const { isOver, left } = host.game.view;
      const isIn = table.seat !== null && !left.includes(table.seat);
      if (!isIn || isOver || !this.connection.isTimed || this.connection.told?.seats.includes(null)) return;
      // The same game may be drawn again at once, as in another language.
      queueMicrotask(() => streamed === table.id || toast(later.clocks.stillRunning, true));
    });
    if (!host.query.has("invite")) return;
    remember({ invite: undefined });
    queueMicrotask(() => this.invite(host.query.get("invite") === "players"));
  }

  menuItems(): MenuItem[] {
    const [{ told, isTimed }, { turns }, isSeated] = [this.connection, later, this.table.seat !== null];
    if (told?.room) return isSeated ? avoidItems(told, this.host.game.view) : [];
    const telling = { label: isTold() ? turns.stop : turns.ask, act: () => this.setTold(!isTold()) };
    return [
      { label: this.words.link, act: () => this.invite() },
      ...(isSeated && !isTimed && hasPush() ? [telling] : []),
    ];
  }

  resignWarning(): string {
    const [{ told }, { words }] = [this.connection, this];
    if (told?.seats.includes(null)) return words.callingOff;
    if (told?.canAbort) return words.aborting;
    return this.othersPlayOn ? words.leaving : words.resigning;
  }

  wouldCallOff(): boolean {
    const { told } = this.connection;
    return !!told && (!!told.canAbort || told.seats.includes(null));
  }

  /** Only the server can say how a game goes on without the player, or that it counts for nobody. */
  resign(): boolean {
    const isServers = this.othersPlayOn || !!this.connection.told?.canAbort;
    if (isServers) this.request("/resignation", undefined, "POST");
    return isServers;
  }

  private get othersPlayOn(): boolean {
    const [{ players, left }, { told }] = [this.host.game.view, this.connection];
    return players.length - left.length > 2 && !told?.seats.includes(null);
  }

  private setTold(isOn: boolean): void {
    setTold(isOn).then(() => this.host.game.signal.aborted || this.show(), console.warn);
  }

  scene(): { playable?: boolean } {
    return this.connection.state === "gone" ? { playable: false } : {};
  }

  result(usual: Result): Result {
    const { view, handle } = this.host.game;
    const calledOff = this.wasCalledOff && {
      title: this.words.calledOff({ match: !!view.match }),
      mark: h("span"),
      line: this.resultNews || this.whyCalledOff(),
      notes: [],
      review: undefined,
      tools: [],
    };
    const result: Result = {
      ...usual,
      line: this.resultNews || usual.line,
      ...calledOff,
      next: this.nextStep(),
      stepReplaces: "review",
      reviewFirst: false,
    };
    const { told } = this.connection;
    if (this.table.seat !== null)
      return told?.room ? roomResult(result, told, view, this.tournament?.room) : result;
    // Nothing is kept of a game that is only watched.
    const game = view.match ? { link: linkTo(handle.kept(), "", true, "").code } : { record: view.record };
    const review = { label: t.game.review, act: () => go(withQuery("/review", game)) };
    return { ...result, review, tools: [] };
  }

  private whyCalledOff(): string {
    const [{ view }, seat] = [this.host.game, this.connection.told?.ending?.seat ?? null];
    if (view.ending?.kind !== "aborted") return this.words.notAllJoined;
    return seat === null || seat === this.table.seat
      ? this.words.notBegun
      : this.words.notTakenUp({ who: seatName(view, seat) });
  }

  private followTournament(id: string): void {
    const show = (room: Room): void => {
      this.tournament = { room };
      this.show();
    };
    this.tournament = {};
    followRoom(id, { show }, this.host.game.signal);
  }

  private get wasCalledOff(): boolean {
    const { view, handle } = this.host.game;
    return view.ending !== null && summaryOf(handle.kept()).isCalledOff;
  }

  private nextStep(): MenuItem {
    const [{ words, table }, next] = [this, this.connection.told?.rematch];
    const isInvited = next && next.seat !== table.seat;
    if (table.seat !== null && !this.wasCalledOff)
      return {
        label: this.rematchState === "begun" ? words.toRematch : isInvited ? words.acceptRematch : t.rematch,
        act: () => this.rematch(),
      };
    if (next) return { label: words.watchRematch, act: () => go(`/live/${next.id}`, true) };
    return { label: t.lost.home, act: () => go("/") };
  }

  private show(): void {
    const { connection, words } = this;
    const [{ game, say, redraw }, { told: latest }] = [this.host, connection];
    for (const [seat, reaction] of this.crests.show(latest, latest?.present ?? [], this.table.seat))
      this.quote(seat, reaction);
    const { text, offer } = newsOf(connection, game.view);
    setText(this.line, (!offer && this.quoted) || text);
    // The status line would otherwise go on asking for a move.
    const isStuck = connection.state === "gone" && !game.view.ending;
    if (isStuck) say(later.games.gone({ score: scoreText(game.view.board.scores) }));
    if (this.wasStuck && !isStuck && !game.view.ending) game.change({ kind: "opened" });
    this.wasStuck = isStuck;
    if (offer !== this.offered) this.offer(offer);
    this.faces.show();
    if (latest?.clock && !latest.over && latest.room !== OPEN_ROOM && this.table.seat !== null) stopLooking();
    this.caption.hidden = game.view.ending !== null;
    this.takeBack.hidden =
      this.caption.hidden || !!latest?.room || game.view.left.includes(this.table.seat ?? -1);
    if (latest?.room && latest.room !== OPEN_ROOM && game.view.isOver && !this.tournament)
      this.followTournament(latest.room);
    // The second game's time is running, so it waits for no tap.
    if (connection.isTimed && game.view.match?.isHalfTime && latest?.rematch)
      this.swapping ??= setTimeout(() => game.act("swapSides"), HALF_TIME_MS);
    this.takeBack.ariaDisabled = String(!this.canAskTakeback);
    if (latest?.seats.every(Boolean)) this.seatsFilled.abort();

    if (this.wasRefused()) say(this.hasEndedRequest ? words.withdrawn : words.refused);
    if (this.wasWithdrawnByOther()) say(words.withdrawnByOther);
    this.hasEndedRequest &&= !!latest?.takeback;
    if (this.wasCalledOff) say(sentences([t.result.gameOver, words.calledOff({ match: !!game.view.match })]));
    this.before = latest;

    // Until a match is over, the game that follows is only its second.
    if (latest?.rematch && game.view.isOver && !this.rematchState)
      this.checkRematch(latest.rematch.id).catch(console.warn);
    const asker = this.rematchState === "begun" ? undefined : latest?.rematch?.seat;
    const wish =
      asker !== undefined &&
      asker !== this.table.seat &&
      words.wantsRematch({ who: seatName(game.view, asker) });
    const news = game.view.isOver
      ? sentences([connection.hasUnsent && (connection.isReconnecting || !latest) && text, wish])
      : "";
    const room = this.tournament?.room;
    const drawn = String([
      news,
      this.wasCalledOff,
      this.rematchState,
      connection.state === "gone",
      latest?.room,
      latest?.ending?.seat,
      room?.own?.state === "removed",
      room?.remaining === 0,
      room?.over,
    ]);
    if (drawn === this.drawn) return;
    [this.drawn, this.resultNews] = [drawn, news];
    redraw();
  }

  /** An old result should not invite the player to a rematch that they have played. */
  private async checkRematch(id: string): Promise<void> {
    this.rematchState = "offered";
    const { squares, over } = await call<LiveGame>(pathOf(id));
    if (this.host.game.signal.aborted || (squares.length < this.host.game.view.players.length && !over))
      return;
    this.rematchState = "begun";
    this.show();
  }

  /** Puts a reaction into words for a moment. At the end of the game there is no line for them. */
  private quote(seat: Seat, reaction: Reaction): void {
    const { view } = this.host.game;
    const words = this.words.says({ who: seatName(view, seat), words: this.words.reactions[reaction] });
    if (view.ending) toast(words);
    this.quoted = words;
    setTimeout(() => {
      if (this.quoted === words) this.quoted = "";
      if (!this.host.game.signal.aborted) this.show();
    }, REACTION_MS);
  }

  /** The takeback that the player wanted has gone, and the board is as it was. */
  private wasRefused(): boolean {
    const [before, { told: latest }] = [this.before, this.connection];
    const isSameBoard = before?.squares.length === latest?.squares.length && !latest?.over;
    return !!before?.takeback?.seats.includes(this.table.seat ?? -1) && !latest?.takeback && isSameBoard;
  }

  /** A takeback that the player had yet to answer has gone, and the board is as it was. */
  private wasWithdrawnByOther(): boolean {
    const [before, { told: latest }] = [this.before, this.connection];
    const wasAsked = !!before?.takeback && !before.takeback.seats.includes(this.table.seat ?? -1);
    return (
      wasAsked &&
      !this.hasEndedRequest &&
      !!latest &&
      !latest.takeback &&
      !latest.over &&
      before.squares.length === latest.squares.length
    );
  }

  private offer(offer: News["offer"]): void {
    const { words } = this;
    const refuse = (): void => {
      this.hasEndedRequest = true;
      this.request("/takeback", undefined, "DELETE");
    };
    const allow = (): void => this.request("/takeback", { ply: this.connection.told?.takeback?.ply ?? 0 });
    const remove = (): void => {
      this.host.game.handle.setDeleted(true);
      go("/games", true);
    };
    const hadFocus = this.answers.matches(":focus-within");
    this.offered = offer;
    setChildren(
      this.answers,
      offer === "invite" && button(words.invite, () => this.invite()),
      offer === "answer" && button(words.allow, allow, "primary"),
      offer === "answer" && button(words.refuse, refuse),
      offer === "withdraw" && button(words.withdraw, refuse),
      offer === "decline" && button(later.groups.decline, () => this.resign()),
      offer === "tell" && button(later.turns.offer, () => this.setTold(true)),
      offer === "delete" && button(later.games.delete, remove),
    );
    if (hadFocus) document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus();
  }

  private get canAskTakeback(): boolean {
    const { state, hasUnsent, takeback, told: latest } = this.connection;
    return state === "open" && !hasUnsent && takeback !== null && !latest?.takeback;
  }

  private askTakeback(): void {
    const ply = this.connection.takeback;
    if (this.canAskTakeback && ply !== null) this.request("/takeback", { ply });
  }

  private request(part: string, body?: WantTakeback | React, method?: "POST" | "DELETE"): void {
    const { gone, overtaken } = this.words;
    callAsPlayer<LiveGame>(pathOf(this.connection.id, part), { body, method }).then(
      this.connection.expectReply(),
      (error: unknown) =>
        toast(
          troubleWith(error, {
            noGame: gone,
            gameOver: overtaken,
            otherTakeback: overtaken,
            notLatestSquare: overtaken,
            tooManyEvents: overtaken,
          }),
        ),
    );
  }

  private async rematch(): Promise<void> {
    const { id } = this.connection;
    try {
      const address = await keepSeat(
        await callAsPlayer<SeenGame>(pathOf(id, "/rematch"), { method: "POST" }),
      );
      if (!this.host.game.signal.aborted) go(address, true);
    } catch (error) {
      toast(troubleWith(error, { noGame: this.words.gone }));
    }
  }

  private invite(forSeats = true): void {
    const [{ words }, { signal }, game] = [this, this.seatsFilled, gameName(this.host.game.view.board)];
    const address = `/live/${this.table.id}`;
    if (signal.aborted || !forSeats) openInvitation(words.link, later.links.watch({ game }), address);
    else openInvitation(words.invite, words.message({ game }), address, signal);
  }
}
