import { t } from "../text";
import { h } from "../ui/dom";
import { icon, labelledButton } from "../ui/icons";
import type { CpuDriver } from "./cpu";
import type { Table } from "./table";

const SPEEDS = [1, 4, 16];

/** Pause, step and speed, for a table at which only bots sit. */
export function watchingTools(table: Table, driver: CpuDriver): HTMLButtonElement[] {
  let paused = false;
  const setPaused = (now: boolean): void => {
    paused = now;
    driver.setPaused(paused);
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
  const tools = [pause, step, speed];
  table.watch(() => {
    for (const tool of tools) tool.hidden = table.view.ending !== null;
  });
  return tools;
}
