// The parts of daily play that the first screen does not need, so their code is fetched on demand.

import { openLazily, type Screen } from "../ui/navigation";
import { fetchPart } from "../ui/toast";

const load = () => import("./parts");
type Parts = Awaited<ReturnType<typeof load>>;

export async function withParts(use: (parts: Parts) => unknown): Promise<void> {
  const parts = await fetchPart(load);
  if (parts) use(parts);
}

export function openPart(pick: (parts: Parts) => Screen): void {
  openLazily(async () => pick(await load()));
}

/** Opens the link in the address, now and whenever another is put there. */
export function followLinks(): void {
  const follow = (): unknown => location.hash && withParts((parts) => parts.openAddress());
  addEventListener("hashchange", follow);
  follow();
}
