import languages from "virtual:languages";
import { wait } from "../engine/tasks";
import type { Theme } from "../engine/types";
import { hasServer } from "../server/presence";
import { changeSettings, settings } from "../storage/preferences";
import { later, pickLanguage, t, useLanguage } from "../text";
import { h } from "../ui/dom";
import { choice, toggle } from "../ui/fields";
import { menuRows } from "../ui/menu";
import { go, refresh } from "../ui/router";
import { sheet } from "../ui/sheet";
import { fetchPart } from "../ui/toast";

/** The sheet does not wait longer to hear whether the site has a server. */
const PROBE_PATIENCE_MS = 300;

async function switchLanguage(language: string | null): Promise<void> {
  changeSettings({ language });
  await fetchPart(() => useLanguage(pickLanguage(language)));
  await refresh();
  if (!document.querySelector("dialog .languages")) return;
  await go("/settings");
  document.querySelector<HTMLElement>("dialog .languages :checked")?.focus();
}

function languageChoice(): HTMLElement {
  const named = Object.entries(languages).map(([value, { name }]) => ({
    value,
    label: h("span", { lang: value }, name),
  }));
  const options = [{ value: null, label: later.settings.automatic }, ...named];
  const field = choice<string | null>(later.settings.language, options, settings.language, switchLanguage);
  field.classList.add("languages");
  return field;
}

function themeChoice(): HTMLElement {
  const named = (["light", "dark"] as const).map((value) => ({ value, label: later.settings.themes[value] }));
  const options = [{ value: null, label: later.settings.automatic }, ...named];
  return choice<Theme | null>(later.settings.theme, options, settings.theme, (theme) =>
    changeSettings({ theme }),
  );
}

export async function settingsSheet(): Promise<() => void> {
  const canLink = (await Promise.race([hasServer(), wait(PROBE_PATIENCE_MS)])) ?? true;
  const words = later.settings;
  const content = (close: () => void): HTMLElement[] => [
    languageChoice(),
    themeChoice(),
    toggle(words.sound, settings.sound, (sound) => changeSettings({ sound })),
    toggle(words.coordinates, settings.coordinates, (coordinates) => changeSettings({ coordinates })),
    toggle(words.confirmMoves, settings.confirmMoves, (confirmMoves) => changeSettings({ confirmMoves })),
    menuRows(
      [
        { label: t.help.title, act: () => go("/help") },
        { label: later.record.open, act: () => go("/record") },
        ...(canLink ? [{ label: later.sync.add, act: () => go("/devices/add") }] : []),
        { label: later.backup.title, act: () => go("/backup") },
      ],
      close,
    ),
  ];
  return () => sheet(t.settings.title, content);
}
