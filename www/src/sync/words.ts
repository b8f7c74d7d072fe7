import { variant } from "../engine/match";
import type { SyncError } from "../engine/types";
import { later, sentences } from "../text";

export function failureWords(failure: SyncError | undefined): string {
  const { failures } = later.sync;
  if (failure === "newer") return failures.newer;
  if (variant(failure, "store")) return failures.store;
  const code = variant(failure, "refused");
  if (code === "copyFull" || code === "storageFull") return sentences([failures[code], failures.nothingLost]);
  if (code === "invalidEntry" || code === "tooLarge")
    return sentences([failures.refused, failures.nothingLost]);
  return code === "tooMany" ? later.online.tooMany : failures.unreachable;
}
