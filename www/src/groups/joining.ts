// Making a group, and opening a group's link. Both say what will be sent before anything is.

import { today } from "../engine/play";
import type { Invitation, Join, Membership, NewGroup } from "../engine/types";
import { isolated, personName } from "../labels/seats";
import { required, requiredNameInput } from "../launch/fields";
import { call } from "../server/api";
import { callAsPlayer } from "../server/keys";
import { failureScreen } from "../sharing/failure";
import { requestForm } from "../sharing/invitation";
import { nameOrPlayer } from "../sharing/playing-as";
import { rulesAtAGlance, welcomeScreen } from "../sharing/welcome";
import { library } from "../storage/library";

import { choices } from "../storage/preferences";
import { later } from "../text";
import { type Child, h } from "../ui/dom";
import { nameInput } from "../ui/fields";
import { type Destination, go } from "../ui/router";
import { sheet } from "../ui/sheet";
import { membershipIn, noteJoined, readGroup } from "./memberships";

const consent = (name: HTMLElement): Child[] => [name, h("p", { class: "note" }, later.groups.sent)];

/** Gives the group's address. */
async function enter(path: string, body: NewGroup | Join): Promise<string> {
  const membership = await callAsPlayer<Membership>(path, { body });
  noteJoined(membership.group);
  return `/group/${membership.group}`;
}

export function openFounding(): void {
  const words = later.groups;
  let group = "";
  const name = nameInput(words.name, group, "", (typed) => {
    group = typed;
  });
  const found = async (): Promise<void> =>
    go(`${await enter("groups", { group, name: choices.name })}?invite=1`);
  sheet(words.make, () => [
    requestForm(words.create, found, {}, required(name), ...consent(requiredNameInput())),
  ]);
}

export async function openGroupLink(code: string): Promise<Destination> {
  const [path, words] = [`invitations/${code}`, later.groups];
  let invitation: Invitation;
  try {
    invitation = await call(path);
  } catch (error) {
    return failureScreen(words.title, error, { noInvitation: words.renewed });
  }
  const { group, name, founder, members, most } = invitation;
  const joined = membershipIn(group);
  // The founder may have removed the player since.
  if (joined) await readGroup(joined, today()).catch(() => {});
  const isMember = !!membershipIn(group);
  // On a shared device, it may be the next person who has opened the link.
  if (isMember && library.players().length < 2) return `/group/${group}`;
  const join = async (): Promise<void> =>
    go(isMember ? `/group/${group}` : await enter(path, { name: choices.name }), true);
  return (signal) =>
    welcomeScreen(
      rulesAtAGlance(signal),
      words.invites({ group: isolated(name) }),
      h("p", { class: "lead" }, words.about({ founder: personName(founder), members })),
      requestForm(
        isMember ? later.day.open : words.join,
        join,
        { noInvitation: words.renewed, groupFull: words.full({ most }) },
        ...consent(nameOrPlayer(requiredNameInput, `/join/${code}`, signal)),
      ),
    );
}
