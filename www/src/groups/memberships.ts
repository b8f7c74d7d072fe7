// The groups that the player is in. `docs/formats.md` gives the words that keep them.

import { library, today } from "../engine/play";
import type { Group, Membership } from "../engine/types";
import { call, statusOf } from "../server/api";
import { askToPersist } from "../storage/sync";

const [JOINED, LEFT] = ["g.", "x."];

export interface Joined extends Membership {
  /** No game of an earlier date is sent. */
  since: string;
  secret: string;
  /** Tells this joining from a later one, for which the server may give the same ids. */
  time: string;
}

export function memberships(): Joined[] {
  const left = library.online(LEFT);
  const all = library.online(JOINED).map((word): Joined => {
    const [group = "", member = "", since = "", secret = "", time = ""] = word.split(".");
    return { group, member, since, secret, time };
  });
  const current = all.filter(({ time }) => !left.includes(time));
  // Two devices may each have joined before their backups met.
  return current.filter((own) => current.find(({ group }) => group === own.group) === own);
}

export const membershipIn = (id: string): Joined | undefined =>
  memberships().find(({ group }) => group === id);

export function noteJoined({ group, member }: Membership, secret: string): void {
  library.noteOnline(JOINED + [group, member, today(), secret, library.tick()].join("."));
  askToPersist();
}

export const noteLeft = ({ time }: Joined): void => library.noteOnline(LEFT + time);

export const pathOf = ({ group }: Joined, part: string): string =>
  `groups/${encodeURIComponent(group)}${part}`;

/** Whether the server has said that the player is not in the group, or that there is no such group. */
export const isOut = (error: unknown): boolean => [403, 404].includes(statusOf(error));

export function readGroup(joined: Joined, date: string): Promise<Group> {
  return call<Group>(pathOf(joined, `?date=${date}`), { secret: joined.secret }).catch((error: unknown) => {
    // A group that is missing may come back, as when a server was started on the wrong database.
    if (statusOf(error) === 403) noteLeft(joined);
    throw error;
  });
}
