import { requiredNameInput } from "../launch/fields";
import { later } from "../text";
import { refresh } from "../ui/router";
import { sheet } from "../ui/sheet";
import { requestForm } from "./invitation";

/** Corrects the name that a group or a tournament has for the player. `send` gives it the one in their choices. */
export function openRenaming(send: () => Promise<unknown>): void {
  const { rename } = later.online;
  sheet(rename, (close) => [
    requestForm(rename, () => send().then(close).then(refresh), {}, requiredNameInput()),
  ]);
}
