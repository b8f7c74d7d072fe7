// The record against the CPU, for one rule set or for Territories at a time.

import type { RecordRow, Records } from "../engine/types";
import { opponentName } from "../launch/fields";
import { animalCrest } from "../players/crest";
import { countText, later, t } from "../text";
import { type Child, h } from "../ui/dom";
import { choice } from "../ui/fields";
import { table } from "../ui/table";

const RESULTS = ["won", "drawn", "lost"] as const;

function recordTable(heading: string, rows: [Child, RecordRow][]): HTMLElement {
  const headings = [heading, ...RESULTS.map((result) => later.progress.columns[result])];
  return table(
    later.progress.record,
    headings,
    rows.map(([name, row]) => [[name], ...RESULTS.map((result) => [countText(row[result])])]),
  );
}

export function recordTables({ jintori, territories }: Records): Child[] {
  const options = jintori.map(({ rules, rows }) => ({
    label: t.rules[rules],
    value: recordTable(
      later.setup.level,
      rows.map(([level, row]) => [
        h(
          "span",
          { class: "with-crest" },
          animalCrest(level ?? "rated", "red"),
          opponentName(level ?? "rated"),
        ),
        row,
      ]),
    ),
  }));
  options.push({
    label: t.territories.name,
    value: recordTable(
      later.progress.bots,
      territories.map(([seats, row]) => [t.seats({ seats }), row]),
    ),
  });
  const shown = h("div", {}, options[0]?.value);
  return [
    choice(
      later.friends.game,
      options,
      options[0]?.value,
      (picked) => picked && shown.replaceChildren(picked),
    ),
    shown,
  ];
}
