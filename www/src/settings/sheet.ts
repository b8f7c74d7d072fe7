import languages from "virtual:languages";
import { wait } from "../engine/tasks";
import type { Theme } from "../engine/types";
import { followLanguage } from "../offline/language";
import { hasServer } from "../server/presence";
import { changeSettings, settings } from "../storage/preferences";
import { later, t } from "../text";
import { choice, dropDown, labelled, toggle } from "../ui/fields";
import { menuRows } from "../ui/menu";
import { go, refresh } from "../ui/router";
import { sheet } from "../ui/sheet";
import { toast } from "../ui/toast";

/** The sheet does not wait longer to hear whether the site has a server. */
const PROBE_PATIENCE_MS = 300;

/** The languages that could not be fetched. A browser may not ask for the same file again until the page is reloaded. */
const missed = new Set<string | null>();

/** The service worker does not answer a `HEAD`. */
const isSiteReachable = (): Promise<boolean> =>
  fetch("./", { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );

async function switchLanguage(language: string | null, close: () => void): Promise<void> {
  try {
    await followLanguage(language);
  } catch (error) {
    console.warn(error);
    if (missed.has(language) && (await isSiteReachable())) {
      changeSettings({ language });
      return location.reload();
    }
    missed.add(language);
    // The sheet would cover the reason.
    close();
    return toast(later.settings.languageMissing);
  }
  changeSettings({ language });
  await refresh();
  if (!document.querySelector("dialog .languages")) return;
  await go("/settings");
  document.querySelector<HTMLElement>("dialog .languages")?.focus();
}

function languageChoice(close: () => void): HTMLElement {
  const named = Object.entries(languages).map(([value, { name }]) => ({ value, label: name }));
  // The order is the same whatever the page's language, with each script's names together.
  named.sort((a, b) => a.label.localeCompare(b.label, "en"));
  const options = [{ value: null, label: later.settings.automatic }, ...named];
  const list = dropDown<string | null>(later.settings.language, options, settings.language, (language) =>
    switchLanguage(language, close),
  );
  for (const [index, { value }] of named.entries()) list.options[index + 1]?.setAttribute("lang", value);
  list.classList.add("languages");
  return labelled(later.settings.language, list);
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
    languageChoice(close),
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
