// Every screen has an address in the fragment, and is drawn from that address and the library alone.
//
// An open sheet has a history entry of its own, on top of its screen's, so that Back closes it first.

import { fetchPart, toast, troubleLoading } from "./toast";

/** Builds a screen. The signal aborts when the screen is left, which must stop its work. */
export type Screen = (signal: AbortSignal) => HTMLElement;

/** Where an address leads: to a screen, to another address, or to a sheet over the screen that is shown. */
export type Destination = Screen | string | Redirect | Sheet;

interface Redirect {
  redirect: string;
  /** Runs once the screen is shown. */
  andThen(): void;
}

interface Sheet {
  sheet(): void;
  /** Its address is not kept, so a reload doesn't open it again. */
  once?: boolean;
}

interface Entry {
  /** How many of this site's entries lie behind this one. */
  depth: number;
  /** Tells one visit to a screen from another. */
  visit: number;
  /** In a sheet's entry, the address of the screen under it. */
  under?: string;
  scroll?: number;
}

export type Query = Record<string, string | number | undefined>;

/** Safari throws if the history is rewritten more than about three times a second. */
const REWRITE_MS = 350;

let resolve: (address: string) => Promise<Destination>;
let failed: (error: unknown) => Screen;
let onDraw: (element: HTMLElement, address: string, signal: AbortSignal) => void;
let shown: { visit: number; address: string; controller: AbortController } | undefined;
let sheet: { dismiss(): void; address: string | undefined } | undefined;
let sheetAddress: string | undefined;
let depth = 0;
/** Counts the moves between addresses, so that a slow one gives way to a later one. */
let moves = 0;
/** Set until the latest move is done. */
let moving: Deferred | undefined;
/** Set while the history is stepping off a closed sheet's entry. */
let unwinding: Deferred | undefined;
let rewriting: number | undefined;

interface Deferred {
  promise: Promise<void>;
  resolve(): void;
}

function deferred(): Deferred {
  let resolve = (): void => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

const entry = (): Entry | null => history.state;
const currentAddress = (): string => location.hash.slice(1) || "/";
const urlOf = (address: string): string =>
  location.pathname + location.search + (address === "/" ? "" : `#${address}`);

/** Brings the history into line with the screen and its sheet. */
function writeHistory(): void {
  const current = entry();
  if (!shown || unwinding || current?.visit !== shown.visit) return;
  const { visit, address } = shown;
  if (sheet) {
    const method = current.under === undefined ? "pushState" : "replaceState";
    if (current.under === undefined) depth++;
    history[method]({ depth, visit, under: address } satisfies Entry, "", urlOf(sheet.address ?? address));
  } else if (current.under !== undefined) {
    unwinding = deferred();
    history.back();
  } else if (currentAddress() !== address) {
    history.replaceState(current, "", urlOf(address));
  }
}

function dismissSheet(): void {
  const open = sheet;
  sheet = undefined;
  open?.dismiss();
}

/** For `sheet.ts`: a sheet has opened in place of any other. The function that it gives tells of its closing. */
export function trackSheet(dismiss: () => void): () => void {
  dismissSheet();
  const tracked = { dismiss, address: sheetAddress };
  sheet = tracked;
  writeHistory();
  return () => {
    if (sheet === tracked) sheet = undefined;
    // Another sheet may open at once, and take over the entry.
    queueMicrotask(writeHistory);
  };
}

function draw(screen: Screen, address: string, visit: number): HTMLElement {
  shown?.controller.abort();
  shown = { visit, address, controller: new AbortController() };
  const element = screen(shown.controller.signal);
  document.querySelector("main")?.replaceWith(element);
  onDraw(element, address, shown.controller.signal);
  return element;
}

function show(screen: Screen, address: string, { visit, scroll = 0 }: Entry): void {
  const first = shown === undefined;
  dismissSheet();
  const element = draw(screen, address, visit);
  scrollTo(0, scroll);
  const target = element.querySelector<HTMLElement>("[data-autofocus]") ?? element.querySelector("h1");
  if (!first) target?.focus({ preventScroll: true });
}

/** Follows an address to its screen or sheet. */
async function follow(start: string): Promise<[address: string, destination: Screen | Sheet]> {
  const found = await resolve(start);
  if (typeof found === "string") return follow(found);
  if (!("redirect" in found)) return [start, found];
  const [address, destination] = await follow(found.redirect);
  const screen: Screen = (signal) => {
    queueMicrotask(found.andThen);
    return (destination as Screen)(signal);
  };
  return [address, typeof destination === "function" ? screen : destination];
}

function openSheet(address: string, destination: Sheet): void {
  sheetAddress = destination.once ? undefined : address;
  destination.sheet();
  sheetAddress = undefined;
}

/** Runs the steps of a move between addresses. The screen is marked as busy until the latest move is done. */
async function runMove(steps: (move: number) => Promise<void>): Promise<void> {
  const move = ++moves;
  document.querySelector("main")?.setAttribute("aria-busy", "true");
  moving ??= deferred();
  await steps(move).finally(() => {
    if (move !== moves) return;
    document.querySelector("main")?.removeAttribute("aria-busy");
    moving?.resolve();
    moving = undefined;
  });
}

/** Waits until no screen is on its way, since one would close any sheet that was opened meanwhile. */
export async function awaitScreen(): Promise<void> {
  while (moving) await moving.promise;
}

/** Goes to an address. With `replace`, Back skips the screen that is left. */
export const go = (address: string, replace = false): Promise<void> =>
  runMove((move) => leaveFor(address, replace, move));

/** Makes a move that must wait for something. The screen is busy meanwhile, and any later move takes its place. */
export const goAfter = (awaited: Promise<void>, leave: () => void): Promise<void> =>
  runMove(async (move) => {
    await awaited;
    if (move === moves) leave();
  });

async function leaveFor(start: string, replace: boolean, move: number): Promise<void> {
  const found = await follow(start).catch((error: unknown) => {
    console.warn(error);
    toast(troubleLoading(error));
  });
  if (!found || move !== moves) return;
  const [address, destination] = found;
  if (typeof destination !== "function") return openSheet(address, destination);
  dismissSheet();
  writeHistory();
  // A sheet's address that is typed in over another sheet leaves two entries to step off.
  while (unwinding) await unwinding.promise;
  if (move !== moves) return;
  if (!replace) history.replaceState({ ...entry(), scroll: scrollY }, "");
  const next = { depth: replace ? depth : ++depth, visit: Math.random() };
  history[replace ? "replaceState" : "pushState"](next, "", urlOf(address));
  show(destination, address, next);
}

/** The browser has come to an entry: by a load, by Back or Forward, or by a link or an address typed in. */
async function arrive(move: number): Promise<void> {
  const [known, start] = [entry(), currentAddress()];
  // An address that is entered over itself takes the place of its entry.
  const isRepeat = start === (sheet?.address ?? shown?.address);
  const fresh = { depth: shown && !isRepeat ? depth + 1 : depth, visit: Math.random() };
  const here: Entry = known ?? fresh;
  const find = (address: string): ReturnType<typeof follow> =>
    follow(address).catch((error: unknown) => {
      console.warn(error);
      return [address, failed(error)];
    });
  depth = here.depth;
  // At once, since a later move may overtake this one and Back may then return here.
  if (!known) history.replaceState(here, "");
  dismissSheet();
  if (here.visit !== shown?.visit) {
    const [address, destination] = await find(here.under ?? start);
    if (move !== moves) return;
    if (typeof destination === "function") {
      show(destination, address, here);
    } else if (shown) {
      history.replaceState({ depth, visit: shown.visit, under: shown.address } satisfies Entry, "");
      return openSheet(address, destination);
    } else {
      await go("/", true);
      return openSheet(address, destination);
    }
  }
  if (here.under !== undefined && here.under !== start) {
    const [address, destination] = await find(start);
    if (move !== moves) return;
    if (typeof destination !== "function") openSheet(address, destination);
  }
  writeHistory();
}

/** `onFailure` gives the screen for an address whose code or data can't be had. */
export function startRouter(
  resolver: typeof resolve,
  onFailure: typeof failed,
  afterDraw: typeof onDraw = () => {},
): Promise<void> {
  [resolve, failed, onDraw] = [resolver, onFailure, afterDraw];
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    const unwound = unwinding;
    unwinding = undefined;
    if (unwound && entry()?.visit === shown?.visit) {
      depth = entry()?.depth ?? 0;
      writeHistory();
    } else runMove(arrive);
    unwound?.resolve();
  });
  return runMove(arrive);
}

function setAddress(address: string): void {
  if (!shown || shown.address === address) return;
  shown.address = address;
  if (rewriting !== undefined) return;
  rewriting = setTimeout(() => {
    rewriting = undefined;
    writeHistory();
  }, REWRITE_MS);
  writeHistory();
}

/** An address with a query. What is `undefined` is left out. */
export function withQuery(path: string, query: Query): string {
  const [bare, old] = path.split("?");
  const all = new URLSearchParams(old);
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined) all.delete(name);
    else all.set(name, String(value));
  }
  return [bare, String(all)].filter(Boolean).join("?");
}

/** Notes a screen's state in its address, so that a reload or Forward finds it as it was. `path` moves it. */
export function remember(query: Query, path?: string): void {
  if (shown) setAddress(withQuery(path ? shown.address.replace(/^[^?]*/, path) : shown.address, query));
}

/** Builds the current screen again, as after a change of language. A sheet stays open. */
export async function refresh(): Promise<void> {
  const from = shown;
  if (!from) return;
  const [address, destination] = (await fetchPart(() => follow(from.address))) ?? [];
  if (shown !== from || !address || typeof destination !== "function") return;
  const buttons = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("main button")];
  const focused = buttons().findIndex((button) => button.matches(":focus"));
  draw(destination, address, from.visit);
  buttons()[focused]?.focus();
}

/** Goes back, or to the first screen if this one was opened directly. */
export function back(): void {
  if (depth > 0) history.back();
  else go("/", true);
}
