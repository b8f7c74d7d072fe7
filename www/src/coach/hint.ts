// The first press shows the area, and the second the square with its reason.

import type { Hint, Reason } from "../../wasm/analysis";
import type { Brush } from "../board/brush";
import { analyse } from "../engine/thinker";
import type { Cell, SessionView, Square } from "../engine/types";
import type { Host } from "../game/extras";
import { seatName } from "../game/names";
import { t } from "../text";
import { labelledButton } from "../ui/icons";
import { paintArea, paintAtStake, paintSuggestion } from "./marks";

function atStake(reason: Reason): Square[] {
  return "squares" in reason ? reason.squares : [];
}

function because(reason: Reason, { players, board }: SessionView): string {
  const words = t.hint.reasons;
  const rival = seatName(players, board.mover === 0 ? 1 : 0);
  const squares = atStake(reason).length;
  switch (reason.kind) {
    case "encloses":
      return reason.lastGap ? words.lastGap(squares) : words.encloses(squares);
    case "prevents":
      return words.prevents(squares, rival, t.hint.zones[reason.zone]);
    case "prepares":
      return words.prepares(squares, reason.next);
    case "roomiest":
      return words.roomiest(reason.neighbours);
    case "scores":
      return words.scores(reason.points);
    case "spoils":
      return words.spoils(reason.points, seatName(players, reason.seat));
    case "room":
      return words.room(reason.free);
    default:
      return words[reason.kind](squares, rival);
  }
}

export class HintTool {
  readonly button = labelledButton("hint", t.hint.name, () => this.press());
  private thinking: AbortController | undefined;
  private hint: Hint | undefined;
  private presses = 0;

  constructor(private readonly host: Host) {
    const { table } = host;
    table.signal.addEventListener("abort", () => this.forget());
    table.watch(({ kind }) => {
      const { awaitsPerson, ending, players } = table.view;
      if (kind !== "noteHint" && kind !== "noteOverlay") this.forget();
      this.button.hidden = ending !== null || players.every((player) => player.cpu);
      this.button.setAttribute("aria-disabled", String(!awaitsPerson));
    });
  }

  paint(brush: Brush): void {
    const { hint } = this;
    const seat = brush.view.mover;
    if (!hint || seat === null) return;
    if (this.presses === 1) paintArea(brush, hint.area.squares);
    else {
      paintAtStake(brush, atStake(hint.reason), seat);
      paintSuggestion(brush, hint.square, seat);
    }
  }

  describe({ square }: Cell): string | false {
    const { hint } = this;
    if (!hint) return false;
    if (this.presses === 1) return hint.area.squares.includes(square) && t.hint.inArea;
    return square === hint.square ? t.hint.hinted : atStake(hint.reason).includes(square) && t.hint.atStake;
  }

  private press(): void {
    if (!this.host.table.view.awaitsPerson) return;
    // An impatient second press must not skip the area.
    if (this.hint) this.reveal(this.hint);
    else if (!this.thinking) this.think();
  }

  private async think(): Promise<void> {
    const { table, say } = this.host;
    this.thinking = new AbortController();
    const { signal } = this.thinking;
    say(t.hint.thinking);
    try {
      const hint = await analyse("hint", table.view.board.position, signal);
      if (!signal.aborted && !table.act("noteHint")) this.reveal(hint);
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      this.forget();
      say(t.hint.failed);
    }
  }

  private reveal(hint: Hint): void {
    const { table, say, redraw } = this.host;
    const { area, square, reason, provenLead } = hint;
    this.hint = hint;
    if (++this.presses === 1) {
      say(t.hint.area(t.hint.zones[area.zone], area.squares[0] ?? square, area.squares.at(-1) ?? square));
    } else {
      say(t.sentences([t.hint.square(square, provenLead !== null), because(reason, table.view)]));
    }
    redraw();
  }

  private forget(): void {
    this.thinking?.abort();
    this.thinking = undefined;
    this.hint = undefined;
    this.presses = 0;
  }
}
