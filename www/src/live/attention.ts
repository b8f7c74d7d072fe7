// How a player who is looking at another tab is called back.

import { chime } from "../board/tones";
import { t } from "../text";

/** Two rising notes, and in a hidden tab the words in its title until it is shown. */
export function callAttention(words: string): void {
  chime(659.3, 0);
  chime(880, 0.16);
  if (!document.hidden) return;
  document.title = `● ${words}`;
  document.addEventListener("visibilitychange", () => Object.assign(document, { title: t.title }), {
    once: true,
  });
}
