// Walks through the screens that need a server. The other devices are in English.

import { best, playBy } from "../engine.js";
import { awaitTurn, boldest, playOut, press as pressNamed, tap } from "../play.js";
import { apiOf, bot, findOpponent, hostTournament, PUPILS } from "../rooms.js";
import { accept, deviceLink, invite, linkDevices, makeGroup } from "../server.js";
import { resign } from "../sharing.js";
import { TYPED } from "./guide.js";
import { returning, win } from "./local.js";

const siteOf = (page) => new URL("./", page.url()).href;

/** Lets some of the class join a room. */
async function gather(host, room, pupils) {
  for (const [number, name] of PUPILS.slice(0, pupils).entries())
    await apiOf(siteOf(host), number)(`rooms/${room}/players`, { name });
}

/** They play until the signal aborts or the room is over. */
const playInRoom = (host, room, pupils, signal) =>
  Promise.all(
    PUPILS.slice(0, pupils).map((_, number) => bot(siteOf(host), room, number, { signal, thinking: 20 })),
  );

export const ONLINE_WALKS = {
  async live({ page, device, at, show, click, press, close, sheet, inEnglish, visit, waitFor }) {
    await at("/new/friend", "friend-live");
    await click("dialog summary");
    await show("friend-live-more");
    await close();
    const link = await inEnglish(() => invite(page, TYPED.own, "Single game"));
    await click(".live-news button");
    await sheet("invitation");
    await show("waiting");
    const friend = await device();
    await accept(friend, link, TYPED.friend);
    await click(".legal");
    await tap(friend, boldest(await awaitTurn(friend)));
    await waitFor(".legal");
    await pressNamed(friend, "React");
    await pressNamed(friend, "Wow!");
    await show("live", ".presence .reaction");
    await sheet("reactions", "later.live.react");
    await sheet("live-menu", "game.more");
    await pressNamed(friend, "Take back");
    await show("takeback", ".live-news button");
    await press("later.live.refuse");
    await at("/games", "live-games", ".games li");
    await at("/", "home-live");
    await visit(link);
    await resign(friend);
    await pressNamed(friend, "Rematch");
    await show("live-result", ".result button");
    await at(await invite(await device(), TYPED.long), "invited", "main.welcome");
    await at(
      await invite(await device(), TYPED.friend, "Territories", "3"),
      "invited-territories",
      "main.welcome",
    );
    await click("main.welcome .primary");
    await show("waiting-territories", ".live-news button");
  },

  async group({ page, device, at, show, press, sheet, inEnglish, visit }) {
    await at("/friends", "friends-server");
    await at("/group/new", "new-group");
    const founder = await device();
    const link = await makeGroup(founder, TYPED.group, TYPED.long);
    await pressNamed(founder, "Daily challenge");
    await playBy(founder, best);
    await at(link, "group-link", "main.welcome");
    await page.locator("main.welcome input").fill(TYPED.own);
    await press("later.groups.join");
    await page.locator(".week").waitFor();
    const group = page.url().split("#")[1];
    await visit("/");
    const sent = page.waitForRequest((request) => request.url().endsWith("/crowd"));
    await inEnglish(async () => {
      await pressNamed(page, "Daily challenge");
      await playOut(page);
      const body = (await sent).postDataJSON();
      for (let number = 0; number < 20; number++) await apiOf(siteOf(page), number)("crowd", body);
      await page.reload();
    });
    await show("crowd", ".crowd:not(:empty)");
    await press("daily.results");
    await show("group-day", ".standings-table");
    await at(group, "group", ".week");
    await sheet("group-invite", "later.groups.invite");
    await sheet("group-rename", "later.online.rename");
    await sheet("group-leave", "later.groups.leave");
    await at("/friends", "friends-online");
  },

  async strangers({ device, at, show, click, press, visit, waitFor }) {
    await visit("/friends");
    await press("later.strangers.find");
    await show("looking", ".seeking");
    await press("later.strangers.playCpu");
    const stranger = await device();
    await findOpponent(stranger);
    await show("called", "dialog");
    await click("dialog .primary");
    await waitFor(".clocks");
    await show("clocks");
    await resign(stranger);
    await show("stranger-result", ".result button");
    await at("/room/code", "room-code");
  },

  async hall({ page, at, show, click, press, sheet }) {
    await at("/room/new", "host-setup");
    await page.locator("dialog input[type=text]").first().fill(TYPED.room);
    await press("later.rooms.create");
    await show("hall-empty", ".room-code");
    const room = page.url().split("/").at(-1);
    await gather(page, room, 6);
    await show("hall-gathering", ".room-standings li:nth-child(6)");
    await sheet("play-too", "later.rooms.playToo");
    await press("later.rooms.start");
    const playing = playInRoom(page, room, 6);
    await show("hall", ".top-board");
    await press("later.rooms.end");
    await show("hall-end", "dialog");
    await click("dialog .primary");
    await playing;
    await show("podium", ".podium");
  },

  async tournament({ page, device, at, show, press, visit, waitFor }) {
    const host = await device();
    const room = await hostTournament(host, TYPED.room);
    await gather(host, room, 1);
    await at(`/room/${room}`, "tournament-link", "main.welcome");
    await page.locator("main.welcome input").fill(TYPED.own);
    await press("later.rooms.join");
    await show("tournament-joined", ".room-standings");
    await pressNamed(host, "Start");
    const playing = playInRoom(page, room, 1);
    await show("tournament-game", ".clocks");
    for (let squares = 0; squares < 2; squares++) {
      await waitFor(".legal");
      await page.locator(".legal").first().click();
    }
    await waitFor(".legal");
    for (const key of ["game.more", "game.resign", "game.resign"]) await press(key);
    await show("tournament-result", ".result button");
    await press("later.rooms.standings");
    await show("tournament", ".room-standings");
    await pressNamed(host, "End early");
    await host.locator("dialog .primary").click();
    await playing;
    await visit(`/room/${room}`);
    await show("tournament-over", ".podium");
  },

  async devices({ page, device, at, show, click, press, close, sheet, inEnglish }) {
    await win(page);
    await show("first-result", ".toasts p");
    await at("/devices", "one-device", ".devices li");
    await press("later.sync.add");
    await show("add-device", ".qr");
    await close();
    await press("later.sync.makeCode");
    await show("recovery-code", ".recovery-code");
    await close();
    const other = await device();
    await inEnglish(() => linkDevices(page, other));
    await at("/devices", "devices", ".devices li + li");
    await click(".devices li + li button");
    await sheet("remove-device");
    await sheet("erase-me", "later.sync.erase");
    await at("/recover", "recover");
    const stranger = await device();
    await win(stranger);
    await stranger.locator(".toasts p").waitFor();
    await at(await deviceLink(stranger), "link-device", "main .primary");
  },

  async troubles({ page, device, at, show, press, visit }) {
    const unknown = "0".repeat(24);
    await at(`/live/${unknown}`, "no-live-game", "[role=alert]");
    await at(`/join/${unknown}`, "no-invitation", "[role=alert]");
    await at(`/room/${unknown}`, "no-room", "[role=alert]");
    await visit("/room/code");
    await page.locator("dialog input").fill("333333");
    await press("later.rooms.open");
    await show("wrong-code", "dialog [role=alert]:not(:empty)");
    const room = await hostTournament(await device(), TYPED.room);
    await visit(`/room/${room}`);
    await page.locator("main.welcome input").fill(TYPED.own);
    await page.route("**/api/**", (route) => route.abort());
    await press("later.rooms.join");
    await show("not-joined", "[role=alert]:not(:empty)");
    await at(`/live/${unknown}`, "outage", "[role=alert]");
    await visit("/new/friend");
    await page.locator("dialog .primary").click();
    await show("friend-outage", "dialog [role=alert]:not(:empty)");
  },

  async sharedKey({ page, show, inEnglish }) {
    const refusal = { code: "keyInUse", error: "another device has that key" };
    await page.route("**/api/me/keys", (route) => route.fulfill({ status: 409, json: refusal }));
    await inEnglish(async () => {
      await page.goto("./#/backup");
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), pressNamed(page, "Import")]);
      await chooser.setFiles("tests/data/v2/played/backup.json");
      await page.getByLabel(/^It is mine/).check();
      await pressNamed(page, "Import it");
      await page.getByRole("dialog", { name: "Is the other device yours?" }).waitFor();
    });
    await show("shared-key", "dialog");
  },

  async upgrading({ page, at }) {
    await returning(page);
    await at("/", "asked", ".notice");
  },
};
