// What a walk through the screens has at hand. The page is in the tour's language, so a walk finds things by address,
// by selector and by the key of their words. The helpers that read English are run through `inEnglish`.

import { idle, until } from "../page.js";
import { escaped, messagesIn } from "../words.js";

/** The names that walks type in. */
export const TYPED = {
  own: "Aki",
  friend: "Ben",
  long: "Christopher Robin",
  group: "Lunch club",
  room: "Class 4B",
};

/** Runs in the page. */
function preferLanguage(language) {
  Object.defineProperty(navigator, "languages", { get: () => [sessionStorage.tourLanguage ?? language] });
}

/** `device` opens a page in a new browser profile, and `onScreen(name)` is called at each stop. */
export async function guideTo(page, { language = "en", device, onScreen }) {
  const messages = messagesIn(language);
  await page.addInitScript(preferLanguage, language);
  const arrive = () => until(page, () => !!document.querySelector("main:not(.splash), .splash button"));
  const speak = async (tag) => {
    if (language === "en") return;
    if (page.url() === "about:blank") await page.goto("./");
    await page.evaluate((tag) => sessionStorage.setItem("tourLanguage", tag), tag);
    await page.reload();
    if (!page.url().endsWith(".svg")) await arrive();
  };
  const waitFor = (selector) => page.locator(selector).first().waitFor();
  /** An open sheet hides the screen's own controls. An English stand-in on a right-to-left page is isolated. */
  const find = async (role, key) => {
    // In an accessible name, a no-break space may have become a plain one.
    const label = escaped(messages[key]).replace(/\s/g, "\\s");
    const name = new RegExp(`^\\u2066?${label}\\u2069?$`);
    const within = (await page.locator("dialog").count()) > 0 ? page.locator("dialog") : page;
    return within.getByRole(role, { name }).first();
  };
  const guide = {
    page,
    device,
    async inEnglish(steps) {
      await speak("en");
      const result = await steps();
      await speak(language);
      return result;
    },
    /** With `ready`, it first waits for that selector. */
    async show(name, ready) {
      await arrive();
      if (ready) await waitFor(ready);
      await idle(page);
      await onScreen(name);
    },
    async visit(address) {
      await guide.close();
      await page.goto(`./#${address.replace(/^#/, "")}`);
      await idle(page);
      await arrive();
    },
    async click(selector) {
      await page.locator(selector).first().click();
      await arrive();
    },
    async press(key) {
      await (await find("button", key)).click();
      await arrive();
    },
    pick: async (key) => (await find("radio", key)).check(),
    async close() {
      if ((await page.locator("dialog").count()) === 0) return;
      await page.keyboard.press("Escape");
      await until(page, () => !document.querySelector("dialog"));
      await page.waitForFunction(() => history.state?.under === undefined);
    },
    /** Shows what an address leads to. */
    async at(address, name, ready) {
      await guide.visit(address);
      await guide.show(name, ready);
    },
    /** Shows the sheet that some buttons lead to, and closes it. */
    async sheet(name, ...keys) {
      for (const key of keys) await guide.press(key);
      await guide.show(name, "dialog");
      await guide.close();
    },
    waitFor,
  };
  return guide;
}
