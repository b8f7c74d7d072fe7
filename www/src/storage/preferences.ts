import type { Choices, DeviceSettings } from "../engine/types";
import { announceChange, announceSoon, beforeChange } from "./events";
import { library } from "./library";

/** The device's settings, as last read or changed by this tab. */
export let settings: DeviceSettings;
/** The current player's choices, likewise. */
export let choices: Choices;

function applyTheme(): void {
  const { dataset } = document.documentElement;
  // Every board is drawn again when this is set.
  if (dataset.theme !== (settings.theme ?? "system")) dataset.theme = settings.theme ?? "system";
  // Each of these colours the browser's own bars for one theme.
  for (const meta of document.querySelectorAll<HTMLMetaElement>("meta[data-theme]")) {
    const { theme } = meta.dataset;
    const forced = settings.theme === theme ? "all" : "not all";
    meta.media = settings.theme ? forced : `(prefers-color-scheme: ${theme})`;
  }
}

function loadPreferences(): void {
  settings = library.settings();
  choices = library.choices();
  applyTheme();
}

/** For a screen that shows before the library can be asked. */
export function assumePreferences(assumed: { settings: DeviceSettings; choices: Choices }): void {
  ({ settings, choices } = assumed);
  applyTheme();
}

/** Reads the preferences now, and again after every change. */
export function followPreferences(): void {
  loadPreferences();
  beforeChange(loadPreferences);
}

/** Changes some settings on top of what is stored, so that another tab's changes survive. */
export function changeSettings(change: Partial<DeviceSettings>): void {
  library.saveSettings({ ...library.settings(), ...change });
  announceChange();
}

export function changeChoices(change: Partial<Choices>): void {
  library.saveChoices({ ...library.choices(), ...change });
  loadPreferences();
  if ("name" in change) announceSoon();
}
