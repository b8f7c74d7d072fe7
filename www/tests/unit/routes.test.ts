import { expect, test, vi } from "vitest";
import { nextTask } from "../../src/engine/tasks";
import { resolve } from "../../src/routes";
import { announceChange, onChange } from "../../src/storage/events";
import { noteOpened } from "../../src/storage/opening";
import type { Screen } from "../../src/ui/router";

const { resolveFeature } = vi.hoisted(() => ({ resolveFeature: vi.fn() }));
vi.mock("../../src/features", () => ({ resolveFeature }));
// The screens of the first load need a real browser.
vi.mock("../../src/home/screen", () => ({}));
vi.mock("../../src/game/screen", () => ({}));
vi.mock("../../src/coach/tools", () => ({}));

/** How many changes a screen hears of, when `meanwhile` happens while its data is being read. */
async function changesHeard(meanwhile: () => void): Promise<number> {
  let heard = 0;
  resolveFeature.mockImplementation(async (): Promise<Screen> => {
    meanwhile();
    return (signal) => {
      onChange(() => heard++, signal);
      return document.createElement("main");
    };
  });
  noteOpened();
  const [screen, shown] = [(await resolve("/progress")) as Screen, new AbortController()];
  screen(shown.signal);
  await nextTask();
  shown.abort();
  return heard;
}

test("a screen is told of a change that came while its data was being read", async () => {
  expect(await changesHeard(announceChange)).toBe(1);
});

test("a screen is not told of a change that came before", async () => {
  announceChange();
  expect(await changesHeard(() => {})).toBe(0);
});
