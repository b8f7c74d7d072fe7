// The set-up of Territories: who plays, with the rest folded away.

import { territoriesCover } from "../board/cover";
import { COLOURS } from "../board/palette";
import { botsFor, territoriesSetup, withSeats } from "../engine/deferred";
import type { Colour, Cpu, Player, Seat, TerritoriesTable } from "../engine/types";
import { seatName } from "../labels/seats";
import { startGame } from "../launch/addresses";
import { territoriesSize } from "../launch/fields";
import { crest } from "../players/crest";
import { changeChoices, choices } from "../storage/preferences";
import { later, t } from "../text";
import { button, h, setChildren } from "../ui/dom";
import { choice, dropDown, folded, labelled, nameInput } from "../ui/fields";
import { go } from "../ui/router";
import { sheet } from "../ui/sheet";

/** Taking another seat's colour gives that seat your old one. */
function withColour(players: Player[], seat: Seat, colour: Colour): Player[] {
  const old = players[seat]?.colour ?? colour;
  return players.map((player, index) => {
    if (index === seat) return { ...player, colour };
    return player.colour === colour ? { ...player, colour: old } : player;
  });
}

function remember(part: Partial<TerritoriesTable>): void {
  changeChoices({ territories: { ...choices.territories, ...part } });
}

const players = (): Player[] => choices.territories.players;

const withPart = (seat: Seat, part: Partial<Player>): Player[] =>
  players().map((player, index) => (index === seat ? { ...player, ...part } : player));

function starterChoice(): HTMLElement {
  const seating = { players: players(), ownSeat: null };
  const starters = [
    ...players().map((_, value) => ({ value, label: seatName(seating, value) })),
    { value: null, label: later.setup.random },
  ];
  return labelled(
    later.setup.first,
    dropDown<Seat | null>(later.setup.first, starters, choices.territories.first, (first) =>
      remember({ first }),
    ),
  );
}

/** `change` remembers a choice that alters the form. */
function seatRow(player: Player, seat: Seat, change: typeof remember, onName: () => void): HTMLElement {
  const words = later.territories;
  const bots = botsFor(players().length).map((value) => ({ value, label: t.cpus[value] }));
  const named = (name: string): void => {
    remember({ players: withPart(seat, { name }) });
    onName();
  };
  return h(
    "li",
    {},
    crest(player),
    dropDown<Cpu | null>(
      words.playerOf({ seat: seat + 1 }),
      [{ value: null, label: words.person }, ...bots],
      player.cpu,
      (cpu) => change({ players: withPart(seat, { cpu }) }),
    ),
    player.cpu
      ? h("p", { class: "note" }, later.cpuNotes[player.cpu])
      : nameInput(words.nameOf({ seat: seat + 1 }), player.name, words.name, named),
  );
}

function colourChoice({ colour }: Player, seat: Seat, change: typeof remember): HTMLElement {
  const [label, colours] = [
    later.territories.colourOf({ seat: seat + 1 }),
    COLOURS.map((value) => ({ value, label: t.colours[value] })),
  ];
  return labelled(
    label,
    dropDown(label, colours, colour, (picked) => change({ players: withColour(players(), seat, picked) })),
  );
}

function form(): HTMLElement {
  const [seats, starter, colours] = [h("ul", { class: "seats" }), h("div"), h("div", { class: "pair" })];
  const showStarter = (): void => setChildren(starter, starterChoice());
  const show = (): void => {
    setChildren(seats, ...players().map((player, seat) => seatRow(player, seat, change, showStarter)));
    setChildren(colours, ...players().map((player, seat) => colourChoice(player, seat, change)));
    showStarter();
  };
  const change = (part: Partial<TerritoriesTable>): void => {
    remember(part);
    const focused = [...element.querySelectorAll("select")].findIndex((list) => list.matches(":focus"));
    show();
    element.querySelectorAll("select")[focused]?.focus();
  };
  const counts = [1, 2, 3, 4].map((value) => ({ value, label: String(value) }));
  const element = h(
    "div",
    { class: "form" },
    choice(later.territories.seats, counts, players().length, (count) =>
      change(withSeats(choices.territories, count)),
    ),
    seats,
    folded(later.setup.more, h("div", { class: "pair" }, territoriesSize(), starter), colours),
  );
  show();
  return element;
}

export function openSetup(): void {
  sheet(t.territories.name, () => [
    h(
      "div",
      { class: "cloth banner slim" },
      territoriesCover(),
      h(
        "p",
        {},
        later.territories.pitch,
        " ",
        button(t.help.title, () => go("/territories/help"), "link"),
      ),
    ),
    form(),
    button(later.setup.start, () => startGame(territoriesSetup(choices.territories)), "primary large"),
  ]);
}
