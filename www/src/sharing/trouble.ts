// The words for a request that has failed.

import type { RefusalCode } from "../engine/types";
import { codeOf } from "../server/api";
import { later } from "../text";

/** Words for what a refusal means in one place. */
export type Causes = { [code in RefusalCode]?: string };

export function troubleWith(error: unknown, causes: Causes = {}): string {
  const code = codeOf(error);
  return (
    (code && { tooMany: later.online.tooMany, removed: later.sync.removed, ...causes }[code]) ??
    later.online.unreachable
  );
}
