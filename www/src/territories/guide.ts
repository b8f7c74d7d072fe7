import { definitions, illustrated } from "../screens/help";
import { prose, t } from "../text";
import { button, h } from "../ui/dom";
import { page } from "../ui/frame";
import { open, type Screen } from "../ui/navigation";
import { whySolved } from "./solved";

export const BOTS = ["random", "offensive", "defensive", "combo", "mirror", "expert"] as const;

export const guide: Screen = () => {
  const words = prose.territories;
  return page(
    t.territories.name,
    h("p", { class: "lead" }, words.pitch),
    h("h2", {}, prose.help.rules),
    illustrated(words.claim, "territories 2 ...22/.1..2/1.1../..2../..... 1", "b3"),
    illustrated(words.end, "territories 3 11222/11322/13332/1133./12... 2\ne2 d1 c1 e1"),
    h("h2", {}, words.bots),
    definitions(BOTS.map((bot) => [t.cpus[bot], t.cpuNotes[bot]])),
    h(
      "div",
      { class: "buttons" },
      button(prose.solved.title, () => open(whySolved)),
    ),
    h("p", { class: "note centred" }, words.credit),
  );
};
