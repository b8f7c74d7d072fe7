// The player's groups, as other screens list them.

import { today } from "../engine/play";
import type { Group, Joined } from "../engine/types";
import { hasServer } from "../server/presence";
import { archive } from "../storage/archive";
import { later } from "../text";
import { h, setText } from "../ui/dom";
import { way, wayList } from "../ui/ways";
import { isOut } from "./memberships";
import { currentGroup, watchGroup } from "./watching";

function groupWay(
  joined: Joined,
  date: string,
  signal: AbortSignal,
  onRead: (group: Group) => void,
): HTMLElement {
  const about = h("span", {}, later.live.connecting);
  const row = way(
    "people",
    later.groups.title,
    about,
    `/group/${joined.group}${date === today() ? "" : `?date=${date}`}`,
  );
  const show = (group: Group): Group => {
    const place = group.week.find(({ member }) => member.id === group.own)?.place ?? 1;
    row.querySelector("b")?.replaceChildren(group.name);
    setText(about, later.groups.standing({ place, members: group.members.length }));
    row.hidden = false;
    onRead(group);
    return group;
  };
  const fail = (error: unknown): undefined => {
    row.hidden = isOut(error);
    setText(about, later.groups.offline);
  };
  currentGroup(joined, date)
    .then(show, fail)
    .then((group) => signal.aborted || watchGroup(joined, date, group, signal, show, () => row.remove()));
  return row;
}

/** A way into each group. `show` gets all that have been read, whenever one changes. */
export function groupsOn(date: string, signal: AbortSignal, show: (groups: Group[]) => void): HTMLElement {
  const read: Group[] = [];
  const onRead =
    (index: number) =>
    (group: Group): void => {
      read[index] = group;
      show(read.filter(Boolean));
    };
  return wayList(
    ...archive()
      .memberships()
      .map((joined, index) => groupWay(joined, date, signal, onRead(index))),
  );
}

/** The groups under their heading, and the way to make one. Without a server or a group, it stays hidden. */
export function groupList(signal: AbortSignal): HTMLElement {
  const list = groupsOn(today(), signal, () => {});
  const section = h(
    "section",
    { class: "form", hidden: !list.firstChild },
    h("h2", {}, later.friends.groups),
    list,
  );
  hasServer().then((found) => {
    if (found) list.append(way("pencil", later.groups.make, later.groups.pitch, "/group/new"));
    section.hidden = !list.firstChild;
  });
  return section;
}
