import type { Theme } from "../engine/types";
import { changeSettings, settings } from "../preferences";
import { t } from "../text";
import { choice, toggle } from "../ui/fields";
import { refresh } from "../ui/navigation";
import { sheet } from "../ui/sheet";

export function openSettings(): void {
  const words = t.settings;
  const themes = ([null, "light", "dark"] as const).map((value) => ({
    value,
    label: words.themes[value ?? "system"],
  }));
  const content = (): HTMLElement[] => [
    choice<Theme | null>(words.theme, themes, settings.theme, (theme) => changeSettings({ theme })),
    toggle(words.coordinates, settings.coordinates, (coordinates) => changeSettings({ coordinates })),
    toggle(words.confirmMoves, settings.confirmMoves, (confirmMoves) => changeSettings({ confirmMoves })),
  ];
  sheet(words.title, content, refresh);
}
