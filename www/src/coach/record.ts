import { today } from "../engine/device";
import type { Record } from "../engine/types";
import { t } from "../text";
import { copyText, downloadFile } from "../ui/copy";
import type { MenuItem } from "../ui/menu";

/** The ways to take a game's record out of the page. */
export function recordItems(record: Record): MenuItem[] {
  const file = (): Blob => new Blob([`${record}\n`], { type: "text/plain" });
  return [
    { label: t.record.copy, act: () => copyText(record) },
    { label: t.record.download, act: () => downloadFile(`jintori-${today()}.txt`, file()) },
  ];
}
