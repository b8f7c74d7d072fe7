// The released exports of game.js, as a program outside the page calls them.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { startHost } from "./support/host.js";
import { VERSION_1 } from "./support/library.js";

const LINKS = JSON.parse(readFileSync("tests/data/v1/links.json", "utf8"));

test.beforeEach(async ({ page }) => {
  const host = await startHost("www/wasm");
  host.intercept = (file, response) =>
    file === "index.html" && response.writeHead(200, { "content-type": "text/html" }).end();
  await page.context().clock.setFixedTime("2027-01-01T15:00Z");
  await page.goto(host.url);
  await page.evaluate(async () => {
    window.game = await import("./game.js");
    await game.default({ module_or_path: await (await fetch("game_bg.wasm")).arrayBuffer() });
  });
  host.close();
});

test("every released export is there", async ({ page }) => {
  const [exported, methods] = await page.evaluate(() => [
    Object.keys(game),
    Object.getOwnPropertyNames(game.Device.prototype),
  ]);
  const functions =
    "boardOf challengeOn chooseSquare lessonContinuation lessons readLink recordLimit today whyIllegal";
  const ofDevice = `act addFriend catchUp dismissNotices exportBackup importBackup isPractice link markSolved notices receiveTurn
    rememberedGame results resume saveSettings savedGames settings solved start startByLink streak`;
  expect(exported).toEqual(expect.arrayContaining(functions.split(" ")));
  expect(methods).toEqual(expect.arrayContaining(ofDevice.split(/\s+/)));
});

test("a Device reads version 1's storage, plays on, and backs it all up", async ({ page }) => {
  const seen = await page.evaluate((entries) => {
    Object.assign(localStorage, entries);
    const look = (device) => ({
      settings: device.settings(),
      scores: device
        .savedGames()
        .map(({ scores }) => String(scores))
        .sort(),
      results: device.results("2026-12-31").map(({ own, givenAway }) => [own, givenAway]),
      counts: [
        device.results().length,
        device.streak().current,
        device.solved("puzzles").length,
        device.notices().length,
      ],
    });
    const device = new game.Device();
    const before = look(device);
    const { board } = device.resume(device.rememberedGame(false));
    const { refusal } = device.act({ claim: board.cells.find((cell) => cell.claim).square });
    const [after, file] = [look(new game.Device()), device.exportBackup()];
    localStorage.clear();
    const imports = [file, file].map((text) => new game.Device().importBackup(text));
    return { before, after, rules: board.rules, refusal, imports, restored: look(new game.Device()) };
  }, VERSION_1);
  expect(seen.before).toEqual({
    settings: JSON.parse(VERSION_1["jintori.settings"]).data,
    scores: ["0,0,0", "0,2", "2,1", "2,2", "3,3", "4,5", "7,4", "7,6"],
    results: [
      [true, null],
      [false, null],
      [false, 2],
    ],
    counts: [3, 3, 2, 0],
  });
  expect(seen).toMatchObject({
    rules: "double",
    refusal: null,
    imports: [true, false],
    restored: seen.after,
  });
  expect(seen.after.scores).toEqual(seen.before.scores.with(5, "4,7"));
});

test("a Device keeps the latest game of each kind, daily results and turns as released", async ({ page }) => {
  const seen = await page.evaluate((links) => {
    const [device, tab] = [new game.Device(), new game.Device()];
    const setup = device.rememberedGame(true);
    device.start(setup);
    const { record } = device.start(setup);
    const kept = [device.savedGames().length, tab.resume(setup).record === record];
    device.act("resign");
    const caughtUp = [tab.catchUp()?.ending.resigned, tab.catchUp()];

    device.start(links[0].setup);
    device.addFriend(links[0].code, links[0].setup);
    const practice = ["resign", "undo"].map((action) => device.act(action) && device.isPractice());
    const results = device.results("2026-12-31").map(({ own }) => own);

    const turn = (overrule) => device.receiveTurn(links[2].code, overrule);
    const standings = [
      turn(false),
      device.act({ claim: "g6" }).refusal,
      turn(false),
      device.link(false).scores,
      turn(true),
    ];
    return { kept, caughtUp, practice, results, standings, record: device.resume(links[2].setup).record };
  }, LINKS);
  expect(seen).toEqual({
    kept: [1, true],
    caughtUp: [0, undefined],
    practice: [false, true],
    results: [false, true],
    standings: ["current", null, "older", [2, 2], "current"],
    record: LINKS[2].record,
  });
});
