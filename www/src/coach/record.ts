import { today } from "../engine/play";
import type { Record } from "../engine/types";
import { t } from "../text";
import { copyText, downloadFile } from "../ui/copy";
import type { MenuItem } from "../ui/menu";

/** The ways to take a game's record out of the page. */
export function recordItems(record: Record): MenuItem[] {
  const file = (): Blob => new Blob([`${record}\n`], { type: "text/plain" });
  return [
    { label: t.game.record.copy, act: () => copyText(record) },
    { label: t.game.record.download, act: () => downloadFile(`jintori-${today()}.txt`, file()) },
  ];
}
