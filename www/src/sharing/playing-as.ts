// Who is about to take up an invitation, on a device that people may share.

import { personName } from "../labels/seats";
import { onChange } from "../storage/events";
import { choices } from "../storage/preferences";
import { t } from "../text";
import { button, setText } from "../ui/dom";
import { go } from "../ui/router";

/** Leads to the device's players. Whoever takes over there comes to `address`, and not Home. */
export function playingAs(address: string, signal: AbortSignal): HTMLElement {
  const element = button("", () => go("/players"), "link");
  const show = (): void =>
    setText(element, t.players.playing({ name: personName(choices.name) || t.players.unnamed }));
  element.dataset.invitation = address;
  onChange(show, signal);
  show();
  return element;
}

/** Only a player without a name gets the `field`, where the next person's name would otherwise replace theirs. */
export function nameOrPlayer(field: () => HTMLElement, address: string, signal: AbortSignal): HTMLElement {
  if (!choices.name) return field();
  const player = playingAs(address, signal);
  let shown = player;
  // The name can be erased, and typed again, among the players.
  onChange(() => {
    if (shown === player ? choices.name : !choices.name || shown.matches(":focus-within")) return;
    const other = choices.name ? player : field();
    shown.replaceWith(other);
    shown = other;
  }, signal);
  return player;
}
