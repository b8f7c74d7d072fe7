// Every result offers the library's next step.

import { withDeferred } from "../engine/load-deferred";
import { variant } from "../engine/match";
import type { NextStep, SessionView } from "../engine/types";
import type { Step } from "../launch/step";
import { loadArchive } from "../storage/store";
import type { Plugin, PluginHost } from "./plugin";
import { type Result, withStep } from "./result";

/** The result waits this long for its step, so that its buttons don't change under a finger. */
const PATIENCE_MS = 2000;

const fetchCode = () => withDeferred(import("../launch/step"));

/** Whether the result's own way on already is this step. */
function isOffered(step: NextStep, { setup: { kind }, board }: SessionView): boolean {
  // After Territories, only what is under way leads to the other game.
  if (board.game.kind !== "jintori") return !variant(step, "resume");
  if (variant(step, "journey")) return !!(variant(kind, "stage") ?? variant(kind, "hostMatch"));
  // The finale leads to the ending, and that to the run.
  return step === "firstGame" || step === "endlessRun" || (step === "ratedMatch" && kind === "rated");
}

export function nextStepPlugin({ game, redraw }: PluginHost): Plugin {
  let known: { view: SessionView; step?: Step; reason?: string } | undefined;
  const settle = (found: NonNullable<typeof known>): void => {
    if (game.signal.aborted || game.view !== found.view) return;
    known = found;
    redraw();
  };
  const find = async (view: SessionView): Promise<void> => {
    const [{ describeStep }, next] = await Promise.all([
      fetchCode(),
      loadArchive().then((archive) => archive.nextStep()),
    ]);
    const step = isOffered(next, view) ? undefined : await describeStep(next, true);
    settle({ view, step, reason: variant(next, "strongerLevel") && step?.line });
  };
  // A game that has come this far is likely to need it.
  fetchCode().catch(() => {});
  game.watch(() => {
    const { view } = game;

    if (!view.isOver) return;
    const late = setTimeout(() => settle({ view }), PATIENCE_MS);
    // The result is whole without a step, and the store's notice tells of its failures.
    find(view)
      .catch(() => settle({ view }))
      .finally(() => clearTimeout(late));
  });
  const result = (usual: Result): Result | null => {
    if (usual.stepReplaces === null) return usual;
    if (known?.view !== game.view) return null;
    const { step, reason = false } = known;
    return step ? withStep({ ...usual, notes: [reason, ...usual.notes] }, step) : usual;
  };
  return { result };
}
