import { device } from "./engine/device";
import type { Settings } from "./engine/types";

/** The remembered choices, as last read or changed by this tab. */
export let settings: Settings;

export async function applySettings(): Promise<void> {
  settings = device.settings();
  document.documentElement.dataset.theme = settings.theme ?? "system";
}

/** Changes some choices on top of what is stored, so that another tab's changes survive. */
export function changeSettings(change: Partial<Settings>): Promise<void> {
  device.saveSettings({ ...device.settings(), ...change });
  return applySettings();
}
