// Keeps the open game in step with the server. A tap is saved here first, and is sent until the server has it.

import { asGone, summaryOf } from "../engine/deferred";
import { variant } from "../engine/match";
import { wait } from "../engine/tasks";
import type {
  ClockView,
  KeptGame,
  LiveGame,
  LiveTable,
  RefusalCode,
  SeenGame,
  ServerState,
  SessionView,
  StreamedGame,
} from "../engine/types";
import type { Cause, OpenGame } from "../game/open";
import { codeOf } from "../server/api";
import { callAsVisitor, openAsVisitor } from "../server/keys";
import { onNews } from "../server/news";
import { listen } from "../server/stream";
import { archive } from "../storage/archive";
import {
  asSeatless,
  currentId,
  deliver,
  follow,
  isGone,
  lacksSeat,
  pathOf,
  timedGames,
  withScreenSeats,
} from "./kept";

const RESEND_MS = 2000;
const CONFLICTS: (RefusalCode | undefined)[] = ["gameOver", "plyTaken", "plyAhead", "takebacksDiffer"];

/** The server's id for the game that is on screen, which needs no looking after in the background. */
export let streamed: string | undefined;

function causeOf(before: SessionView, after: SessionView): Cause | undefined {
  if (after.ending && after.ending.kind !== "counted" && !before.ending) return { kind: "resign" };
  if (after.match?.firstScores && !before.match?.firstScores) return { kind: "swapSides" };
  if (after.board.played > before.board.played) return undefined;
  return { kind: after.board.played < before.board.played ? "undo" : "changed" };
}

export class Connection {
  state: "opening" | "open" | "lost" | "gone" = "opening";
  /** The server's id for the game that is followed. */
  id = "";
  private latest: (LiveGame & { clock?: ClockView }) | undefined;
  /** When that came, by the page's own steady timer. */
  heard = 0;

  isTimed = false;
  private present: boolean[] = [];
  private stream: AbortController | undefined;
  private streamsOpened = 0;
  /** Whether the player has done something that the server has yet to confirm. */
  hasUnsent = false;
  /** The ply that the player could ask to go back to. */
  takeback: number | null = null;
  /** What was known of the server when the stream that brought `latest` was opened. */
  private asked: ServerState | undefined;
  /** The server has the game, and says that this device's player has no seat in it. */
  isSeatless = false;
  /** The server has lost the player's seat, as after a restore, and it is being taken again. */
  private isRetakingSeat = false;
  private sendFailed = false;
  private sending = false;

  constructor(
    private readonly game: OpenGame,
    private readonly table: LiveTable,
    private readonly onChange: () => void,
  ) {}

  get isReconnecting(): boolean {
    return this.state === "lost" || (this.sendFailed && this.hasUnsent);
  }

  /** The server's latest word, with each seat as the screen has it. Nobody is `present` without a stream. */
  get told(): StreamedGame | undefined {
    return this.latest && withScreenSeats({ ...this.latest, present: this.present });
  }

  start(): void {
    const { game, table } = this;
    streamed = table.id;
    this.isTimed = timedGames.has(table.id);
    game.signal.addEventListener("abort", () => {
      streamed = undefined;
      this.stream?.abort();
    });
    this.listenToCurrent();
    onNews(({ kind }) => {
      if (kind === "removed") this.listenAfresh();
    }, game.signal);
    game.watch(() => queueMicrotask(() => this.reconcile()));
  }

  /** The server decides whose stream it is only as it opens, so a seat that is lost or regained needs a new one. */
  private listenAfresh(): void {
    this.id = "";
    this.listenToCurrent();
  }

  /** Says whether that is another of the server's games than before, as when a match goes on to its second. */
  private listenToCurrent(): boolean {
    const { game, table } = this;
    const id = currentId(game.handle.kept(), table);
    if (id === this.id || this.stream?.signal.aborted) return false;
    this.stream?.abort();
    [this.id, this.stream, this.state, this.latest, this.asked] = [
      id,
      new AbortController(),
      "opening",
      undefined,
      undefined,
    ];
    let asked: ServerState | undefined;
    // A stream is the same for everyone, so the seat is asked after beside it.
    let isSeatKnown = table.seat === null;
    const open = async (signal: AbortSignal): Promise<Response> => {
      const [stream] = await Promise.all([
        openAsVisitor(pathOf(id, "/events"), { signal }),
        isSeatKnown || this.checkSeat(id, signal),
      ]);
      isSeatKnown = true;
      return stream;
    };
    listen<StreamedGame>(open, this.stream.signal, {
      isUrgent: () => this.isTimed && !game.view.isOver,
      opening: () => {
        this.streamsOpened++;
        asked = game.handle.kept().server;
      },
      hear: (message) => {
        [this.state, this.latest, this.present, this.asked] = ["open", message, message.present, asked];
        [this.heard, this.isTimed] = [performance.now(), !!message.clock];
        this.reconcile();
      },
      lose: (forGood) => {
        [this.state, this.present] = ["lost", []];
        if (forGood) this.giveUp();
        this.onChange();
      },
    });
    return true;
  }

  /** Without the seat, it stops listening for good. */
  private async checkSeat(id: string, signal: AbortSignal): Promise<void> {
    const told = await callAsVisitor<SeenGame>(pathOf(id), { signal });
    if (signal.aborted || !lacksSeat(told, this.game.handle.kept())) return;
    this.stream?.abort();
    [this.state, this.isSeatless, this.latest] = ["gone", true, undefined];
    this.show(asSeatless(this.game.handle.kept()));
    this.onChange();
  }

  /**
   * Gives what takes the reply to a request made now. A stream that opens meanwhile has the last word, since the server
   * may have been restored in between, and its versions then no longer tell which is the later.
   */
  expectReply(): (reply: LiveGame) => void {
    const before = this.streamsOpened;
    return (reply) => (this.streamsOpened === before ? this.take(reply) : this.reconcile());
  }

  /** Takes the reply to a request, unless the stream has overtaken it. */
  private take(reply: LiveGame): void {
    if (this.game.signal.aborted) return;
    if (reply.id !== this.id) this.show(follow(reply, this.game.handle.kept()).game);
    else if (reply.version > (this.latest?.version ?? 0))
      [this.latest, this.heard] = [reply, performance.now()];
    this.reconcile();
  }

  private reconcile(): void {
    const { game, table } = this;
    if (game.signal.aborted) return;
    this.listenToCurrent();
    const { latest } = this;
    if (!latest) this.hasUnsent = summaryOf(game.handle.kept()).isUnsent;
    if (latest) {
      const { game: kept, unsent, takeback } = follow(latest, game.handle.kept(), this.asked);
      const canSend = unsent !== "secondGame" || table.seat !== null || latest.rematch !== null;
      [this.hasUnsent, this.takeback] = [unsent !== null, takeback];
      this.show(kept);
      if (kept.server?.status === "gone") this.state = "gone";
      const wasRetakingSeat = this.isRetakingSeat;
      this.isRetakingSeat = unsent !== null && variant(unsent, "seat") !== undefined;
      if (wasRetakingSeat && !this.isRetakingSeat) this.listenAfresh();
      if (unsent && canSend && !this.sending && this.state !== "gone")
        this.send(deliver(table, latest, unsent));
    }
    this.onChange();
  }

  /** The server no longer has the game, or this player's seat in it. */
  private giveUp(): void {
    this.show(asGone(this.game.handle.kept()));
    if (!this.listenToCurrent()) this.state = "gone";
  }

  private show(kept: KeptGame): void {
    const { game } = this;
    game.handle.catchUp(kept);
    if (this.table.seat !== null) archive().keepGame(kept);
    const view = game.handle.view();
    if (JSON.stringify(view) !== JSON.stringify(game.view)) game.change(causeOf(game.view, view));
  }

  private async send(request: Promise<LiveGame>): Promise<void> {
    this.sending = true;
    const take = this.expectReply();
    try {
      const reply = await request;
      this.sending = this.sendFailed = false;
      take(reply);
    } catch (error) {
      // After a conflict, the stream brings the game that won.
      this.sendFailed = !CONFLICTS.includes(codeOf(error));
      this.isSeatless = codeOf(error) === "noSeat";
      if (isGone(error) && !this.game.signal.aborted) this.giveUp();
      this.onChange();
      await wait(RESEND_MS);
      this.sending = false;
      this.reconcile();
    }
  }
}
