// Keeps the open game in step with the server. A tap is saved here first, and is sent until the server has it.

import { library } from "../engine/play";
import { wait } from "../engine/tasks";
import type { LiveGame, LiveSetup, Row, SessionView, StreamedGame } from "../engine/types";
import type { Cause, OpenGame } from "../game/open";
import { statusOf } from "../server/api";
import { listen } from "../server/stream";
import { deliver, follow, pathOf } from "./kept";

const RESEND_MS = 2000;

/** The server's id for the game that is on screen, which needs no looking after in the background. */
export let streamed: string | undefined;

function causeOf(before: SessionView, after: SessionView): Cause | undefined {
  if (after.ending?.resigned != null && !before.ending) return { kind: "resign" };
  if (after.board.played > before.board.played) return undefined;
  return { kind: after.board.played < before.board.played ? "undo" : "changed" };
}

export class Connection {
  state: "opening" | "open" | "lost" | "gone" = "opening";
  latest: LiveGame | undefined;
  present: boolean[] = [];
  /** Whether the player has done something that the server has yet to confirm. */
  hasUnsent = false;
  /** The ply that the player could ask to go back to. */
  takeback: number | null = null;
  private sendFailed = false;
  private sending = false;

  constructor(
    private readonly game: OpenGame,
    private readonly setup: LiveSetup,
    private readonly onChange: () => void,
  ) {}

  get isReconnecting(): boolean {
    return this.state === "lost" || (this.sendFailed && this.hasUnsent);
  }

  start(): void {
    const { game, setup } = this;
    streamed = setup.id;
    game.signal.addEventListener("abort", () => {
      streamed = undefined;
    });
    listen<StreamedGame>(pathOf(setup.id, "/events"), setup.secret, game.signal, {
      hear: (message) => {
        [this.state, this.latest, this.present] = ["open", message, message.present];
        this.reconcile();
      },
      lose: (forGood) => {
        [this.state, this.present] = [forGood ? "gone" : "lost", []];
        this.onChange();
      },
    });
    game.watch(() => queueMicrotask(() => this.reconcile()));
  }

  /** Takes the reply to a request, unless the stream has overtaken it. */
  take(reply: LiveGame): void {
    if (reply.version > (this.latest?.version ?? 0)) this.latest = reply;
    this.reconcile();
  }

  private reconcile(): void {
    const { game, setup, latest } = this;
    if (game.signal.aborted) return;
    if (latest) {
      const { row, unsent, takeback } = follow(latest, [library.openRow()]);
      [this.hasUnsent, this.takeback] = [unsent !== null, takeback];
      this.show(row);
      if (unsent && !this.sending && this.state !== "gone") this.send(deliver(setup, latest, unsent));
    }
    this.onChange();
  }

  private show(row: Row): void {
    const { game } = this;
    library.catchUp([row]);
    if (this.setup.seat !== null) library.merge(row);
    const view = library.view();
    if (JSON.stringify(view) !== JSON.stringify(game.view)) game.change(causeOf(game.view, view));
  }

  private async send(request: Promise<LiveGame>): Promise<void> {
    this.sending = true;
    try {
      const reply = await request;
      this.sending = this.sendFailed = false;
      this.take(reply);
    } catch (error) {
      // After a conflict, the stream brings the game that won.
      this.sendFailed = statusOf(error) !== 409;
      this.onChange();
      await wait(RESEND_MS);
      this.sending = false;
      this.reconcile();
    }
  }
}
