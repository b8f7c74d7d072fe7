// The screen for an address that the server did not serve.

import { codeOf } from "../server/api";
import { probe } from "../server/probe";
import { t } from "../text";
import { button } from "../ui/dom";
import { deadEnd } from "../ui/page";
import { go, type Screen } from "../ui/router";
import { type Causes, troubleWith } from "./trouble";

const LOOK_MS = 3000;

const again = (): Promise<void> => go(location.hash.slice(1), true);

/** It goes on by itself once the server answers, so that a class need not be told to tap. */
export const outageScreen =
  (title: string, words: string): Screen =>
  (signal) => {
    const look = async (): Promise<void> => {
      if (signal.aborted) return;
      const isBack = !document.hidden && (await probe()) === "present";
      // A sheet has its own address, and a move that is under way is the player's.
      if (isBack && !signal.aborted && !document.querySelector("dialog, main[aria-busy]")) await again();
      lookLater();
    };
    // The spread keeps everyone from coming back to a restarted server at once.
    const lookLater = (): unknown => setTimeout(look, LOOK_MS * (1 + Math.random()));
    lookLater();
    return deadEnd(title, words, button(t.trouble.retry, again, "primary"))(signal);
  };

/** `causes` has the words for the refusals that trying again would not change. */
export function failureScreen(title: string, error: unknown, causes: Causes): Screen {
  const [code, words] = [codeOf(error), troubleWith(error, causes)];
  if (!code || code === "unavailable") return outageScreen(title, words);
  return deadEnd(title, words, !causes[code] && button(t.trouble.retry, again, "primary"));
}
