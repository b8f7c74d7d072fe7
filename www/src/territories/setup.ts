import { COLOURS } from "../board/palette";
import { botsFor, withSeats } from "../engine/extras";
import type { Colour, Cpu, Player, Seat, TerritoriesSetup } from "../engine/types";
import { startGame } from "../game/addresses";
import { token } from "../game/scoreboard";
import { changeChoices, choices } from "../storage/preferences";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { choice, dropDown, labelled } from "../ui/fields";
import { page } from "../ui/frame";
import { go, type Screen } from "../ui/router";

const SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11];

function twoPeople(setup: TerritoriesSetup): TerritoriesSetup {
  const pair = withSeats(setup, 2);
  return { ...pair, players: pair.players.map((player) => ({ ...player, cpu: null })) };
}

/** Taking another seat's colour gives that seat your old one. */
function withColour(players: Player[], seat: Seat, colour: Colour): Player[] {
  const old = players[seat]?.colour ?? colour;
  return players.map((player, index) => {
    if (index === seat) return { ...player, colour };
    return player.colour === colour ? { ...player, colour: old } : player;
  });
}

function seatRow(
  players: Player[],
  player: Player,
  seat: Seat,
  onChange: (players: Player[]) => void,
): HTMLElement {
  const words = later.territories;
  const bots = botsFor(players.length).map((value) => ({
    value,
    label: t.cpus[value],
  }));
  const colours = COLOURS.map((value) => ({ value, label: t.colours[value] }));
  return h(
    "li",
    {},
    token(seat, player.colour),
    dropDown<Cpu | null>(
      words.playerOf(seat + 1),
      [{ value: null, label: words.person }, ...bots],
      player.cpu,
      (cpu) => onChange(players.with(seat, { ...player, cpu })),
    ),
    dropDown(words.colourOf(seat + 1), colours, player.colour, (colour) =>
      onChange(withColour(players, seat, colour)),
    ),
    player.cpu && h("p", { class: "note" }, t.cpuNotes[player.cpu]),
  );
}

export const territoriesSetup: Screen = () => {
  const words = later.territories;
  const details = h("div", { class: "form" });

  const change = (part: Partial<TerritoriesSetup>): void => {
    changeChoices({ territories: { ...choices.territories, ...part } });
    const focused = [...details.querySelectorAll("select")].findIndex((list) => list.matches(":focus"));
    showDetails();
    details.querySelectorAll("select")[focused]?.focus();
  };
  const showDetails = (): void => {
    const { players, size, first } = choices.territories;
    const starters = [
      ...players.map(({ colour }, value) => ({ value, label: t.colours[colour] })),
      { value: null, label: t.setup.random },
    ];
    const sizes = SIZES.map((value) => ({ value, label: t.size(value) }));
    details.replaceChildren(
      h(
        "ul",
        { class: "seats" },
        ...players.map((player, seat) => seatRow(players, player, seat, (players) => change({ players }))),
      ),
      h(
        "div",
        { class: "pair" },
        labelled(
          t.setup.size,
          dropDown(t.setup.size, sizes, size, (size) => change({ size })),
        ),
        labelled(
          t.setup.first,
          dropDown<Seat | null>(t.setup.first, starters, first, (first) => change({ first })),
        ),
      ),
    );
  };
  showDetails();

  const counts = [1, 2, 3, 4].map((value) => ({ value, label: String(value) }));
  return page(
    t.territories.name,
    h("p", { class: "lead" }, words.pitch),
    h(
      "div",
      { class: "form" },
      choice(words.seats, counts, choices.territories.players.length, (count) =>
        change(withSeats(choices.territories, count)),
      ),
      details,
      button(t.setup.start, () => startGame({ territories: choices.territories }), "primary large"),
      h(
        "div",
        { class: "buttons" },
        button(t.links.byLink, () => startGame({ territories: twoPeople(choices.territories) }, true)),
        button(t.help.title, () => go("/territories/help")),
        button(later.solved.title, () => go("/territories/solved")),
      ),
    ),
    h("p", { class: "note centred" }, words.credit),
  );
};
