// Nothing is cut off: every screen on the narrowest phone, with longer words and with larger text.

import { misfits, setTextSize } from "./support/fit.js";
import { expect, test, withServer } from "./support/fixtures.js";
import { playFrom } from "./support/play.js";
import { guideTo } from "./support/tour/guide.js";
import { LOCAL_WALKS, returning, TODAY } from "./support/tour/local.js";
import { ONLINE_WALKS } from "./support/tour/online.js";

test.use({ viewport: { width: 320, height: 568 } });

async function expectAllFit(walk, page, device) {
  const faults = [];
  const onScreen = async (name) => {
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    for (const percent of [200, 100]) {
      await setTextSize(page, percent);
      for (const pseudo of [false, true])
        for (const fault of await misfits(page, { pseudo }))
          faults.push(`${name}, with ${pseudo ? "longer words" : "text"} at ${percent}%: ${fault}`);
    }
  };
  await walk(await guideTo(page, { device, onScreen }));
  expect(faults).toEqual([]);
}

for (const [name, walk] of Object.entries(LOCAL_WALKS))
  test(`text fits on the walk '${name}'`, async ({ page }) => {
    await page.clock.setFixedTime(TODAY);
    await expectAllFit(walk, page);
  });

for (const [name, walk] of Object.entries(ONLINE_WALKS))
  withServer(`text fits on the walk '${name}'`, ({ page, otherDevice }) =>
    expectAllFit(walk, page, otherDevice),
  );

test("on a phone, Russian breaks no word in a table, and Home's other games share a row", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.setFixedTime(TODAY);
  const { at } = await guideTo(page, { language: "ru", onScreen: () => {} });
  await returning(page);
  for (const address of ["/progress", "/day/2026-12-31"]) {
    await at(address, address, "table:visible");
    const faults = await misfits(page, { language: "ru", wholeWords: true });
    expect(faults.filter((fault) => /\bt[hd]\b/.test(fault))).toEqual([]);
  }
  await at("/", "home", ".other-games > :nth-child(3)");
  const tops = await page.locator(".other-games > *").evaluateAll((all) => all.map((each) => each.offsetTop));
  expect(new Set(tops).size).toBe(1);
});

for (const language of ["de", "ru"])
  test(`on the narrowest phone, a day's table and Home's game break no word in ${language}`, async ({
    page,
  }) => {
    await page.clock.setFixedTime(TODAY);
    const { at } = await guideTo(page, { language, onScreen: () => {} });
    await returning(page);
    await at("/day/2026-12-31", "day", "table:visible");
    expect(await misfits(page, { language, wholeWords: true })).toEqual([]);
    await playFrom(page, "jintori standard ....R/...../...../...../B.... B 1\na2 e4", [null, "normal"]);
    await at("/", "home", ".next-up li");
    expect(await misfits(page, { language, wholeWords: true })).toEqual([]);
  });

test("text that is clipped, spills out or overlaps is found", async ({ page }) => {
  await page.setContent(`
    <p style="width: 30px; overflow: hidden; text-overflow: ellipsis">Clipped</p>
    <p style="height: 5px; overflow: hidden">Cropped</p>
    <button style="width: 30px">Spilling</button>
    <p style="height: 0; margin: 0">Under</p><p style="margin: 0">Over</p>
    <p style="width: 70px; overflow: hidden; font: 14px monospace">Snug fit<br>Snuggish</p>
    <bdi style="display: block; width: 30px; overflow: hidden; text-overflow: ellipsis">Christopher</bdi>`);
  const texts = async (look) => (await misfits(page, look)).map((fault) => fault.match(/“(.*?)”/)[1]);
  expect(await texts({})).toEqual(["Clipped", "Cropped", "Spilling", "Under"]);
  expect(await texts({ pseudo: true })).toContain("Snüggïshsnüg");
  await expect(page.getByText("Clipped")).toHaveCSS("font-size", "16px");
  await setTextSize(page, 200);
  await expect(page.getByText("Clipped")).toHaveCSS("font-size", "32px");
});
