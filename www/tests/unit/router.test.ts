import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type * as Router from "../../src/ui/router";

let router: typeof Router;
/** The signal of each screen that has been drawn. */
let signals: AbortSignal[];
let openSheet: string | undefined;
let closeSheet: () => void;
let finishSlow: () => void;

const title = (): string | null | undefined => document.querySelector("main h1")?.textContent;
const isBusy = (): boolean => document.querySelector("main[aria-busy]") !== null;

const screen =
  (name: string): Router.Screen =>
  (signal) => {
    signals.push(signal);
    return Object.assign(document.createElement("main"), { innerHTML: `<h1 tabindex="-1">${name}</h1>` });
  };

function showSheet(name: string): void {
  const untrack = router.trackSheet(() => {
    openSheet = undefined;
  });
  openSheet = name;
  closeSheet = () => {
    untrack();
    openSheet = undefined;
  };
}

async function resolve(address: string): Promise<Router.Destination> {
  const [path = ""] = address.split("?");
  if (path === "/old") return "/new";
  if (path === "/missing") throw new Error("its code can't be fetched");
  if (path === "/sheet") return { sheet: () => showSheet(path) };
  if (path === "/slow")
    await new Promise<void>((done) => {
      finishSlow = done;
    });
  return screen(path);
}

/** Lets the history's steps, which are timers in jsdom, and the screens that follow from them come. */
const settle = (): Promise<unknown> => vi.runAllTimersAsync();

async function step(by: number): Promise<void> {
  const arrived = new Promise((done) => addEventListener("popstate", done, { once: true }));
  history.go(by);
  await settle();
  await arrived;
  await settle();
}

/** Starts a fresh router on the current entry, as a load does. */
async function load(): Promise<void> {
  stopListening();
  vi.resetModules();
  document.body.innerHTML = "<main></main>";
  [signals, openSheet] = [[], undefined];
  await (await import("../../src/text")).useLanguage("en");
  router = await import("../../src/ui/router");
  const listen = vi.spyOn(globalThis, "addEventListener");
  const started = router.startRouter(resolve, () => screen("failed"));
  listeners = [...listen.mock.calls];
  listen.mockRestore();
  await started;
}

let listeners: Parameters<typeof addEventListener>[] = [];
function stopListening(): void {
  for (const [type, listener] of listeners) removeEventListener(type, listener);
}

function open(address: string): Promise<void> {
  history.pushState(null, "", `/#${address}`);
  return load();
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("scrollTo", vi.fn());
  vi.spyOn(console, "warn").mockReturnValue();
});
afterEach(() => vi.useRealTimers());

describe("screens", () => {
  test("Back and Forward retrace them, and each one that is left is told to stop", async () => {
    await open("/");
    await router.go("/a");
    await router.go("/b");
    await step(-1);
    expect([title(), location.hash]).toEqual(["/a", "#/a"]);
    await step(1);
    expect(title()).toBe("/b");
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, true, true, true, false]);
  });

  test("Back skips one that was replaced, and an address that was redirected", async () => {
    await open("/");
    await router.go("/a");
    await router.go("/old", true);
    expect(location.hash).toBe("#/new");
    await step(-1);
    expect(title()).toBe("/");
  });

  test("the focus moves to each heading but the first", async () => {
    await open("/");
    expect(document.activeElement).toBe(document.body);
    await router.go("/a");
    expect(document.activeElement).toBe(document.querySelector("h1"));
  });

  test("Back returns to where one was scrolled", async () => {
    await open("/");
    vi.stubGlobal("scrollY", 300);
    await router.go("/a");
    expect(scrollTo).toHaveBeenLastCalledWith(0, 0);
    await step(-1);
    expect(scrollTo).toHaveBeenLastCalledWith(0, 300);
  });

  test("a slow one marks the page as busy, and gives way to a later one", async () => {
    await open("/");
    const slow = router.go("/slow");
    expect(isBusy()).toBe(true);
    await router.go("/a");
    finishSlow();
    await slow;
    expect([title(), location.hash, isBusy()]).toEqual(["/a", "#/a", false]);
  });

  test("the wait for a screen ends with the latest move, even if an earlier one never does", async () => {
    await open("/");
    router.go("/slow");
    const shown = router.awaitScreen().then(title);
    await settle();
    router.go("/a");
    expect(await shown).toBe("/a");
  });

  test("one that can't be fetched leaves the last in place, or is a failure if there is none", async () => {
    await open("/");
    await router.go("/missing");
    expect([title(), isBusy()]).toEqual(["/", false]);
    expect(document.querySelector(".toasts")?.textContent).toContain("could not be loaded");
    await open("/missing");
    expect(title()).toBe("failed");
  });

  test("the page's own Back never leaves the site", async () => {
    await open("/a");
    router.back();
    await settle();
    expect(title()).toBe("/");
  });
});

describe("sheets", () => {
  test("Back closes one first, and leaves its screen running", async () => {
    await open("/a");
    await router.go("/sheet");
    expect([openSheet, location.hash]).toEqual(["/sheet", "#/sheet"]);
    await step(-1);
    expect([openSheet, title(), signals.length, signals[0]?.aborted]).toEqual([undefined, "/a", 1, false]);
  });

  test("one that is closed leaves no entry in the way", async () => {
    await open("/");
    await router.go("/a");
    showSheet("menu");
    closeSheet();
    await vi.waitFor(() => expect(history.state.under).toBeUndefined());
    await step(-1);
    expect(title()).toBe("/");
  });

  test("one that follows another takes over its entry", async () => {
    await open("/a");
    showSheet("menu");
    const { length } = history;
    await router.go("/sheet");
    expect([openSheet, history.length]).toEqual(["/sheet", length]);
  });

  test("a reload finds one over the same screen, and a bookmark over the first", async () => {
    await open("/a");
    await router.go("/sheet");
    await load();
    expect([openSheet, title()]).toEqual(["/sheet", "/a"]);
    await open("/sheet");
    expect([openSheet, title()]).toEqual(["/sheet", "/"]);
  });
});

describe("queries", () => {
  test("a value is set, replaced or taken out", async () => {
    await open("/");
    expect(router.withQuery("/a?x=1&y=2", { x: undefined, y: 0, z: "a b&c" })).toBe("/a?y=0&z=a+b%26c");
    expect(router.withQuery("/a?x=1", { x: undefined })).toBe("/a");
  });

  test("a burst of changes rewrites the history only twice, and ends on the last", async () => {
    await open("/a");
    const rewrite = vi.spyOn(history, "replaceState");
    for (let move = 1; move <= 50; move++) router.remember({ move });
    expect(location.hash).toBe("#/a?move=1");
    await settle();
    expect([location.hash, rewrite.mock.calls.length]).toEqual(["#/a?move=50", 2]);
  });
});
