// A position in an address, in characters that need no escaping and that chat apps take as part of a link.

import { boardOf } from "../engine/play";
import type { Position } from "../engine/types";

/** Where the analysis board and the editor start, given no position. */
const EMPTY_BOARD = "jintori standard ......R/......./......./......./......./......./B...... B 1";
/** Longer than any position. */
const MOST_CHARS = 200;

const WRITTEN: Record<string, string> = { " ": "_", "/": "-", "#": "X", ".": "o" };

export const written = (position: Position): string =>
  position.replace(/[ /#.]/g, (sign) => WRITTEN[sign] ?? "");

/** The text of the query's position, just as it was painted. It throws if that is no position. */
export function positionIn(query: URLSearchParams): Position {
  const board = query.get("board")?.slice(0, MOST_CHARS);
  if (board === undefined) return EMPTY_BOARD;
  const [game, kind, rows = "", ...turn] = board.split("_");
  const read = rows.replaceAll("-", "/").replaceAll("X", "#").replaceAll("o", ".");
  const position = [game, kind, read, ...turn].join(" ");
  boardOf(position);
  return position;
}
