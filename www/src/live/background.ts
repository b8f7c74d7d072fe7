// Looks after the live games that are not on screen: it sends what is waiting, and learns whose turn it is.

import { hasEndedOnServer } from "../engine/extras";
import { library } from "../engine/play";
import type { Found, LiveGame, LiveSetup } from "../engine/types";
import { call, statusOf } from "../server/api";
import { announceChange } from "../storage/events";
import { archivedGame, listGames } from "../storage/games";
import { streamed } from "./connection";
import { deliver, follow, pathOf } from "./kept";

/** Of the latest games between devices. A finished one may still have its last square to send. */
const [UNFINISHED, FINISHED] = [40, 10];

const expired = new Set<string>();

const find = async (id: string): Promise<Found | undefined> => library.find(id, await archivedGame(id), "");

async function catchUp(id: string, setup: LiveSetup): Promise<void> {
  const before = await find(id);
  if (!before || hasEndedOnServer(before.row)) return;
  for (let game = await call<LiveGame>(pathOf(setup.id)); ; ) {
    const found = await find(id);
    if (!found || found.summary.deleted || streamed === setup.id) return;
    const { row, unsent } = follow(game, [found.row]);
    if (row.text !== found.row.text) {
      library.merge(row);
      announceChange();
    }
    if (!unsent) return;
    game = await deliver(setup, game, unsent);
  }
}

export async function catchUpOnGames(): Promise<void> {
  const list = (over: boolean, limit: number) => listGames({ over, category: "link", result: null }, limit);
  for (const { id, setup } of [...(await list(false, UNFINISHED)), ...(await list(true, FINISHED))]) {
    if (!("live" in setup) || expired.has(id) || streamed === setup.live.id) continue;
    await catchUp(id, setup.live).catch((error: unknown) => statusOf(error) === 404 && expired.add(id));
  }
}
