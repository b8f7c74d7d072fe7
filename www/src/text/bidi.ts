// Keeps pieces of text that run in opposite directions from pulling each other out of order.

/** Hebrew, Arabic and their neighbours in Unicode, and the mark that starts a right-to-left piece. */
export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u200f\u2067]/;

/** A value in a right-to-left message. One with no word of such a script, like c3, +2 or 7×7, runs from the left. */
export const isolate = (value: unknown): string =>
  `${RIGHT_TO_LEFT.test(String(value)) ? "\u2067" : "\u2066"}${value}\u2069`;
