import { openPart } from "../daily/lazy";
import type { Theme } from "../engine/types";
import { changeSettings, settings } from "../preferences";
import { LANGUAGES, pickLanguage, t, useLanguage } from "../text";
import { h } from "../ui/dom";
import { choice, toggle } from "../ui/fields";
import { menuRows } from "../ui/menu";
import { refresh } from "../ui/navigation";
import { sheet } from "../ui/sheet";
import { fetchPart } from "../ui/toast";
import { openRecordReader } from "./lazy";

async function switchLanguage(language: string | null): Promise<void> {
  changeSettings({ language });
  await fetchPart(() => useLanguage(pickLanguage(language)));
  const stillOpen = document.querySelector("dialog .languages") !== null;
  refresh();
  if (!stillOpen) return;
  openSettings();
  document.querySelector<HTMLElement>("dialog .languages :checked")?.focus();
}

function languageChoice(): HTMLElement {
  const named = Object.entries(LANGUAGES).map(([value, { name }]) => ({
    value,
    label: h("span", { lang: value }, name),
  }));
  const options = [{ value: null, label: t.settings.automatic }, ...named];
  const field = choice<string | null>(t.settings.language, options, settings.language, switchLanguage);
  field.classList.add("languages");
  return field;
}

function themeChoice(): HTMLElement {
  const named = (["light", "dark"] as const).map((value) => ({ value, label: t.settings.themes[value] }));
  const options = [{ value: null, label: t.settings.automatic }, ...named];
  return choice<Theme | null>(t.settings.theme, options, settings.theme, (theme) =>
    changeSettings({ theme }),
  );
}

export function openSettings(): void {
  const words = t.settings;
  const content = (close: () => void): HTMLElement[] => [
    languageChoice(),
    themeChoice(),
    toggle(words.coordinates, settings.coordinates, (coordinates) => changeSettings({ coordinates })),
    toggle(words.confirmMoves, settings.confirmMoves, (confirmMoves) => changeSettings({ confirmMoves })),
    menuRows(
      [
        { label: t.record.open, act: openRecordReader },
        { label: t.backup.title, act: () => openPart((parts) => parts.backupScreen) },
      ],
      close,
    ),
  ];
  sheet(words.title, content, refresh);
}
