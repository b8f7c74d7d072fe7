// Waiting inside the page. One round trip costs far less than a locator's polling.

const TIMEOUT_MS = 60_000;

/** Runs in the page. Lets the short tasks in which the screen follows a move run: they share the queue of posted messages. */
export async function settle() {
  const { port1, port2 } = new MessageChannel();
  for (let task = 0; task < 10; task++)
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
}

/** Runs in the page: what `look` gives, once that is anything and no screen is on its way. */
async function watch(look, input) {
  for (;;) {
    await settle();
    const found = !document.querySelector("main[aria-busy]") && look(input);
    if (found) return found;
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  }
}

/** Waits until `look(input)` finds something in the page's DOM, and gives it. `first(input)` runs there before. */
export async function until(page, look, input = null, first = () => {}) {
  const json = JSON.stringify(input);
  const script = `(() => { ${settle}; (${first})(${json}); return (${watch})(${look}, ${json}); })()`;
  const late = new Error(`the page never satisfied ${look.name || look} ${json}`);
  let timer;
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(reject, TIMEOUT_MS, late);
  });
  try {
    return await Promise.race([page.evaluate(script), timeout]);
  } catch (error) {
    if (!/context was destroyed/.test(error.message)) throw error;
    // The page has reloaded.
    return until(page, look, input);
  } finally {
    clearTimeout(timer);
  }
}

/** Waits until the screen that is on its way, if any, has come. */
export const awaitScreen = (page) => until(page, () => true);

/** Lets the page run the timers that are due and the tasks that follow, and draw the result. */
export async function idle(page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await awaitScreen(page);
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
}

/** Runs in the page, before its scripts. Counts every click in `window.clicks`, even one that the page then stops. */
export function countClicks() {
  window.clicks = 0;
  addEventListener("click", () => window.clicks++, { capture: true });
}

/** Does `act`, and waits for the `count` clicks that come of it: a touch becomes a click only later. */
export async function awaitClicks(page, count, act) {
  const before = await page.evaluate(() => clicks);
  await act();
  await page.waitForFunction((wanted) => clicks >= wanted, before + count);
  await idle(page);
}
