// The games that were deleted. Each can be brought back.

import { archive } from "../storage/archive";
import { later } from "../text";
import { h } from "../ui/dom";
import { following } from "../ui/follow";
import { page } from "../ui/page";
import type { Screen } from "../ui/router";
import { gameCard } from "./card";

const MOST = 600;

export function deletedGames(): Promise<Screen> {
  const [read, words] = [() => archive().deleted(MOST), later.games];
  return following(read, (games, signal) =>
    page(
      words.deletedGames,
      h("p", { class: "note" }, games.length > 0 ? words.aboutDeletedGames : words.noneDeleted),
      h(
        "ul",
        { class: "games", "aria-label": words.deletedGames },
        ...games.map((game) => gameCard(game, signal)),
      ),
    ),
  );
}
