import { t } from "../text";
import { h } from "../ui/dom";
import { icon, labelledButton } from "../ui/icons";
import { remember } from "../ui/router";
import type { CpuDriver } from "./cpu";
import type { OpenGame } from "./open";

const SPEEDS = [1, 4, 16];

/** Pause, step and speed, for a game among bots. */
export function watchingTools(game: OpenGame, driver: CpuDriver, startPaused: boolean): HTMLButtonElement[] {
  let paused = false;
  const setPaused = (now: boolean): void => {
    paused = now;
    driver.setPaused(paused);
    remember({ paused: paused ? 1 : undefined });
    pause.replaceChildren(
      icon(paused ? "play" : "pause"),
      h("span", {}, paused ? t.watch.resume : t.watch.pause),
    );
  };
  const pause = labelledButton("pause", t.watch.pause, () => setPaused(!paused));
  const step = labelledButton("step", t.watch.step, () => {
    setPaused(true);
    driver.step();
  });
  const speed = labelledButton("speed", t.watch.speed(driver.speed), () => {
    driver.speed = SPEEDS[(SPEEDS.indexOf(driver.speed) + 1) % SPEEDS.length] ?? 1;
    speed.lastElementChild?.replaceChildren(t.watch.speed(driver.speed));
  });
  if (startPaused) setPaused(true);
  const tools = [pause, step, speed];
  game.watch(() => {
    for (const tool of tools) tool.hidden = game.view.ending !== null;
  });
  return tools;
}
