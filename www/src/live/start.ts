// Opening a live game's link.

import { territoriesCover } from "../board/cover";
import { liveId } from "../engine/deferred";
import { boardOf } from "../engine/play";
import type { KeptGame, SeenGame, TakeSeat } from "../engine/types";
import { gameName } from "../labels/games";
import { personName } from "../labels/seats";
import { findGame, gameAddress } from "../launch/addresses";
import { ownNameInput } from "../launch/fields";
import { callAsPlayer, callAsVisitor } from "../server/keys";
import { failureScreen } from "../sharing/failure";
import { requestForm } from "../sharing/invitation";
import { nameOrPlayer } from "../sharing/playing-as";
import { rulesAtAGlance, welcomeScreen } from "../sharing/welcome";

import { choices } from "../storage/preferences";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { type Destination, go, type Screen } from "../ui/router";
import { minutesAndSeconds } from "./clocks";
import { keepSeat, newCopy, pathOf } from "./kept";

function welcome(game: SeenGame): Screen {
  const [view, words] = [boardOf(game.start), later.live];
  const host = personName(game.seats[view.mover ?? 0]?.name ?? "") || later.daily.friend;
  const takeSeat = async (): Promise<void> => {
    const body = { name: choices.name } satisfies TakeSeat;
    await go(await keepSeat(await callAsPlayer(pathOf(game.id, "/seats"), { body })), true);
  };
  return (signal) =>
    welcomeScreen(
      view.game.kind === "jintori"
        ? rulesAtAGlance(signal)
        : [territoriesCover(), h("p", {}, words.territoriesRules)],
      words.invites({ who: host, game: gameName(view) }),
      !!game.match && h("p", { class: "note" }, later.match.about),
      !!game.clock &&
        h(
          "p",
          { class: "note" },
          later.clocks.invited({
            time: minutesAndSeconds(game.clock.initial),
            seconds: game.clock.increment / 1000,
          }),
        ),
      requestForm(
        t.home.play,
        takeSeat,
        { noGame: words.gone, seatTaken: words.taken, gameOver: words.taken },
        nameOrPlayer(() => ownNameInput(later.players.ownName), `/live/${game.id}`, signal),
      ),
      button(words.watch, () => go(`/live/${game.id}?watch=1`), "link"),
    );
}

/** `watch` gives the screen for a game. Nothing is kept of a game that is only watched. */
export async function openLive(
  id: string,
  query: URLSearchParams,
  watch: (game: KeptGame) => Promise<Screen>,
): Promise<Destination> {
  const kept = liveId(id);
  if (await findGame(kept)) return gameAddress(kept);
  let game: SeenGame;
  try {
    game = await callAsVisitor(pathOf(id));
  } catch (error) {
    return failureScreen(t.links.live, error, { noGame: later.live.noGame });
  }
  if (game.seat !== null) return keepSeat(game);
  if (game.seats.includes(null) && !game.over && !query.has("watch")) return welcome(game);
  return watch(newCopy(game, null));
}
