// Screens that the first game does not need, so their code is fetched on demand.

import { openLazily } from "../ui/navigation";

export function openHelp(territories = false): void {
  openLazily(async () =>
    territories ? (await import("../territories/guide")).guide : (await import("./help")).help,
  );
}

export function openTerritories(): void {
  openLazily(async () => (await import("../territories/setup")).territoriesSetup);
}
