import type { Brush } from "../board/brush";
import { COLOURS } from "../board/palette";
import { diagram } from "../board/picture";
import { territoriesSetup } from "../engine/deferred";
import { boardOf } from "../engine/play";
import type { Cpu } from "../engine/types";
import { startGame } from "../launch/addresses";
import { animalCrest } from "../players/crest";
import { later } from "../text";
import { button, h } from "../ui/dom";
import { labelledButton } from "../ui/icons";
import { marked } from "../ui/marked";
import { narrowPage } from "../ui/page";
import { back, go, type Screen } from "../ui/router";

const EXPONENT = /([⁰¹²³⁴-⁹]+)/;

function demonstration(label: string, bots: Cpu[], size = 10): HTMLElement {
  const players = bots.map((cpu, seat) => ({ cpu, colour: COLOURS[seat] ?? "blue", name: "" }));
  return labelledButton(
    "play",
    label,
    () => startGame(territoriesSetup({ players, size, first: 0 })),
    "with-icon",
  );
}

function paintNeighbourCounts(brush: Brush): void {
  for (const { square } of brush.view.cells) {
    const [x, y] = brush.centre(square);
    const beside = [
      brush.cellAt(x - 1.5, y - 0.5),
      brush.cellAt(x + 0.5, y - 0.5),
      brush.cellAt(x - 0.5, y - 1.5),
      brush.cellAt(x - 0.5, y + 0.5),
    ];
    brush.write(String(beside.filter(Boolean).length), [x, y], brush.palette["board-ink"], 0.5);
  }
}

const warning: Screen = () => {
  const words = later.solved;
  return narrowPage(
    words.title,
    h("p", { class: "lead" }, words.lead),
    h("div", { class: "cloth banner" }, animalCrest("mirror", "red", "thinking"), h("p", {}, words.spoiler)),
    h(
      "div",
      { class: "buttons" },
      button(words.reveal, () => go("/territories/solved?spoil=1", true), "primary"),
      button(words.notYet, back),
    ),
  );
};

export const whySolved = (query: URLSearchParams): Screen => (query.has("spoil") ? explanation : warning);

const explanation: Screen = () => {
  const words = later.solved;
  const section = ({ title, text }: { title: string; text: string[] }): HTMLElement[] => [
    h("h2", {}, title),
    ...text.map((paragraph) => h("p", {}, ...marked(paragraph, EXPONENT, "exponent"))),
  ];
  const mirrored = boardOf("territories 2 ...2../.1..2./.1122./.1122./.1..2./..1... 1");
  const empty = boardOf("territories 2 ...../...../...../...../..... 1");
  return narrowPage(
    words.title,
    h("p", { class: "lead" }, words.lead),
    ...[words.information, words.size, words.zermelo].flatMap(section),
    ...section(words.mirror),
    h("figure", {}, diagram({ view: mirrored }, words.mirrorPicture)),
    h(
      "div",
      { class: "menu" },
      demonstration(words.demos.mirrorDraws, ["offensive", "mirror"]),
      demonstration(words.demos.mirrorWins, ["mirror", "offensive"], 9),
    ),
    ...section(words.counting),
    h("figure", {}, diagram({ view: empty, overlay: paintNeighbourCounts }, words.countingPicture)),
    ...section(words.beyond),
    h(
      "div",
      { class: "menu" },
      demonstration(words.demos.defensive, ["defensive", "defensive"]),
      demonstration(words.demos.offensive, ["offensive", "offensive"]),
      demonstration(words.demos.threeWay, ["offensive", "combo", "defensive"]),
    ),
  );
};
