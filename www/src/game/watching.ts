import { t } from "../text";
import { icon, labelledButton } from "../ui/icons";
import { withShortcut } from "../ui/keys";
import { remember } from "../ui/router";
import type { CpuDriver } from "./cpu";
import type { OpenGame } from "./open";

const SPEEDS = [1, 4, 16];

function relabel(tool: HTMLElement, label: string): void {
  tool.querySelector("span")?.replaceChildren(label);
}

/** Pause, step and speed, for a game among bots. */
export function watchingTools(game: OpenGame, driver: CpuDriver, onPause: () => void): HTMLButtonElement[] {
  const showPause = (): void => {
    pause.firstElementChild?.replaceWith(icon(driver.paused ? "play" : "pause"));
    relabel(pause, driver.paused ? t.watch.resume : t.watch.pause);
  };
  const setPaused = (paused: boolean): void => {
    driver.setPaused(paused);
    remember({ paused: paused ? 1 : undefined });
    showPause();
    onPause();
  };
  const pause = withShortcut(
    "P",
    labelledButton("pause", "", () => setPaused(!driver.paused)),
  );
  const step = labelledButton("step", t.watch.step, () => {
    setPaused(true);
    driver.step();
  });
  const speed = labelledButton("speed", t.watch.speed({ times: driver.speed }), () => {
    driver.speed = SPEEDS[(SPEEDS.indexOf(driver.speed) + 1) % SPEEDS.length] ?? 1;
    relabel(speed, t.watch.speed({ times: driver.speed }));
  });
  showPause();
  const tools = [pause, step, speed];
  game.watch(() => {
    for (const tool of tools) tool.hidden = game.view.ending !== null;
  });
  return tools;
}
