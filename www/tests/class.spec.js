// A class at a tournament or in a group: mistyped names, shared devices, other languages and outages.

import { expectAccessible } from "./support/access.js";
import { expect, withServer as test } from "./support/fixtures.js";
import { awaitTurn, button, press, tap } from "./support/play.js";
import { apiOf, hostTournament } from "./support/rooms.js";
import { accept, invite, invitedTo, makeGroup } from "./support/server.js";
import { messagesIn } from "./support/words.js";

const heading = (page, name) => page.getByRole("heading", { name });
const pupils = (page) => page.locator(".room-standings li");

/** A tournament whose host and one pupil, Ann, have no browser. */
async function tournament(server) {
  const [host, ann] = [0, 1].map((number) => apiOf(server.url, number));
  const { id } = await host("rooms", { name: "4B", seconds: 600 });
  const path = `rooms/${id}`;
  const enter = () => ann(`${path}/players`, { name: "Ann" });
  await enter();
  const callOff = async () => ann(`games/${(await ann(path)).game}/resignation`, {});
  return { host, path, link: `#/room/${id}`, enter, callOff };
}

async function rename(page, name) {
  await press(page, "Change your name");
  await page.getByLabel("Your name", { exact: true }).fill(name);
  await page.getByRole("dialog").getByRole("button", { name: "Change your name" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test("the host sees a pupil correct their name, take a break, and hand the device over", async ({
  page: host,
  otherDevice,
}) => {
  const [room, pupil] = [await hostTournament(host, "4B"), await otherDevice()];
  await pupil.goto("./#/room/code");
  await pupil.getByLabel("Code").fill(`Join 4B: ${host.url()}.`);
  await press(pupil, "Find it");
  await pupil.getByLabel("Your name").fill("Anan");
  await press(pupil, "Join");
  await rename(pupil, "Anna");
  await expect(pupils(host)).toHaveText(["Anna"]);
  await expectAccessible(pupil);

  await press(pupil, "Take a break");
  await expect(pupils(host)).toHaveAttribute("data-state", "resting");
  await press(pupil, "Play");
  await expect(pupils(host)).toHaveAttribute("data-state", "waiting");

  await pupil.goto("./#/players");
  await pupil.getByLabel("New player’s name").fill("Ben");
  await press(pupil, "Add");
  await expect(pupils(host)).toHaveAttribute("data-state", "resting");
  await accept(pupil, `#/room/${room}`, "Ben", "Join");
  await expect(pupils(host)).toHaveText([/^Anna/, "Ben"]);
  await press(pupil, "Playing as Ben");
  await press(pupil, "Play as Anna");
  await expect(pupil.locator(".room-standings .own")).toContainText("Anna");
});

test("the next pupil at a device takes up an invitation as themselves, and renames nobody", async ({
  page: teacher,
  otherDevice,
}) => {
  const [group, device] = [await makeGroup(teacher, "4B", "Ms Ito"), await otherDevice()];
  await accept(device, group, "Anna", "Join");
  const news = await device.locator(".toasts p").boundingBox();
  const title = await heading(device, "4B").first().boundingBox();
  expect(news.y).toBeGreaterThan(title.y + title.height);

  await device.goto(`./${await invite(teacher, "Ms Ito")}`);
  await expect(button(device, "Playing as Anna")).toBeVisible();
  await expect(device.getByRole("textbox")).toHaveCount(0);
  await expectAccessible(device);
  await press(device, "Playing as Anna");
  await device.getByLabel("New player’s name").fill("Ben");
  await press(device, "Add");
  await expect(device.getByRole("dialog")).toHaveCount(0);
  await device.getByRole("button", { name: "Play", exact: true }).click();
  await expect(teacher.locator(".live-news")).toContainText("Ben is here.");

  await device.goto(`./${group}`);
  await press(device, "Join");
  await expect(device.locator(".members bdi")).toHaveText(["Ms Ito", "Anna", "Ben"]);
  // A member stops at the invitation too, since it may not be they who opened it.
  await device.goto(`./${group}`);
  await press(device, "Playing as Ben");
  await press(device, "Play as Anna");
  await expect(button(device, "Playing as Anna")).toBeVisible();
  await press(device, "Open");
  await expect(device.locator(".members bdi")).toHaveCount(3);
});

test("a member corrects their name, and passes on the link that the founder has just renewed", async ({
  page: founder,
  otherDevice,
}) => {
  const [old, member] = [await makeGroup(founder, "4B", "Ms Ito"), await otherDevice()];
  await accept(member, old, "Anan", "Join");
  await expect(member.locator(".members bdi")).toHaveText(["Ms Ito", "Anan"]);
  await press(founder, "Renew the link");
  await founder.getByRole("dialog").getByRole("button", { name: "Renew the link" }).click();
  await expect(async () => {
    await press(member, "Invite friends");
    const link = await invitedTo(member);
    await press(member, "Close");
    expect(link).not.toBe(old);
  }).toPass({ timeout: 20_000 });
  await rename(member, "Anna");
  await expect(founder.locator(".members bdi")).toHaveText(["Ms Ito", "Anna"]);
});

test("a pupil who changes language in a match is not told that they have left it, and sees it called off", async ({
  page,
  server,
}) => {
  const { host, path, link, callOff } = await tournament(server);
  await accept(page, link, "Ben", "Join");
  await host(`${path}/start`, {});
  await page.locator(".clocks").waitFor();
  await press(page, "More");
  await press(page, "Settings");
  await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Deutsch" });
  const german = messagesIn("de");
  await expect(page.locator(".tools")).toContainText(german["later.live.react"]);
  expect(await page.locator(".toasts").textContent()).not.toContain(german["later.clocks.stillRunning"]);
  await page.keyboard.press("Escape");
  await callOff();
  await expect(page.locator(".outcome h2")).toHaveText(german["later.live.calledOff"]);
});

test("a tournament's results lead only back to it, and its matches don't pile up behind Back", async ({
  page,
  server,
}) => {
  const { host, path, link, enter, callOff } = await tournament(server);
  await accept(page, link, "Ben", "Join");
  await host(`${path}/start`, {});
  const lengths = new Set();
  for (let match = 0; match < 2; match++) {
    await page.locator(".clocks").waitFor();
    lengths.add(await page.evaluate(() => history.length));
    await callOff();
    await expect(page.locator(".result button")).toHaveText(["Wait for the next"]);
    await press(page, "Wait for the next");
    await enter();
  }
  expect(lengths.size).toBe(1);
});

test("turning a match down in a second tab does not resign it once it is under way", async ({
  page,
  context,
  otherDevice,
  server,
}) => {
  const [host, ann] = [apiOf(server.url, 0), await otherDevice()];
  const { id } = await host("rooms", { name: "4B", seconds: 600 });
  await accept(page, `#/room/${id}`, "Ben", "Join");
  await accept(ann, `#/room/${id}`, "Ann", "Join");
  const second = await context.newPage();
  await second.goto("./#/friends");
  await host(`rooms/${id}/start`, {});
  await button(second, "Not now").waitFor();
  const move = async (pupil) => tap(pupil, (await awaitTurn(pupil))[0]);
  await Promise.all([page, ann].map(move));
  const [game] = (await host(`rooms/${id}`)).boards;
  await expect.poll(async () => (await host(`games/${game}`)).squares).toHaveLength(2);
  const answered = second.waitForResponse(new RegExp(`games/${game}`));
  await press(second, "Not now");
  await answered;
  await Promise.all([page, ann].map(move));
  await expect.poll(async () => (await host(`games/${game}`)).squares).toHaveLength(4);
});

test("someone who comes during the last matches watches, and is not asked to join", async ({
  page,
  server,
}) => {
  const { host, path, link } = await tournament(server);
  await host(`${path}/players`, { name: "Ms Ito" });
  await host(`${path}/start`, {});
  await expect.poll(async () => (await host(path)).game).toBeTruthy();
  await host(`${path}/end`, {});
  await page.goto(`./${link}`);
  await expect(heading(page, "Last matches")).toBeVisible();
  await expect(button(page, "Join")).toHaveCount(0);
});

test("the host's time stands still in an outage, and a pupil's screen comes back by itself", {
  tag: "@long",
}, async ({ page: host, otherDevice, server }) => {
  const [room, pupil] = [await hostTournament(host, "4B"), await otherDevice()];
  await accept(pupil, `#/room/${room}`, "Ben", "Join");
  await press(host, "Start");
  await press(pupil, "Friends");
  await button(pupil, "4B").waitFor();
  await server.kill();
  await press(pupil, "4B");
  await expect(pupil.getByRole("alert")).toContainText("can’t be reached");
  await expect(host.getByRole("alert")).toHaveText("Reconnecting…");
  const time = await host.getByRole("timer").textContent();
  await host.waitForTimeout(1600);
  expect(await host.getByRole("timer").textContent()).toBe(time);
  await server.start();
  await expect(heading(pupil, "Looking for an opponent…")).toBeVisible();
});
