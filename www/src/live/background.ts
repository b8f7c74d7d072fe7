// Looks after the live games that are not on screen: it sends what is waiting, and learns of moves and rematches.

import { asGone, liveId } from "../engine/deferred";
import { liveTable } from "../engine/setup";
import type { GameSummary, KeptGame, LiveGame, LiveTable, SeenGame } from "../engine/types";
import { call } from "../server/api";
import { callAsPlayer, callAsVisitor } from "../server/keys";
import { onNews } from "../server/news";
import { archive } from "../storage/archive";
import { announceChange } from "../storage/events";
import { streamed } from "./connection";
import { asSeatless, currentId, deliver, follow, isGone, keepSeat, lacksSeat, pathOf } from "./kept";

/** Of the latest games between devices. A finished one may still have its last square to send. */
const [UNFINISHED, FINISHED] = [40, 10];

/** A rematch is looked for until this long after a game's end. */
const REMATCH_MS = 7 * 24 * 60 * 60_000;

/** By kept game, the server's id for the game that it was last brought up to date with. News of that takes it out. */
const upToDate = new Map<string, string>();
/** Those that need never be asked after again. */
const closed = new Set<string>();
/** A device that has just been linked may have gained the seats of games that it took for gone. */
let asksAfterGone = false;
/** One that has been removed has lost its seats. */
let asksAfterSeats = false;

onNews((news) => {
  asksAfterGone ||= news.kind === "linked";
  asksAfterSeats ||= news.kind === "removed";
  if (["everything", "linked", "removed"].includes(news.kind)) upToDate.clear();
  for (const [id, followed] of upToDate)
    if (news.kind === "game" && news.id === followed) upToDate.delete(id);
});

/** Changes the kept game, unless it has been deleted or is now on screen. */
async function change(id: string, table: LiveTable, changed: (game: KeptGame) => KeptGame): Promise<void> {
  const found = await archive().find(id);
  if (!found || found.summary.deleted || streamed === table.id) return;
  const game = changed(found.game);
  if (JSON.stringify(game) === JSON.stringify(found.game)) return;
  archive().keepGame(game);
  announceChange();
}

/** Takes in the server's game and sends what it lacks. It gives the game as the server then has it. */
async function exchange(id: string, table: LiveTable): Promise<LiveGame> {
  const known = (await archive().find(id))?.game;
  const [asked, followed] = [known?.server, known ? currentId(known, table) : table.id];
  // Before the request, so that news which comes meanwhile is not lost.
  upToDate.set(id, followed);
  const seen = asksAfterSeats && (await callAsVisitor<SeenGame>(pathOf(followed)));
  if (seen && known && lacksSeat(seen, known)) {
    await change(id, table, asSeatless);
    return seen;
  }
  let told = seen || (await call<LiveGame>(pathOf(followed)));
  for (let sending: Promise<LiveGame> | undefined; ; sending = undefined) {
    await change(id, table, (kept) => {
      const { game, unsent } = follow(told, kept, asked);
      if (unsent) sending = deliver(table, told, unsent);
      return game;
    });
    if (!sending) return told;
    told = await sending;
    if (told.id !== followed) upToDate.delete(id);
  }
}

async function catchUp(id: string, table: LiveTable): Promise<void> {
  const { rematch } = await exchange(id, table);
  // Until a match is over, the game that follows is only its second.
  if (!rematch || (await archive().find(id))?.summary.server !== "ended") return;
  if (!(await archive().find(liveId(rematch.id)))) {
    const next = await callAsPlayer<SeenGame>(pathOf(rematch.id));
    if (next.seat === null) return;
    await keepSeat(next);
    announceChange();
  }
  closed.add(id);
}

function needsAsking({ id, time, server, isUnsent }: GameSummary, withGone: boolean): boolean {
  if (server === "ended") return !closed.has(id) && !upToDate.has(id) && Date.now() - time < REMATCH_MS;
  // A game that is gone is otherwise asked after again only when the player opens it.
  return server === "gone" ? withGone : isUnsent || !upToDate.has(id);
}

/** It rejects if trying again may help. */
export async function catchUpOnGames(): Promise<void> {
  const list = (over: boolean, limit: number) =>
    archive().list({ over, category: "link", result: null }, limit);
  const [withGone, failures]: [boolean, unknown[]] = [asksAfterGone, []];
  asksAfterGone = false;
  for (const summary of [...(await list(false, UNFINISHED)), ...(await list(true, FINISHED))]) {
    const [{ id, server }, table] = [summary, liveTable(summary.setup)];
    if (streamed === table?.id) upToDate.delete(id);
    if (!table || streamed === table.id || !needsAsking(summary, withGone)) continue;
    await catchUp(id, table).catch(async (error: unknown) => {
      upToDate.delete(id);
      if (!isGone(error)) failures.push(error);
      else if (server === "ended") closed.add(id);
      else await change(id, table, asGone);
    });
  }
  asksAfterGone ||= withGone && failures.length > 0;
  if (failures.length > 0) throw failures[0];
}
