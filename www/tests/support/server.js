// The real server, on loopback and a database of its own.

import assert from "node:assert";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { offerFriend, press } from "./play.js";

/** The benchmark names the optimised one. */
const program = () => process.env.SERVER_PROGRAM ?? "target/debug/jintori-server";

export const startServer = (...flags) => serveSite("dist", ...flags);

export async function serveSite(site, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "jintori-"));
  let running;
  let copies = 0;
  const server = {
    url: "http://127.0.0.1:0/",
    /** After the first time, on the same port. */
    async start(database = "games") {
      const address = ["--listen", new URL(server.url).host, "--database", `sqlite:${folder}/${database}.db`];
      const serving = ["--site", site, "--requests-per-minute", "0", "--log", "warn"];
      running = spawn(program(), [...address, ...serving, ...flags], {
        stdio: ["ignore", "pipe", "inherit"],
      });
      const [said] = await Promise.race([once(running.stdout, "data"), once(running, "exit")]);
      [server.url] = String(said).match(/http\S+/) ?? assert.fail(`the server did not start: ${said}`);
    },
    async kill() {
      if (running.kill("SIGKILL")) await once(running, "exit");
    },
    /** Copies the running server's first database, and gives the copy's path. */
    backUp() {
      const file = `${folder}/backup-${++copies}.db`;
      execFileSync(program(), ["--database", `sqlite:${folder}/games.db`, "backup", file]);
      return file;
    },
    /** Starts again on a copy of a database's file. */
    async restore(file) {
      await server.kill();
      copyFileSync(file, `${folder}/restored-${++copies}.db`);
      await server.start(`restored-${copies}`);
    },
    async close() {
      process.off("exit", end);
      await server.kill();
      rmSync(folder, { recursive: true });
    },
  };
  // A script that throws never gets to close it.
  const end = () => running.kill("SIGKILL");
  process.on("exit", end);
  await server.start();
  return server;
}

/** One device's way to a server. While it is `cut`, connections break and new ones are refused. */
export async function startRelay(server) {
  const open = new Set();
  let isCut = false;
  const listener = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(new URL(server.url).port, "127.0.0.1");
    open.add(near);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from
        .on("error", () => {})
        .on("close", () => [to.destroy(), open.delete(near)])
        .pipe(to);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const relay = {
    url: `http://127.0.0.1:${listener.address().port}/`,
    cut() {
      isCut = true;
      for (const connection of open) connection.destroy();
    },
    mend() {
      isCut = false;
    },
    close() {
      relay.cut();
      listener.close();
    },
  };
  return relay;
}

/** The fragment of the link in an open invitation. */
export async function invitedTo(page) {
  const link = page.locator("dialog .message");
  await expect(link).toContainText("#");
  return new URL(await link.textContent()).hash;
}

/** Makes a live game with the named choices, and gives its link's fragment. */
export async function invite(page, name, ...choices) {
  await offerFriend(page, ...choices);
  await page.getByLabel("Your name", { exact: true }).fill(name);
  await press(page, "Get the link");
  const fragment = await invitedTo(page);
  await press(page, "Close");
  return fragment;
}

/** Opens an invitation, and takes the step that `label` names. */
export async function accept(page, fragment, name, label = "Play") {
  // Going to the address that is shown would redraw it a moment later, and wipe the name.
  await (page.url().endsWith(fragment) ? page.reload() : page.goto(`./${fragment}`));
  const [field, player] = [
    page.getByLabel("Your name", { exact: true }),
    page.locator(".welcome [data-invitation]"),
  ];
  await field.or(player).waitFor();
  if (await field.isVisible()) await field.fill(name);
  else if (!(await player.textContent()).includes(name)) {
    await player.click();
    await field.fill(name);
    await page.keyboard.press("Escape");
  }
  await press(page, label);
  await expect(page.locator("main.welcome")).toHaveCount(0);
}

export async function makeGroup(page, group, name) {
  await page.goto("./");
  await press(page, "Friends");
  await press(page, "Make a group");
  await page.getByLabel("The group’s name").fill(group);
  await page.getByRole("dialog").getByLabel("Your name", { exact: true }).fill(name);
  await press(page, "Make the group");
  const fragment = await invitedTo(page);
  await press(page, "Close");
  return fragment;
}

/** The fragment of a link that adds a device to this page's player. The sheet stays open. */
export async function deviceLink(page) {
  await page.goto("./#/settings");
  await page.getByRole("dialog").getByRole("button", { name: "Add a device" }).click();
  return new URL(await page.getByRole("textbox", { name: "Link" }).inputValue()).hash;
}

export async function linkDevices(page, other) {
  await other.goto(`./${await deviceLink(page)}`);
  await press(other, "Link this device");
  await expect(other.locator("main.home")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Waits until the server has all of the current player's games. */
export async function expectSafe(page) {
  await page.goto("./#/devices");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Your games are safe" })).toBeVisible();
}
