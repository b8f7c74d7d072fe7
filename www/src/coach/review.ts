import { diagram } from "../board/picture";
import { boardOf } from "../engine/device";
import type { Player, Record } from "../engine/types";
import { t } from "../text";
import { boardScreen, topBar } from "../ui/frame";
import type { Screen } from "../ui/navigation";

export function reviewScreen(record: Record, players?: Player[]): Screen {
  const scene = { view: boardOf(record), colours: players?.map((player) => player.colour) ?? [] };
  return () => boardScreen(topBar(t.title), null, diagram(scene, t.board.name));
}
