// What a backup leaves unclear, asked before anything is imported.

import { newPlayerId } from "../engine/deferred";
import type { Answers, Questions } from "../engine/types";
import { personName } from "../labels/seats";
import { whoChoice } from "../players/who";
import { API } from "../server/api";
import { hasServer } from "../server/presence";
import { later } from "../text";
import { button, h } from "../ui/dom";
import { toggle } from "../ui/fields";
import { sheet } from "../ui/sheet";

/** It gives nothing if the sheet is closed unanswered. */
export async function ask({ unknownPlayer, hasKeys }: Questions): Promise<Answers | undefined> {
  const [words, asksForKeys] = [later.backup, hasKeys && (await hasServer())];
  if (unknownPlayer === null && !asksForKeys) return { player: null, takeKeys: false };
  const who =
    unknownPlayer === null
      ? undefined
      : whoChoice(
          unknownPlayer ? words.whose({ name: personName(unknownPlayer) }) : words.whoseUnnamed,
          unknownPlayer,
          newPlayerId(),
        );
  let takeKeys = false;
  return new Promise((resolve) =>
    sheet(words.import, (close, closed) => {
      closed.addEventListener("abort", () => resolve(undefined));
      const answer = (): void => {
        resolve({ player: who?.picked() ?? null, takeKeys });
        close();
      };
      const keys = toggle(words.madeHere({ site: API.host }), takeKeys, (on) => {
        takeKeys = on;
      });
      return [
        who?.element,
        asksForKeys && h("p", {}, words.hasKeys),
        asksForKeys && keys,
        button(words.merge, answer, "primary large"),
      ];
    }),
  );
}
