import { onChange } from "../storage/events";
import { changeSettings, settings } from "../storage/preferences";
import { t } from "../text";
import { icon, iconButton } from "../ui/icons";
import { withShortcut } from "../ui/keys";

export let audio: AudioContext | undefined;

/** Browsers start audio only from a gesture. */
function wake(): void {
  if (!settings?.sound || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
addEventListener("click", wake, { capture: true });
addEventListener("keydown", wake, { capture: true });

export function soundButton(signal: AbortSignal): HTMLButtonElement {
  const show = (): void => {
    toggle.ariaLabel = toggle.title = settings.sound ? t.soundOn : t.soundOff;
    toggle.firstElementChild?.replaceWith(icon(settings.sound ? "sound" : "muted"));
  };
  const toggle = iconButton("muted", "", () => {
    changeSettings({ sound: !settings.sound });
    wake();
  });
  onChange(show, signal);
  show();
  return withShortcut("S", toggle);
}
