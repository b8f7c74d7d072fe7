import { Library } from "../engine/play";
import type { Archive } from "../engine/types";
import { localDriver } from "./local";

/** The name of the IndexedDB database. */
export const DATABASE = "jintori";

/** The choices and latest games of the player whom this tab serves. It answers at once. */
export let library: Library;

/** What Home and the bar ask of the library. Before that opens they show only where nothing is stored, so this is true. */
export let overview: Pick<Library, "hasHistory" | "gameToResume" | "notices"> = {
  hasHistory: () => false,
  gameToResume: () => undefined,
  notices: () => [],
};

/** Gives the archive, once any feature has loaded it. */
export let loadedArchive: (() => Archive) | undefined;

export function noteArchiveLoaded(archive: () => Archive): void {
  loadedArchive = archive;
}

/** From now on this tab serves the player whom the device has served last. */
export function openLibrary(): void {
  overview = library = new Library(localDriver);
}

let persistenceAsked = false;

/** Asks the browser not to erase the site's data. Some browsers ask the player, so this waits until it matters. */
export function askToPersist(): void {
  if (!persistenceAsked) navigator.storage?.persist?.().catch(() => {});
  persistenceAsked = true;
}
