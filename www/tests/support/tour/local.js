// Walks through the screens that need no server, on the date of the samples in tests/data.

import { readFileSync } from "node:fs";
import { best, playBy, values, worst } from "../engine.js";
import { fillLocalStorage, preload, VERSION_1 } from "../library.js";
import { playFrom, playOut, playSome, tap } from "../play.js";
import { TYPED } from "./guide.js";

export const TODAY = "2027-01-01T15:00Z";

const LINKS = JSON.parse(readFileSync("tests/data/v1/links.json", "utf8"));
const MIDDLE = `jintori standard #.....#.R/..#....../........./.......#./#.......#/.#......./........./......#../B.#.....# B 1
a2 h9 b2 h8 c2 g8 c3 g7 d3 g6 d4 f7 d5 e7 e3 g5 d6 d7 c6 c7`;
const SETTLED = "jintori standard RRR#RRR/RRRRRRR/BR..RR#/B#BB.#R/#BBBB.R/BBBBBBB/BBB#BBB B 1";
const PAINTED = "board=jintori_standard_ooooRRR-oXooRoo-oooXRoo-ooooooo-oBBXooo-oBoooXo-BBooooo_B_1";
const RESULT = ".result button";

/** A player with a week of games, friends' results and no choice of theme or language. */
export const returning = (page) =>
  preload(page, {
    ...VERSION_1,
    "jintori.settings": VERSION_1["jintori.settings"].replace('"dark"', "null").replace('"en"', "null"),
  });

/** Opens a record before its last square, and plays that. */
async function finish(page, record, cpus) {
  await playFrom(page, record.replace(/ \w+$/, ""), cpus);
  if (await page.locator(".legal").count()) await tap(page, record.split(" ").at(-1));
  await page.locator(RESULT).first().waitFor();
}

export const win = (page) => finish(page, LINKS[1].record, [null, "normal"]);

/** Runs in the page. */
function haveReleaseWaiting() {
  navigator.serviceWorker.register = async () =>
    Object.assign(new EventTarget(), { active: {}, waiting: {} });
}

export const LOCAL_WALKS = {
  async newcomer({ page, at, show, click, press, pick }) {
    await at("/", "first");
    await at("/learn", "learn-new");
    await at("/you", "you-new");
    await at("/progress", "progress-new");
    await at("/games", "games-new");
    await at("/calendar", "calendar-new");
    await at("/day/2027-01-01", "day-new");
    await at("/new/cpu", "setup");
    await at("/new/two", "two-players");
    await at("/day/2027-01-01/boards", "daily-setup");
    await at("/territories", "territories");
    await click("dialog summary");
    await show("territories-more");
    await at("/new/friend", "friend");
    await click("dialog summary");
    await show("friend-more");
    await pick("territories.name");
    await show("friend-territories");
    await at("/settings", "settings");
    await at("/record", "record");
    await page.locator("dialog textarea").fill("jintori standard B../.../..R B 1\nc3");
    await press("later.day.open");
    await show("record-fault");
    await at("/devices", "devices-no-server");
    await at("/game/none", "no-game");
    await at("/nowhere", "no-page");
    await at(LINKS[0].code.slice(0, -4), "link-refused", "dialog");
  },

  async reading({ page, at, show }) {
    await at("/help", "help");
    await page.locator("details").evaluateAll((all) => all.map((each) => each.toggleAttribute("open")));
    await show("help-answers");
    await at("/territories/help", "territories-help");
    await at("/territories/solved", "spoiler");
    await at("/territories/solved?spoil=1", "solved");
  },

  async places({ page, at, show, click, press, sheet }) {
    await returning(page);
    await at("/", "returning");
    await at("/learn", "learn");
    await at("/friends", "friends");
    await at("/you", "you");
    await at("/progress", "progress", ".accuracy .trend");
    await at("/games", "games", ".games li");
    await click(".games li > .round");
    await show("game-actions", "dialog");
    await press("later.games.delete");
    await show("game-deleted");
    await at("/games/deleted", "deleted-games", ".games li");
    await at("/backup", "backup");
    await page.locator("input[type=file]").setInputFiles("tests/data/v2/backup.json");
    await show("import", "dialog");
    await at("/players", "players");
    await page.locator("dialog form input").fill(TYPED.long);
    await press("later.players.add");
    await at("/", "second-player");
    await at("/players", "other-players", ".players li");
    await click(".players .round");
    await sheet("remove-player");
  },

  async daily({ page, at, show, click, close, sheet }) {
    await at(LINKS[0].code, "welcome");
    await returning(page);
    await at("/daily/2027-01-01/challenge", "challenge", ".legal");
    await sheet("daily-resign", "game.more", "game.resign");
    await at("/daily/2026-12-30/challenge", "daily-result", RESULT);
    await at("/daily/2026-12-31/board", "daily-board", RESULT);
    await click(".result .primary");
    await show("share", "dialog .primary:enabled");
    await close();
    await click(".result-tools > :nth-child(2)");
    await show("compare");
    await at("/day/2026-12-31", "day");
    await at("/calendar?month=2026-12", "calendar");
  },

  async notices({ page, at, show, click }) {
    await page.route(/assets\/.*worker/, (route) => route.abort());
    await playFrom(page, MIDDLE, [null, "normal"]);
    await click(".legal");
    await show("cpu-stopped", ".notice [role=alert]");
    await page.unrouteAll();
    await page.addInitScript(haveReleaseWaiting);
    await page.reload();
    await show("update-in-game", ".notices .notice");
    await at("/", "update", ".notice");
    await page.route(/assets\//, (route) => route.abort());
    await page.evaluate(() => (location.hash = "/journey"));
    await show("part-missing", "main:not(.home)");
    await page.unrouteAll();
    await page.route(/\.wasm$/, (route) => route.abort());
    await page.reload();
    await show("engine-missing", "main button");
  },

  async game({ page, at, show, click, sheet }) {
    await playFrom(page, MIDDLE, [null, "normal"]);
    await show("game", ".legal");
    await sheet("game-menu", "game.more");
    await click('[aria-keyshortcuts="M"]');
    await click('[aria-keyshortcuts="H"]');
    await show("hint", '[aria-description*=","]');
    await click('[aria-keyshortcuts="H"]');
    await show("hint-square");
    await tap(page, "a1");
    await show("illegal");
    await at("/", "continue");
    await playFrom(page, SETTLED, [null, "normal"]);
    await show("finish", ".finish");
    await playFrom(page, `${MIDDLE} c5`);
    await sheet("consent", "game.more", "consent.title");
    await page.evaluate(fillLocalStorage);
    await page.evaluate(() => (IDBObjectStore.prototype.put = () => null.full));
    await click(".legal");
    await show("not-saving", ".notice");
    await page.evaluate(() => localStorage.clear());
    await win(page);
    await show("won");
    await sheet("menu", "game.more");
    await sheet("share-replay", "game.share");
    await at("/", "next");
  },

  async review({ page, at, show, click, press, close, sheet }) {
    await finish(page, LINKS[8].record, [null, "master"]);
    await show("lost");
    await click(".result .primary");
    await show("quiz", ".review .legal");
    await press("later.learn.showMe");
    await show("review", ".review .primary:visible");
    await press("later.why.show");
    await show("why", ".two-lines");
    await close();
    await press("later.review.summary");
    await show("review-summary");
    await sheet("review-menu", "game.more");
    await page.clock.setFixedTime("2027-01-03T15:00Z");
    await at("/puzzles", "own-mistakes", ".mistakes button");
    await click(".mistakes button");
    await show("own-mistake", ".legal");
  },

  async analysis({ at, click, sheet }) {
    await at(`/analysis?${PAINTED}&lines=c4-e4-c5-e3-c6_3-d6-c6_2-d4-e3_1-d6&at=3`, "analysis", ".outlook b");
    await sheet("analysis-menu", "game.more");
    await at(`/analysis?record=${encodeURIComponent(LINKS[4].record)}&move=40`, "estimates", ".estimate");
    await at(`/editor?${PAINTED}`, "editor", ".outlook b");
    await sheet("editor-board", "later.editor.board");
    await sheet("editor-play", "home.play");
    await click(".editor .buttons > :last-child");
    await sheet("editor-send");
    await at(`/challenge?from=${TYPED.own}&${PAINTED}`, "sent-challenge", ".primary:enabled");
  },

  async territories({ page, show, press }) {
    const [start, squares] = LINKS[4].record.split("\n");
    const part = `${start}\n${squares.split(" ").slice(0, 68).join(" ")}`;
    await playFrom(page, part, [null, "offensive", "defensive", "expert"]);
    await show("territories-game", ".legal");
    await playFrom(page, `${start}\na1`, ["random", "offensive", "defensive", "combo"]);
    await press("watch.pause");
    await show("watching");
    await finish(page, "territories 3 11222/11322/13332/1133./12... 2\ne2 d1 c1 e1", [null, null, null]);
    await show("territories-result");
    await finish(
      page,
      "territories 3 ..../..../..../.... 1\na1 b2 c3 d4 b1 c2 a4 b3 d3 d1 a2 c4 b4 c1 d2 a3",
      [null, "offensive", "combo"],
    );
    await press("game.review");
    await show("territories-review", ".verdict table");
    await press("later.review.showKeyMove");
    await show("territories-move");
  },

  async links({ at, show, click, sheet }) {
    await at(LINKS[7].code, "replay");
    await at(LINKS[2].code, "link", ".legal");
    await click(".legal");
    await show("link-moved");
    await click(".primary:visible");
    await sheet("send-move");
    await at(LINKS[2].code, "link-older", "dialog");
  },

  async journey({ page, at, show, visit, inEnglish }) {
    await at("/journey", "journey");
    await at("/stage/14", "stage", ".legal");
    await visit("/stage/4");
    await inEnglish(() => playBy(page, best));
    await show("stars", RESULT);
    await visit("/stage/1");
    await inEnglish(() => playBy(page, worst));
    await show("stage-lost", RESULT);
    await at("/match/1", "host-match", "[role=grid]");
    await at("/lesson/4", "lesson", ".legal");
    await tap(page, await page.locator(".legal").first().getAttribute("data-square"));
    await show("lesson-answer", ".buttons .primary");
  },

  async puzzles({ page, at, show, press, click, inEnglish }) {
    await at("/puzzles", "puzzles");
    await at("/puzzle/100", "puzzle", ".legal");
    await tap(page, await inEnglish(async () => worst(await values(page)).square));
    await show("puzzle-wrong", ".buttons .primary");
    await at("/run", "run");
    await press("later.run.start");
    await show("run-position", ".legal");
    for (let slips = 0; slips < 3; slips++) {
      await tap(page, await inEnglish(async () => worst(await values(page)).square));
      if (slips === 0) await show("run-slip", ".buttons .primary");
      await click(".buttons .primary");
    }
    await show("run-over");
  },

  async rated({ page, at, show, press, pick, visit, sheet, inEnglish, waitFor }) {
    await visit("/new/cpu");
    await pick("rival");
    await show("match-setup");
    await press("later.setup.start");
    await waitFor(".legal");
    await inEnglish(() => playSome(page, 1));
    await show("match", ".legal");
    await sheet("rated-help", "hint.name");
    await sheet("rated-resign", "game.more", "game.resign");
    const match = page.url().split("#")[1];
    await visit("/");
    await sheet("rated-open", "home.play");
    await visit(match);
    await inEnglish(() => playOut(page));
    await show("half-time", RESULT);
    await press("later.match.swap");
    await waitFor(".legal");
    await inEnglish(() => playOut(page));
    await show("rated", RESULT);
    await press("game.review");
    await show("match-review", ".match-games");
    await at("/progress", "rating-changes", ".rating-changes");
  },

  async castle({ page, at, show, press, visit, inEnglish, waitFor }) {
    await visit("/match/9");
    await inEnglish(() => playBy(page, best));
    await press("later.match.swap");
    await waitFor(".legal");
    await inEnglish(() => playBy(page, best));
    await show("finale", RESULT);
    await at("/journey/ending", "ending", ".ending");
  },
};
