// For a friend who has been sent a result, and has never played.

import { dailyAddress } from "../launch/daily-address";
import { animalCrest } from "../players/crest";
import { rulesAtAGlance, welcomeScreen } from "../sharing/welcome";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { type Destination, go } from "../ui/router";
import { nameOf, resultsOn, scoreInContext, titleOf } from "./results";

export async function welcome(date: string, id: string): Promise<Destination> {
  const link = (await resultsOn(date)).find((result) => result.id === id)?.link;
  const setup = link?.setup;
  if (!link || !setup) return `/day/${date}`;
  return (signal) =>
    welcomeScreen(
      rulesAtAGlance(signal),
      later.welcome.invites({ who: nameOf(link), game: titleOf(link) }),
      h(
        "div",
        { class: "card to-beat" },
        animalCrest(link.players[1]?.cpu ?? "easy", "red"),
        h("p", {}, h("span", { class: "note" }, later.welcome.toBeat), h("b", {}, scoreInContext(link))),
      ),
      button(t.home.play, () => go(dailyAddress(setup, { from: id }), true), "primary large"),
    );
}
