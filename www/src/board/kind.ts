import type { BoardView, Rules } from "../engine/types";

/** Whether this is Jintori under the given rule set. */
export const hasRules = ({ game }: BoardView, rules: Rules): boolean =>
  game.kind === "jintori" && game.rules === rules;
