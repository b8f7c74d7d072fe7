import { library } from "../engine/play";
import { loadPreferences } from "./preferences";
import { keepInStep } from "./sync";

let migrating: Promise<unknown> = Promise.resolve();

/** Resolves once what the first screen needs of version 1's data is in. */
function migrateAny(): Promise<void> {
  return new Promise((ready) => {
    const run = async (): Promise<unknown> =>
      library.oldEntries().length > 0 && (await import("./migration")).migrate(ready);
    migrating = migrating.then(run).catch(console.warn).finally(ready);
  });
}

export async function startStorage(): Promise<void> {
  loadPreferences();
  addEventListener("storage", ({ key, newValue }) => {
    loadPreferences();
    // A tab of version 1 is still open.
    if (key?.startsWith("jintori.") && newValue !== null) migrateAny();
  });
  keepInStep(migrateAny);
  await migrateAny();
}
