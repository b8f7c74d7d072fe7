// One date: its two games, and the table of everyone's results.

import { device } from "../engine/device";
import type { LinkView } from "../engine/types";
import { formatDate } from "../game/names";
import { aidsUsed } from "../game/result";
import { openLink } from "../links/open";
import { replayScreen } from "../links/replay";
import { waysIn } from "../screens/today";
import { t } from "../text";
import { button, type Child, h } from "../ui/dom";
import { labelled } from "../ui/fields";
import { page } from "../ui/frame";
import { open, type Screen } from "../ui/navigation";
import { safariNote } from "./backup";
import { compareScreen } from "./compare";
import { dayLabel, isChallenge, merit, nameOf, play, scoreOf } from "./games";
import { nicknameInput, openShare } from "./share";
import { table } from "./table";
import { openVariants } from "./variants";
import { detailsOf, FULL_DATE } from "./words";

/** A friend's moves stay hidden until the player has finished the same game. */
function actions(result: LinkView, all: LinkView[]): Child[] {
  const { setup } = result;
  const own = all.find((other) => other.own && detailsOf(other) === detailsOf(result));
  if (!own) return [setup && button(t.home.play, () => play(setup), "link")];
  if (own !== result) return [button(t.daily.compare, () => open(compareScreen(own, result)), "link")];
  return [
    button(t.share.share, () => openShare(own), "link"),
    button(t.links.replay, () => open(replayScreen(own)), "link"),
  ];
}

function standings(title: string, results: LinkView[]): Child[] {
  const rows = results
    .sort((a, b) => detailsOf(a).localeCompare(detailsOf(b)) || merit(b) - merit(a))
    .map((result) => [
      [nameOf(result)],
      [scoreOf(result), h("p", { class: "note" }, detailsOf(result), h("br"), aidsUsed(result.aids))],
      actions(result, results),
    ]);
  const body = rows.length > 0 ? table(title, t.day.columns, rows) : h("p", { class: "note" }, t.day.empty);
  return [h("h2", {}, title), body];
}

/** An installed app is not always the one that a tapped link opens. */
function pasteField(): HTMLElement {
  const input = h("input", { type: "text", required: true, autocomplete: "off", autocapitalize: "off" });
  const form = h("form", { class: "paste" }, labelled(t.day.paste, input), h("button", {}, t.day.open));
  form.onsubmit = (event) => {
    event.preventDefault();
    openLink(input.value.slice(input.value.lastIndexOf("#") + 1).trim());
  };
  return form;
}

export function dayScreen(date: string): Screen {
  return (signal) => {
    const results = device.results(date);
    const boards = results.filter((result) => !isChallenge(result));
    return page(
      [formatDate(date, { weekday: "short", ...FULL_DATE }), dayLabel(date)].filter(Boolean).join(" · "),
      waysIn(() => date, results, signal),
      h(
        "p",
        { class: "caption" },
        button(t.daily.variants, () => openVariants(date), "link"),
      ),
      ...standings(t.daily.board, boards),
      ...standings(t.daily.challenge, results.filter(isChallenge)),
      h("h2", {}, t.day.friends),
      h("p", { class: "note" }, t.day.invite),
      nicknameInput(),
      pasteField(),
      safariNote(),
    );
  };
}
