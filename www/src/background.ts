// All that goes on behind the screens: sync, the player's stream of news, and what live games and groups have to send.

import { joinCrowd } from "./daily/crowd";
import { oneAtATime } from "./engine/one-at-a-time";
import type { Me, News, PlayerId } from "./engine/types";
import { takeInGroups } from "./groups/memberships";
import { sendAllResults } from "./groups/sending";
import { catchUpOnGames } from "./live/background";
import { takeInChallenges } from "./live/challenges";
import { isAttending, resumeRooms } from "./live/rooms/attendance";
import { countTurns } from "./live/turns";
import { callAsPlayer, hasKey, openAsPlayer, restorePlayers, uniteKeys } from "./server/keys";
import { onNews, tell } from "./server/news";
import { server } from "./server/presence";
import { listen } from "./server/stream";
import { archive } from "./storage/archive";
import { onActivity, onChange } from "./storage/events";
import { library } from "./storage/library";
import { offerSafekeeping } from "./sync/safekeeping";
import { awaitsOtherDevice, onSyncStatus, syncAfterWrite, syncNow } from "./sync/syncing";

const whileShown = (task: () => Promise<unknown>): (() => void) =>
  oneAtATime(async () => document.hidden || task());

const online = [whileShown(catchUpOnGames), whileShown(sendAllResults), oneAtATime(countTurns)];
const crowd = whileShown(joinCrowd);
/** What the server has for the player that their library may not. */
const takeIn = whileShown(async () => {
  const player = library.player();
  const me = await callAsPlayer<Me>("me");
  if (player !== library.player()) return;
  takeInGroups(me);
  resumeRooms(me);
  await takeInChallenges(me);
});

let stream: { player: string; controller: AbortController } | undefined;
let hasServer = false;

/** A player with one device, no live game and no group has nothing to hear, and costs the server no connection. */
function tendStream(): void {
  const isWanted = hasServer && hasKey() && (archive().hasBeenOnline() || awaitsOtherDevice());
  const player = isWanted ? library.player() : undefined;
  if (player === stream?.player) return;
  stream?.controller.abort();
  stream = player === undefined ? undefined : { player, controller: new AbortController() };
  if (stream)
    listen<News>((signal) => openAsPlayer("me/events", { signal }, player), stream.controller.signal, {
      isUrgent: isAttending,
      opening() {},
      hear: tell,
      lose() {},
    });
}

function tendOnline(): void {
  tendStream();
  if (hasServer && archive().hasBeenOnline()) for (const task of online) task();
}

/** Looks at what is due. It is called after every screen and result, and asks the server only for what has changed. */
export const tend = whileShown(async () => {
  const found = await server();
  if (found === "unreachable") throw new Error("the server can't be reached");
  hasServer = found === "present";
  if (hasServer) await restorePlayers();
  await offerSafekeeping(hasServer);
  if (!hasServer) return;
  syncNow();
  tendOnline();
  crowd();
  await uniteKeys();
});

/** This is rare, and its form would add many files to those that every player fetches. */
const askAboutKey = (player: PlayerId, key: string): void => {
  import("./sync/shared-key").then((code) => code.askAboutKey(player, key)).catch(console.warn);
};

onNews((news) => {
  if (news.kind === "keyInUse") return askAboutKey(news.player, news.key);
  const { kind } = news;
  tendOnline();
  if ((kind === "everything" || kind === "challenge") && hasKey()) takeIn();
  if (kind === "restored" || kind === "linked") tend();
});
onSyncStatus(tendStream);
onChange(tendOnline, new AbortController().signal);
onActivity("write", () => hasServer && syncAfterWrite());
for (const change of ["visibilitychange", "online"])
  addEventListener(
    change,
    () => {
      // What was played goes out before the page may be closed, and what is new is fetched when it is back.
      if (hasServer) syncNow(document.hidden ? 0 : Number.POSITIVE_INFINITY);
      tend();
    },
    { capture: true },
  );
