import { expect, test, withServer } from "./support/fixtures.js";
import { idle, until } from "./support/page.js";
import { button, cell, goHome, playFrom, press, status, tap } from "./support/play.js";
import { arrive } from "./support/sharing.js";
import { guideTo, TYPED } from "./support/tour/guide.js";
import { LOCAL_WALKS, returning, TODAY, win } from "./support/tour/local.js";
import { ONLINE_WALKS } from "./support/tour/online.js";
import { storedAssets } from "./support/weight.js";
import { LANGUAGES, messagesIn } from "./support/words.js";

const [ja, ar] = [messagesIn("ja"), messagesIn("ar")];

const languagesOf = (files) => files.flatMap((file) => file.match(/words\/([\w-]+)\./)?.[1] ?? []).sort();
const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const prefer = (page, tags) =>
  page.addInitScript((tags) => Object.defineProperty(navigator, "languages", { value: tags }), tags);

async function choose(page, tag) {
  await page.goto("./#/settings");
  const list = page.locator("dialog .languages");
  await list.selectOption(await list.locator(tag ? `[lang="${tag}"]` : ":not([lang])").textContent());
}

test("the browser's whole list is matched, and only that language's words are fetched", async ({
  page,
  host,
}) => {
  const fetched = [];
  host.intercept = (path) => void fetched.push(path);
  await prefer(page, ["zh-TW", "zh", "sv-SE", "ja-JP", "en"]);
  await goHome(page);
  await press(page, ja["places.learn"]);
  await expectLanguage(page, "ja");
  expect(languagesOf(fetched)).toEqual(["ja", "ja"]);
});

test("a language that was chosen is the only one fetched on the next visit", async ({ page }) => {
  await choose(page, "ja");
  await expect(page.getByRole("heading", { name: ja["settings.title"] })).toBeVisible();
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await goHome(page);
  await expect(button(page, ja["home.play"])).toBeVisible();
  expect(new Set(languagesOf(asked))).toEqual(new Set(["ja"]));
  await choose(page, null);
  await expectLanguage(page, "en");
});

for (const [part, pattern, address, heading] of [
  ["first", /words\/ja\.(?!later)/, "./", ja.title],
  ["later", /words\/ja\.later/, "./#/backup", ja["later.backup.title"]],
])
  test(`no screen is drawn before the ${part} words have come`, async ({ page }) => {
    const held = new Promise((resolve) => page.route(pattern, resolve));
    const engine = page.waitForResponse(/play_bg/);
    await prefer(page, ["ja"]);
    await page.goto(address, { waitUntil: "commit" });
    const route = await held;
    await (await engine).finished();
    await page.waitForTimeout(300);
    await expect(page.locator("main.splash")).toBeVisible();
    await route.continue();
    await expect(page.getByRole("heading", { name: heading, exact: true })).toBeVisible();
  });

test("a language that could not be fetched comes when it is chosen again with a network", async ({
  page,
  context,
}) => {
  await page.goto("./#/settings");
  await page.locator("dialog .languages").waitFor();
  await context.setOffline(true);
  for (let tries = 0; tries < 2; tries++) {
    await choose(page, "ja");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.locator(".toasts")).toContainText("Choose it again when you are online");
  }
  await context.setOffline(false);
  await choose(page, "ja");
  await expect(page.getByRole("heading", { name: ja["settings.title"] })).toBeVisible();
});

test("without JavaScript, the page says what it needs in every language", async ({ browser, host }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(host.url);
  for (const tag of LANGUAGES)
    await expect(page.locator(`.overdue [lang="${tag}"]`)).toHaveText(messagesIn(tag)["later.notLoaded"]);
  await page.close();
});

test("Settings names every language in itself, and the page and its manifest follow", async ({
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  await page.goto("./#/settings");
  await expect(page.locator(".languages option")).toContainText([
    "Automatic",
    "English",
    "العربية",
    "日本語",
  ]);
  for (const tag of LANGUAGES) {
    const words = messagesIn(tag);
    await choose(page, tag);
    await expect(page.locator(`html[lang="${tag}"] dialog h2`)).toHaveText(words["settings.title"]);
    await expect(page).toHaveTitle(words.title);
    const { errors, data, manifest } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(JSON.parse(data)).toMatchObject({ name: words.title, description: words.description, lang: tag });
    expect(manifest.id).toBe(new URL("./", page.url()).href);
  }
});

test("a shared message is in the player's language", async ({ page }) => {
  await prefer(page, ["ja"]);
  await arrive(page, TODAY);
  await win(page);
  await press(page, ja["game.share"]);
  await press(page, ja["later.share.send"]);
  const [text] = (await page.evaluate(() => shared.pop().text)).split("http");
  expect(text).toContain(ja.title);
  expect(text).not.toMatch(/[a-z]{2}/i);
});

withServer("the server's refusal is told in the player's language", async ({ page }) => {
  await prefer(page, ["ja"]);
  await page.goto("./#/room/code");
  await page.getByRole("textbox").fill("ABCDEF");
  await press(page, ja["later.rooms.open"]);
  await expect(page.getByRole("alert")).toHaveText(ja["later.rooms.wrongCode"]);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const expectStored = (page, tag) =>
    expect.poll(async () => languagesOf(await storedAssets(page))).toEqual([tag, tag]);

  test("only the visitor's words are stored, and they work offline after a change", async ({
    page,
    context,
    host,
  }) => {
    const fetched = [];
    host.intercept = (path) => void fetched.push(path);
    await prefer(page, ["ja"]);
    await goHome(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expectStored(page, "ja");
    expect(new Set(languagesOf(fetched))).toEqual(new Set(["ja"]));

    await choose(page, "ar");
    await expectStored(page, "ar");
    host.close();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await goHome(page);
    await press(page, ar["places.learn"]);
    await expect(page.getByRole("heading", { name: ar["places.learn"] })).toBeVisible();

    await choose(page, "en");
    await expect(page.locator(".toasts")).toHaveText(ar["later.settings.languageMissing"]);
    await goHome(page);
    await expect(button(page, ar["home.play"])).toBeVisible();
  });

  test("the stored words serve if the browser's language changes with no network", async ({
    page,
    context,
    host,
  }) => {
    await goHome(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.close();
    const later = await context.newPage();
    await prefer(later, ["ja"]);
    await goHome(later);
    await press(later, "Learn");
    await expectLanguage(later, "en");
  });
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar-EG" });

  const leftOf = async (element) => (await element.boundingBox()).x;
  const expectLeftOf = async (one, other) => expect(await leftOf(one)).toBeLessThan(await leftOf(other));

  /** Runs in the page: the characters of some text, as they lie from left to right. */
  function asDrawn(element, wanted) {
    const text = document
      .createTreeWalker(element, NodeFilter.SHOW_TEXT, (node) =>
        node.data.includes(wanted) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
      )
      .nextNode();
    const leftAt = (index) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(wanted) + index);
      range.setEnd(text, range.startOffset + 1);
      return range.getBoundingClientRect().left;
    };
    const placed = [...wanted].map((character, index) => [leftAt(index), character]);
    return placed
      .sort(([a], [b]) => a - b)
      .map(([, character]) => character)
      .join("");
  }

  test("the layout is mirrored, and neither the board nor a score's meaning is", async ({ page }) => {
    await playFrom(page, "jintori standard ....R/...../...../B..../BBB.. B 1");
    await expectLeftOf(page.locator("h1"), button(page, ar.back));
    await expectLeftOf(cell(page, "a1"), cell(page, "b1"));
    await cell(page, "a1").press("ArrowRight");
    await expect(cell(page, "b1")).toBeFocused();
    await tap(page, "d1");
    await expect(cell(page, "d1")).toHaveAccessibleName(new RegExp(ar["colours.blue"]));
    expect(await status(page).evaluate(asDrawn, "d1")).toBe("d1");

    // The first player is on the right, and so are their score, their share of the land and their half of "5–1".
    await expect(page.locator(".scoreboard .blue b")).toHaveText("5");
    await expectLeftOf(page.locator(".scoreboard .red b"), page.locator(".scoreboard .blue b"));
    await expectLeftOf(page.locator(".land-bar .red"), page.locator(".land-bar .blue"));
    await page.goto("./#/games");
    expect(await page.locator(".games li").evaluate(asDrawn, "5–1")).toBe("1–5");
  });

  test("a chart's dates are read from the right", async ({ page }) => {
    await page.clock.setFixedTime(TODAY);
    await returning(page);
    await page.goto("./#/progress");
    // Found and measured in one step, since the chart may be drawn again at any moment.
    const [day, month] = await until(page, function startsOfLastDate() {
      const text = [...document.querySelectorAll(".accuracy .trend text")].at(-1);
      return text && [/\d/, /\p{L}/u].map((start) => text.getExtentOfChar(text.textContent.search(start)).x);
    });
    expect(day).toBeGreaterThan(month);
  });

  test("a name keeps its own order in a sentence", async ({ page }) => {
    await page.goto("./#/players");
    await page.getByLabel(ar["later.players.ownName"], { exact: true }).fill("7up!");
    await page.getByLabel(ar["later.players.newName"]).fill(TYPED.friend);
    await press(page, ar["later.players.add"]);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await page.goto("./#/players");
    await idle(page);
    expect(await page.locator(".players li").evaluate(asDrawn, "7up!")).toBe("7up!");
  });
});

/** Runs in the page: each piece of text that is shown or read out, without the typed names and addresses. */
function pieces() {
  const labels = [...document.querySelectorAll("[aria-label], [aria-description], [placeholder], [title]")];
  const said = labels.flatMap((each) => [each.ariaLabel, each.ariaDescription, each.placeholder, each.title]);
  const shown = [...document.body.querySelectorAll("*")].flatMap((each) =>
    [...each.childNodes].map((node) => node.nodeValue),
  );
  const untranslated = [...document.querySelectorAll("[translate=no], bdi")].map((each) => each.textContent);
  return [document.title, ...shown, ...said]
    .filter(Boolean)
    .map((text) => untranslated.reduce((rest, name) => rest.replaceAll(name, ""), text));
}

const wordsOf = (texts) => texts.join(" ").match(/\p{L}+/gu) ?? [];

/** For each language, what makes a word English. */
const ENGLISH_TESTS = {
  ar() {
    const allowed = [
      ...Object.values(TYPED),
      ...Object.values(ar).map((text) => text.replace(/\{.*\}/, "")),
    ].join(" ");
    return (word) => word.match(/[a-z]{3,}/gi)?.some((run) => !allowed.includes(run));
  },
  // It shares the alphabet, so a word is English if only the English messages have it.
  de() {
    const withoutSyntax = (text) => text.replace(/\{\w+(, \w+)?|\w+ (?=\{(?!\w+[,}]))/g, " ");
    const [english, german] = ["en", "de"].map(
      (tag) => new Set(wordsOf(Object.values(messagesIn(tag)).map(withoutSyntax))),
    );
    const typed = wordsOf(Object.values(TYPED));
    return (word) => word.length > 2 && english.has(word) && !german.has(word) && !typed.includes(word);
  },
};

for (const [language, locale] of [
  ["ar", "ar-EG"],
  ["de", "de-DE"],
])
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    for (const [run, name, walk] of [
      [test, "a game and its review", LOCAL_WALKS.review],
      [withServer, "a tournament", ONLINE_WALKS.tournament],
    ])
      run(`${name} can be finished with no English left`, { tag: "@long" }, async ({ page, otherDevice }) => {
        const isEnglish = ENGLISH_TESTS[language]();
        expect(["Undo", "squares", "Standings"].every(isEnglish)).toBe(true);
        const onScreen = async (screen) =>
          expect(wordsOf(await page.evaluate(pieces)).filter(isEnglish), screen).toEqual([]);
        if (run === test) await page.clock.setFixedTime(TODAY);
        const device = () => otherDevice({ locale: "en-GB" });
        await walk(await guideTo(page, { language, device, onScreen }));
      });
  });
