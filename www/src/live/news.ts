// The one line under a live board: whatever matters most about the connection and the other players.

import { movesOf } from "../engine/play";
import type { SessionView } from "../engine/types";
import { seatName, whoAre } from "../labels/seats";
import { later, sentences } from "../text";
import type { Connection } from "./connection";
import { canOfferPush } from "./turns";

export interface News {
  text: string;
  /** What the player can do about it. */
  offer?: "invite" | "answer" | "withdraw" | "delete" | "tell" | "decline" | false;
}

export function newsOf(connection: Connection, view: SessionView): News {
  const [{ state, told: latest, hasUnsent }, { ownSeat }, words] = [connection, view, later.live];
  if (state === "gone")
    return { text: connection.isSeatless ? words.seatless : words.gone, offer: ownSeat !== null && "delete" };
  if (connection.isReconnecting || !latest)
    return {
      text: sentences([
        connection.isReconnecting ? words.reconnecting : words.connecting,
        hasUnsent && (view.ending ? words.willSendResult : words.willSend),
      ]),
    };

  if (latest.takeback) {
    const { ply, seats } = latest.takeback;
    const [asker = 0] = seats;
    const moves = { square: movesOf(view.record)[ply]?.square ?? "", more: latest.squares.length - ply - 1 };
    if (asker === ownSeat) return { text: words.asked(moves), offer: "withdraw" };
    if (ownSeat !== null && seats.includes(ownSeat)) return { text: words.othersToAgree };
    return {
      text: words.asks({ who: seatName(view, asker), ...moves }),
      offer: ownSeat !== null && "answer",
    };
  }
  const free = latest.seats.filter((seat) => !seat).length;
  if (free > 0) return { text: words.waiting({ seats: free }), offer: ownSeat !== null && "invite" };

  const left = latest.left ?? [];
  if (ownSeat !== null && left.includes(ownSeat)) return { text: words.youLeft };
  if (latest.clock?.firstTurn != null && view.awaitsPerson)
    return { text: latest.match?.firstGame ? later.clocks.begin : later.clocks.beginOrAbort };
  const mover = view.board.mover ?? 0;
  if (latest.canAbort && view.awaitsPerson && !latest.clock)
    return { text: later.groups.challenger({ who: seatName(view, 1 - mover) }), offer: "decline" };
  if (latest.clock?.firstTurn != null && !latest.present[mover] && mover !== ownSeat)
    return { text: later.clocks.awaiting({ who: seatName(view, mover) }) };
  const others = latest.present.flatMap((_, seat) => (seat === ownSeat || left.includes(seat) ? [] : [seat]));

  const away = others.filter((seat) => !latest.present[seat]);
  const isSlow = !latest.clock && away.includes(mover);
  return {
    text: sentences([
      ownSeat === null && words.watching,
      left.length > 0 && words.left(whoAre(view, left)),
      away.length > 0
        ? words.away(whoAre(view, away))
        : left.length === 0 && words.here(whoAre(view, others)),
      away.length > 0 && !latest.clock && words.willWait,
    ]),
    offer: isSlow && ownSeat !== null && canOfferPush() && "tell",
  };
}
