// What the game screen adds to a daily game: the goal, the score to beat, and a result to share.

import { device } from "../engine/device";
import type { LinkView, SessionView, Setup } from "../engine/types";
import { verdict } from "../game/commentary";
import type { Extra, Host } from "../game/extras";
import { aidsUsed } from "../game/result";
import { gameScreen } from "../game/screen";
import { t } from "../text";
import { button, type Child, h } from "../ui/dom";
import { replace } from "../ui/navigation";
import { dateOf, merit, nameOf, resultsOf, scoreOf } from "./games";
import { openPart, withParts } from "./lazy";

/** The code of the friend's result that was opened last. */
export const invitation = { code: "" };

/** The friend whose link led here, or else the one who did best. */
function rivalAmong(results: LinkView[]): LinkView | undefined {
  const friends = results.filter((result) => !result.own).sort((a, b) => merit(b) - merit(a));
  return friends.find((friend) => friend.code === invitation.code) ?? friends[0];
}

function headline(view: SessionView, ended: LinkView): Child[] {
  const title = view.ending && (ended.givenAway === null ? verdict(view, view.ending) : scoreOf(ended));
  const par =
    "challenge" in view.setup && t.daily.againstPar(ended.scores.join("–"), view.setup.challenge.par);
  const score = ended.givenAway === null ? scoreOf(ended) : par;
  return [h("h2", {}, title), h("p", {}, score)];
}

function result(view: SessionView, date: string, ended: LinkView): Child[] {
  const results = resultsOf(view.setup);
  const [own, rival] = [results.find((each) => each.own), rivalAmong(results)];
  const notes = t.sentences([
    device.isPractice() && !!own && t.daily.practised(scoreOf(own)),
    aidsUsed(view.aids),
    !!rival && t.daily.theirs(nameOf(rival), scoreOf(rival)),
  ]);
  const again = (setup: Setup): void => replace(gameScreen(device.start(setup).setup));
  return [
    h("div", { class: "outcome" }, ...headline(view, ended), notes && h("p", { class: "note" }, notes)),
    h(
      "div",
      { class: "buttons three" },
      own && button(t.share.share, () => withParts((parts) => parts.openShare(own)), "primary"),
      own && rival
        ? button(t.daily.compare, () => openPart((parts) => parts.compareScreen(own, rival)))
        : button(t.daily.results, () => openPart((parts) => parts.dayScreen(date))),
      button(t.result.playAgain, () => again(view.setup)),
    ),
  ];
}

export function dailyExtra({ table }: Host): Extra {
  const { setup } = table.view;
  const date = dateOf(setup);
  if (!date) return {};
  const rival = rivalAmong(resultsOf(setup));
  const goal = h("p", { class: "goal" });
  table.watch(({ kind }) => {
    goal.hidden = table.view.ending !== null;
    // The browser is asked to keep the storage once there is a streak to lose.
    if (goal.hidden && kind !== "opened") navigator.storage?.persist?.().catch(() => {});
    if (kind === "claim") return;
    const lines = [
      "challenge" in setup && t.daily.dare(setup.challenge.par),
      device.isPractice() ? t.daily.practice : !!rival && t.daily.toBeat(nameOf(rival), scoreOf(rival)),
    ];
    goal.textContent = lines.filter(Boolean).join("\n");
  });
  return { caption: goal, result: () => result(table.view, date, device.link(false)) };
}
