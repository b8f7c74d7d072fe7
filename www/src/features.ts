// Every address but those of Home and a game, and the feature that answers it. Each is fetched on demand.

import { coachTools } from "./coach/tools";
import { withDeferred } from "./engine/load-deferred";
import { match } from "./engine/match";
import { dayNumber } from "./engine/play";
import { isMatch, rivalOf } from "./engine/setup";
import type { Found, Setup } from "./engine/types";
import type { PluginFactory } from "./game/plugin";
import { gameScreen } from "./game/screen";
import { openGame } from "./launch/addresses";
import { server } from "./server/presence";
import { library } from "./storage/library";
import { useLater } from "./text";
import { noSuchPage } from "./ui/page";
import type { Destination, Screen } from "./ui/router";

/** Gets what the pattern's groups matched, and the query. */
type Route = (parts: string[], query: URLSearchParams) => Destination | Promise<Destination>;

/** A feature's code, with the words that the first game does not need. */
async function withWords<Feature>(code: Promise<Feature>): Promise<Feature> {
  return (await Promise.all([code, useLater()]))[0];
}

/** The same for a feature that needs the deferred module. */
const fetched = <Feature>(code: Promise<Feature>): Promise<Feature> => withWords(withDeferred(code));

const analysis = () => fetched(import("./analysis"));
const puzzles = () => fetched(import("./learn/puzzles"));
const daily = () => fetched(import("./daily"));
const journey = () => fetched(import("./journey"));
const dailyPlugin = async () => (await fetched(import("./daily/plugin"))).dailyPlugin;
const endless = () => fetched(import("./learn/run"));
const setupSheet = () => withWords(import("./home/setup"));
const progress = () => fetched(import("./progress"));
const myGames = () => fetched(import("./library"));
const links = () => fetched(import("./links"));
const online = () => fetched(import("./online"));
const review = () => withWords(import("./coach/review"));
const settings = () => fetched(import("./settings"));
const devices = () => fetched(import("./sync/screens"));
const forMatch = () => withWords(import("./matches/plugin"));
const tally = () => import("./progress/tally");
const ending = () => import("./game/ending");
const territories = () => fetched(import("./territories"));

/** What is added to the screen of a game of this kind. */
function pluginFor(setup: Setup): Promise<PluginFactory> {
  const { kind, transport } = setup;
  const plain = async (): Promise<PluginFactory> => () => ({});
  const rated = async (): Promise<PluginFactory> => (await fetched(import("./progress/rated"))).ratedPlugin;
  const meetsRival = rivalOf(setup) !== undefined;
  const byKind = (): Promise<PluginFactory> =>
    match(kind, {
      casual: meetsRival ? rated : plain,
      rated,
      daily: dailyPlugin,
      challenge: dailyPlugin,
      stage: async () => (await journey()).stagePlugin,
      hostMatch: async () => (await journey()).hostMatchPlugin,
      retry: plain,
      rematch: meetsRival ? rated : plain,
      custom: plain,
      sentChallenge: async () => (await analysis()).challengePlugin,
    });
  return match(transport, {
    local: byKind,
    link: async () => (await links()).linkPlugin,
    live: async () => (await online()).livePlugin,
  });
}

/** What is added for a match, and for a game between people. */
const pluginsForResults = (setup: Setup): Promise<PluginFactory[]> =>
  Promise.all([
    ...(isMatch(setup) ? [forMatch().then(({ matchPlugin }) => matchPlugin)] : []),
    ...(setup.players.filter(({ cpu }) => !cpu).length > 1
      ? [tally().then(({ tallyNote }) => tallyNote)]
      : []),
  ]);

async function dailyGame(parts: string[], query: URLSearchParams): Promise<Destination> {
  const [{ findDaily }, plugin] = await Promise.all([fetched(import("./daily/find")), dailyPlugin()]);
  return findDaily(parts, query, (found) => gameScreen(() => openGame(found), [coachTools, plugin], query));
}

async function liveGame([id = ""]: string[], query: URLSearchParams): Promise<Destination> {
  const { openLive } = await online();
  return openLive(id, query, async (game) =>
    gameScreen(() => library.open(game, ""), await pluginsFor(game.setup), query),
  );
}

/** A match's code comes with its room, since a player who is paired has only half a minute to come. */
async function room([id = ""]: string[], query: URLSearchParams): Promise<Destination> {
  const [{ openRoom }] = await Promise.all([online(), forMatch(), tally(), ending()]);
  return openRoom(id, query);
}

async function friends(): Promise<Screen> {
  const [{ friendsScreen }, { gameCard }, { groupList, roomList }] = await Promise.all([
    fetched(import("./friends/screen")),
    myGames(),
    online(),
  ]);
  return friendsScreen(gameCard, groupList, roomList);
}

const DATE = "(\\d{4}-\\d\\d-\\d\\d)";
const ID = "([\\w~.-]+)";
/** These come in messages, and may have punctuation stuck to their end. */
const SENT = "([a-z\\d]+).*";

async function settingsSheet(): Promise<Destination> {
  // The sheet hardly waits to hear whether there is a server, so that is asked while its code comes.
  server();
  return { sheet: await (await settings()).settingsSheet() };
}

const ROUTES: [pattern: string, route: Route][] = [
  [
    "/new/(cpu|two)",
    async ([kind]) => {
      const { openSetup } = await setupSheet();
      return { sheet: () => openSetup(kind === "cpu" ? "againstCpu" : "twoPlayers") };
    },
  ],
  ["/new/friend", async () => (await online()).offerGame()],
  ["/learn", async () => (await fetched(import("./learn/screen"))).learnScreen()],
  ["/friends", friends],
  ["/you", async () => (await progress()).youScreen()],

  [`/game/${ID}/review`, async ([id = ""], query) => (await review()).reviewGame(id, query)],
  [`/game/${ID}/share`, async ([id = ""]) => (await links()).shareReplay(id)],
  ["/games", async (_, query) => (await myGames()).myGames(query)],
  ["/review", async (_, query) => (await review()).reviewRecord(query)],
  ["/analysis", async (_, query) => (await analysis()).analysisScreen(query)],
  ["/editor", async (_, query) => (await analysis()).editorScreen(query)],
  ["/challenge", async (_, query) => (await analysis()).challengeScreen(query)],
  ["/record", async () => ({ sheet: (await review()).showRecordReader })],
  ["/replay/([\\w-]+)", async ([code = ""], query) => (await links()).replay(code, query)],
  [`/daily/${DATE}/(board|challenge)`, dailyGame],
  [`/day/${DATE}`, async ([date = ""]) => (await daily()).dayScreen(date, (await online()).groupsOn)],
  [`/day/${DATE}/welcome/${ID}`, async ([date = "", id = ""]) => (await daily()).welcome(date, id)],
  [
    `/day/${DATE}/boards`,
    async ([date = ""]) => {
      const { openSetup } = await setupSheet();
      return dayNumber(date) === undefined ? noSuchPage() : { sheet: () => openSetup("againstCpu", date) };
    },
  ],
  [`/day/${DATE}/share/${ID}`, async ([date = "", id = ""]) => (await daily()).shareResult(date, id)],
  [
    `/day/${DATE}/compare/${ID}`,
    async ([date = "", id = ""], query) => (await daily()).compareScreen(date, id, query),
  ],
  [`/invite/${ID}`, async ([id = ""], query) => (await online()).offerDeal(id, query)],
  [`/live/${SENT}`, liveGame],
  ["/group/new", async () => ({ sheet: (await online()).openFounding })],
  [
    `/group/${ID}`,
    async ([id = ""], query) => {
      const { groupScreen, roomList } = await online();
      return groupScreen(id, query, roomList);
    },
  ],
  [
    "/room/new",
    async (_, query) => {
      const { openHosting } = await online();
      return { sheet: () => openHosting(query) };
    },
  ],
  ["/room/code", async () => ({ sheet: (await online()).openCodeEntry })],
  [`/room/${SENT}`, room],
  [`/join/${SENT}`, async ([code = ""]) => (await online()).openGroupLink(code)],
  ["/calendar", async (_, query) => (await daily()).historyScreen(query)],
  ["/help", async () => (await withWords(import("./learn/help"))).help],
  ["/journey", async (_, query) => (await journey()).journeyMap(query)],
  ["/journey/ending", async () => (await journey()).ending()],
  [
    "/(stage|match)/(\\d{1,3})",
    async ([kind, number]) =>
      (await journey()).findWaypoint({ kind: kind === "match" ? kind : "stage", number: Number(number) }),
  ],
  ["/run", async (_, query) => (await endless()).runScreen(query)],
  ["/run/play", async (_, query) => (await endless()).positionScreen(query)],
  ["/progress", async () => (await progress()).progressScreen()],
  [
    "/lesson/(\\d+)",
    async ([number], query) => (await fetched(import("./learn/lessons"))).lessonScreen(Number(number), query),
  ],
  ["/puzzles", async (_, query) => (await puzzles()).puzzleList(query)],
  [
    "/drill",
    async (_, query) => {
      const { drillAddress, selectionIn } = await puzzles();
      return drillAddress(selectionIn(query));
    },
  ],
  ["/puzzle/(\\d+)", async ([number], query) => (await puzzles()).puzzleScreen(Number(number), query)],
  [`/mistake/${ID}`, async ([id = ""], query) => (await puzzles()).mistakeScreen(id, query)],
  ["/territories", async () => ({ sheet: (await territories()).openSetup })],
  ["/territories/help", async () => (await territories()).guide],
  ["/territories/solved", async (_, query) => (await territories()).whySolved(query)],
  ["/settings", settingsSheet],
  ["/players", async () => ({ sheet: (await settings()).openPlayers })],
  ["/devices", async () => (await devices()).devicesScreen()],
  ["/devices/add", async () => ({ sheet: (await devices()).openAdding, once: true })],
  ["/device/([\\w-]+).*", async ([code = ""]) => (await devices()).linkingScreen(code)],
  ["/recover", async () => (await devices()).recoveryScreen],
  ["/games/deleted", async () => (await myGames()).deletedGames()],
  ["/day", async () => (await daily()).dayWithResults()],
  ["/backup", async () => (await fetched(import("./settings/backup"))).backupScreen],
];

/** The game's ending comes with them, since the network may be gone by then. */
export async function pluginsFor(setup: Setup): Promise<PluginFactory[]> {
  const [forResults, own] = await Promise.all([pluginsForResults(setup), pluginFor(setup), ending()]);
  return [...forResults, own];
}

export const deletedScreen = async (found: Found): Promise<Screen> => (await myGames()).deletedScreen(found);

export const tendInBackground = async (): Promise<void> => (await fetched(import("./background"))).tend();

export async function resolveFeature(address: string): Promise<Destination> {
  // Any other fragment is a link that someone has sent.
  if (!address.startsWith("/")) return (await links()).openLink(address);

  const [path = "", query] = address.split("?");
  for (const [pattern, route] of ROUTES) {
    const match = path.match(`^${pattern}/?$`);
    if (match) return route(match.slice(1), new URLSearchParams(query));
  }
  return noSuchPage();
}
