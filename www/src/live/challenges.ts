// Matches to which members of the player's groups have challenged them.

import { liveId } from "../engine/deferred";
import type { Me, SeenGame } from "../engine/types";
import { personName } from "../labels/seats";
import { callAsPlayer } from "../server/keys";
import { archive } from "../storage/archive";
import { announceChange } from "../storage/events";
import { later } from "../text";
import { toast } from "../ui/toast";
import { isGone, keepSeat, pathOf } from "./kept";

/** Each becomes a game in which it is the player's move. */
export async function takeInChallenges({ challenges }: Me): Promise<void> {
  const own = archive();
  for (const id of challenges) {
    if (await own.find(liveId(id))) continue;
    const game = await callAsPlayer<SeenGame>(pathOf(id)).catch((error: unknown) =>
      isGone(error) ? undefined : Promise.reject(error),
    );
    if (!game || game.over || game.seat === null || own !== archive()) continue;
    await keepSeat(game);
    announceChange();
    toast(later.groups.challenged({ who: personName(game.seats[1 - game.seat]?.name ?? "") }), true);
  }
}
