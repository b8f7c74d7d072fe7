import { device } from "./engine/device";
import type { Settings } from "./engine/types";

/** The remembered choices, as last read or changed by this tab. */
export let settings: Settings;

export function loadSettings(): void {
  settings = device.settings();
  document.documentElement.dataset.theme = settings.theme ?? "system";
  // Each of these colours the browser's own bars for one theme.
  for (const meta of document.querySelectorAll<HTMLMetaElement>("meta[data-theme]")) {
    const { theme } = meta.dataset;
    const forced = settings.theme === theme ? "all" : "not all";
    meta.media = settings.theme ? forced : `(prefers-color-scheme: ${theme})`;
  }
}

/** Changes some choices on top of what is stored, so that another tab's changes survive. */
export function changeSettings(change: Partial<Settings>): void {
  device.saveSettings({ ...device.settings(), ...change });
  loadSettings();
}
