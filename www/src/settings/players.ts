// The people who share this device.

import { asName } from "../engine/deferred";
import type { PlayerName } from "../engine/types";
import { personName, toldApart } from "../labels/seats";
import { ownNameInput } from "../launch/fields";
import { archive, archiveOf } from "../storage/archive";
import { announceChange, onChange } from "../storage/events";
import { library, openLibrary } from "../storage/library";
import { choices } from "../storage/preferences";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { nameInput } from "../ui/fields";
import { iconButton } from "../ui/icons";
import { redraw } from "../ui/redraw";
import { go } from "../ui/router";
import { sheet } from "../ui/sheet";

/** Everyone but this tab's player, each with a name that tells them from the rest. */
function otherPlayers(): PlayerName[] {
  const all = library.players();
  const names = toldApart(all.map(({ name }) => personName(name) || t.players.unnamed));
  return all.map(({ id }, index) => ({ id, name: names[index] ?? "" })).slice(1);
}

function handOver(change: () => void): void {
  change();
  openLibrary();
  announceChange();
  go(document.querySelector<HTMLElement>("[data-invitation]")?.dataset.invitation ?? "/", true);
}

function confirmRemoval(player: PlayerName): void {
  const words = later.players;
  const problem = h("p", { role: "alert" });
  const remove = (): unknown =>
    archive()
      .removePlayer(player.id)
      .then(
        () => [announceChange(), go("/players")],
        () => problem.replaceChildren(words.notErased),
      );
  sheet(words.remove({ name: player.name }), () => [
    h("p", {}, words.removing({ name: player.name })),
    archiveOf(player.id).copying() === "on" && h("p", { class: "note" }, words.removingCopy),
    problem,
    h(
      "div",
      { class: "buttons" },
      button(words.keep, () => go("/players"), "primary"),
      button(words.erase, remove),
    ),
  ]);
}

function row(player: PlayerName): HTMLElement {
  const play = button(later.players.playAs({ name: player.name }), () =>
    handOver(() => archive().switchTo(player.id)),
  );
  return h(
    "li",
    {},
    play,
    iconButton("bin", later.players.remove({ name: player.name }), () => confirmRemoval(player)),
  );
}

function addingForm(): HTMLElement {
  const words = later.players;
  let name = "";
  const problem = h("p", { role: "alert" });
  const field = nameInput(words.newName, name, "", (typed) => {
    name = asName(typed);
  });
  const form = h("form", { class: "inline-form" }, field, h("button", {}, words.add), problem);
  form.onsubmit = (event) => {
    event.preventDefault();
    const taken = library.players().some((player) => player.name.toLowerCase() === name.toLowerCase());
    problem.textContent = !name
      ? words.needsName
      : taken
        ? words.taken({ name })
        : !choices.name
          ? words.nameYourself
          : "";
    if (!problem.textContent) handOver(() => archive().addPlayer(name));
  };
  return form;
}

export function openPlayers(): void {
  sheet(t.players.title, (_, closed) => {
    const list = h("ul", { class: "players" });
    const show = (): void => {
      redraw(list, ...otherPlayers().map(row));
      list.hidden = !list.firstChild;
    };
    show();
    onChange(show, closed);
    return [
      h("p", { class: "note" }, later.players.about),
      ownNameInput(later.players.ownName),
      list,
      addingForm(),
    ];
  });
}
