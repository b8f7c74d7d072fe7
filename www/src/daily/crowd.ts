// The day's crowd: how everyone on this server did in the same game.

import { today } from "../engine/play";
import type { Cpu, Crowd, SendResult } from "../engine/types";
import { addDays } from "../labels/dates";
import { call } from "../server/api";
import { openAsPlayer } from "../server/keys";
import { server } from "../server/presence";
import { isRejection, ownResults } from "../sharing/own-results";
import { archive } from "../storage/archive";
import { library } from "../storage/library";
import { later, locale, t } from "../text";

/** By player and game. The server counts each once, so this only spares it a request. */
const sent = new Set<string>();

/** Only a player whose games the server has anyway is counted. It rejects if trying again may help. */
export async function joinCrowd(): Promise<void> {
  const player = library.player();
  if (archive().copying() !== "on") return;
  const results = await ownResults(addDays(today(), -1));
  for (const [name, link] of player === library.player() ? results : []) {
    if (sent.has(`${player} ${name}`)) continue;
    const body = { link } satisfies SendResult;
    await openAsPlayer("crowd", { body }, player).catch(
      (error: unknown) => isRejection(error) || Promise.reject(error),
    );
    sent.add(`${player} ${name}`);
  }
}

/** Nothing without a server, or until enough have played. */
export async function crowdWords(date: string, opponent: Cpu): Promise<string> {
  if ((await server()) !== "present") return "";
  await joinCrowd();
  const crowd = await call<Crowd | null>(`crowd?date=${date}&opponent=${opponent}`);
  if (!crowd) return "";
  const [share, players] = [
    (crowd.successes / crowd.finishes).toLocaleString(locale, { style: "percent" }),
    crowd.finishes,
  ];
  return opponent === "perfect"
    ? later.crowd.par({ share, players })
    : later.crowd.won({ share, players, level: t.cpus[opponent] });
}
