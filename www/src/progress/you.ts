// You: the rating at a glance, and the ways to all that a player has.

import { personName } from "../labels/seats";
import { hasServer } from "../server/presence";
import { archive } from "../storage/archive";
import { onChange } from "../storage/events";
import { choices } from "../storage/preferences";
import { ratings } from "../storage/progress";
import { later, t } from "../text";
import { figures } from "../ui/chart";
import { h, setText } from "../ui/dom";
import { following } from "../ui/follow";
import { iconButton } from "../ui/icons";
import { notices, offers } from "../ui/notices";
import { columns } from "../ui/page";
import { go, type Screen } from "../ui/router";
import { placePage, way, wayList } from "../ui/ways";
import { ratingCard } from "./rating";

export function youScreen(): Promise<Screen> {
  const read = () => Promise.all([ratings(), archive().journey(), archive().streak()]);
  return following(read, ([history, { stars }, days], signal) => {
    const [words, name] = [later.ways, h("span")];
    const devices = way("device", later.sync.title, words.devices, "/devices");
    devices.hidden = true;
    hasServer().then((found) => Object.assign(devices, { hidden: !found }));
    const showName = (): void => setText(name, personName(choices.name) || t.places.you);
    onChange(showName, signal);
    showName();
    const screen = placePage(
      name,
      notices(signal).element,
      offers,
      columns(
        [
          ratingCard(history, true),
          figures(
            [later.progress.stars, stars.reduce((sum, count) => sum + count, 0)],
            [later.calendar.streak, days.current],
            [later.calendar.best, days.best],
          ),
        ],
        [
          wayList(
            way("graph", t.home.progress, words.progress, "/progress"),
            way("stack", t.games.title, words.games, "/games"),
            way("calendar", t.daily.calendar, words.calendar, "/calendar"),
          ),
          wayList(
            way("people", t.players.title, words.players, "/players"),
            devices,
            way("share", later.backup.title, words.backup, "/backup"),
          ),
        ],
      ),
    );
    screen.firstElementChild?.append(iconButton("settings", t.settings.title, () => go("/settings")));
    return screen;
  });
}
