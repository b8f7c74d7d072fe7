// Screens that the first game does not need, so their code is fetched on demand.

import type { Player, Record } from "../engine/types";
import { useProse } from "../text";
import { openLazily, type Screen } from "../ui/navigation";
import { fetchPart } from "../ui/toast";

function openWithProse(load: () => Promise<Screen>): void {
  openLazily(async () => (await Promise.all([load(), useProse()]))[0]);
}

export function openHelp(territories = false): void {
  openWithProse(async () =>
    territories ? (await import("../territories/guide")).guide : (await import("./help")).help,
  );
}

export function openTerritories(): void {
  openWithProse(async () => (await import("../territories/setup")).territoriesSetup);
}

/** Without `players`, the seats are people who go by their colours. `playedHere` means that all sat at this device. */
export function openReview(record: Record, players?: Player[], playedHere?: boolean): void {
  openLazily(async () => (await import("../coach/review/screen")).reviewScreen(record, players, playedHere));
}

export async function openRecordReader(): Promise<void> {
  (await fetchPart(() => import("../coach/reader")))?.showRecordReader();
}

export function openLessons(): void {
  openLazily(async () => (await import("../learn/lessons")).lessonList);
}

export function openFirstLesson(): void {
  openLazily(async () => (await import("../learn/lessons")).lessonScreen(1));
}

export function openPuzzles(): void {
  openLazily(async () => (await import("../learn/puzzles")).puzzleList);
}
