import { illustrated } from "../board/illustrated";
import { botsFor } from "../engine/extras";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { page } from "../ui/frame";
import { go, type Screen } from "../ui/router";
import { definitions } from "../ui/table";

export const guide: Screen = () => {
  const words = later.territories;
  return page(
    t.territories.name,
    h("p", { class: "lead" }, words.pitch),
    h("h2", {}, later.help.rules),
    illustrated(words.claim, "territories 2 ...22/.1..2/1.1../..2../..... 1", "b3"),
    illustrated(words.end, "territories 3 11222/11322/13332/1133./12... 2\ne2 d1 c1 e1"),
    h("h2", {}, words.bots),
    definitions(botsFor(2).map((bot) => [t.cpus[bot], t.cpuNotes[bot]])),
    h(
      "div",
      { class: "buttons" },
      button(later.solved.title, () => go("/territories/solved")),
    ),
    h("p", { class: "note centred" }, words.credit),
  );
};
