// Who is in a group, and the ways to change that.

import type { Challenge, Group, Join, Joined, Member, SeenGame } from "../engine/types";
import { isolated, personName } from "../labels/seats";
import { callAsPlayer, openAsPlayer } from "../server/keys";
import { memberNames, personCrest } from "../sharing/day-table";
import { confirmRequest, openInvitation } from "../sharing/invitation";
import { openRenaming } from "../sharing/renaming";
import { troubleWith } from "../sharing/trouble";
import { archive } from "../storage/archive";
import { choices } from "../storage/preferences";
import { later } from "../text";
import { button, h } from "../ui/dom";
import { iconButton, labelledButton } from "../ui/icons";
import { go, refresh, withQuery } from "../ui/router";
import { toast } from "../ui/toast";

import { isOut, pathOf } from "./memberships";

export function invite({ name, invitation }: Group): void {
  openInvitation(later.groups.invite, later.groups.message({ group: isolated(name) }), `/join/${invitation}`);
}

/** The card is not drawn again when only the link has changed, so its buttons ask for the `latest`. */
export function membersCard(latest: () => Group, joined: Joined): HTMLElement {
  const [group, words] = [latest(), later.groups];
  const isFounder = group.members[0]?.id === group.own;
  const erase = (member: string): Promise<unknown> =>
    openAsPlayer(pathOf(joined, `/members/${member}`), { method: "DELETE" });
  const leave = async (): Promise<void> => {
    await erase(group.own).catch((error: unknown) => isOut(error) || Promise.reject(error));
    archive().noteLeft(joined.group);
    await go("/friends", true);
  };
  const renew = (): Promise<unknown> =>
    openAsPlayer(pathOf(joined, "/invitation"), { method: "POST" }).then(refresh);
  const challenge = (member: string): unknown =>
    callAsPlayer<SeenGame>(pathOf(joined, "/challenges"), { body: { member } satisfies Challenge }).then(
      ({ id }) => go(`/live/${id}`),
      (error: unknown) => toast(troubleWith(error, { noMember: words.hasLeft, notMember: words.out })),
    );
  const rename = (): Promise<unknown> =>
    openAsPlayer(`invitations/${latest().invitation}`, { body: { name: choices.name } satisfies Join });
  const names = memberNames(group);
  const row = ({ id, name: typed }: Member, index: number): HTMLElement => {
    // Everywhere else the player is "You". Here they see what the others call them.
    const name = id === group.own ? personName(typed) : (names.get(id) ?? "");
    const label = words.remove({ name });
    const remove = (): void =>
      confirmRequest(label, words.removing({ who: name }), () => erase(id).then(refresh));
    return h(
      "li",
      {},
      personCrest(name, id === group.own),
      h("bdi", {}, name),
      index === 0 && h("span", { class: "note" }, words.founder),
      id !== group.own &&
        Object.assign(
          button(words.challenge, () => challenge(id), "link"),
          { ariaLabel: words.challengeOf({ who: name }) },
        ),
      id === group.own && iconButton("pencil", later.online.rename, () => openRenaming(rename)),
      index > 0 && isFounder && iconButton("bin", label, remove),
    );
  };
  return h(
    "section",
    { class: "card form" },
    h("h2", { class: "card-title" }, words.members),
    h("ul", { class: "members" }, ...group.members.map(row)),
    labelledButton("share", words.invite, () => invite(latest()), "with-icon"),
    labelledButton(
      "flag",
      later.rooms.host,
      () => go(withQuery("/room/new", { group: group.id, name: group.name })),
      "with-icon",
    ),
    h(
      "div",
      { class: "buttons" },
      isFounder && button(words.renew, () => confirmRequest(words.renew, words.renewing, renew), "link"),
      button(words.leave, () => confirmRequest(words.leave, words.leaving, leave), "link"),
    ),
  );
}
