// A position sent as a challenge. Its link holds no par: each device proves that for itself.

import { diagram } from "../board/picture";
import { challengeFrom } from "../engine/deferred";
import { variant } from "../engine/match";
import { boardOf, limits } from "../engine/play";
import type { BoardView } from "../engine/types";
import type { Plugin, PluginHost } from "../game/plugin";
import type { Result } from "../game/result";
import { aidsUsed, parOf, squaresAt } from "../labels/details";
import { personName } from "../labels/seats";
import { startGame } from "../launch/addresses";
import { ownNameInput } from "../launch/fields";
import { addressOf, shareText } from "../sharing/share";
import { choices } from "../storage/preferences";
import { later, sentences, t } from "../text";
import { copyText } from "../ui/copy";
import { button, h } from "../ui/dom";
import { labelledButton } from "../ui/icons";
import { narrowPage, noSuchPage } from "../ui/page";
import { go, type Screen, withQuery } from "../ui/router";
import { sheet } from "../ui/sheet";
import { positionIn, written } from "./address";
import { Appraiser } from "./appraiser";
import { colourName } from "./values";
import "../sharing/message.css";

/** `par` is in squares, and `boast` is a line about the sender's own result. */
export function openChallenge(view: BoardView, par: number, boast?: string): void {
  const link = (): string =>
    addressOf(withQuery("/challenge", { from: choices.name || undefined, board: written(view.position) }));
  const lines = [`${t.title} · ${later.challenge.title}`, later.daily.dare({ par }), boast]
    .filter(Boolean)
    .join("\n");
  sheet(later.editor.send, (close) => {
    const address = h("span", {}, link());
    const closing = (act: () => unknown) => (): unknown => [close(), act()];
    return [
      h("p", { class: "message" }, `${lines}\n`, address),
      ownNameInput(later.share.nickname, () => address.replaceChildren(link())),
      h(
        "div",
        { class: "buttons" },
        button(
          later.share.send,
          closing(() => shareText(`${lines}\n${link()}`)),
          "primary",
        ),
        labelledButton(
          "link",
          later.share.copy,
          closing(() => copyText(link())),
          "with-icon",
        ),
      ),
    ];
  });
}

export function challengeScreen(query: URLSearchParams): Screen {
  let view: BoardView;
  try {
    view = boardOf(positionIn(query));
  } catch {
    return noSuchPage();
  }
  const { game } = view;
  if (game.kind !== "jintori" || view.mover === null) return noSuchPage();
  const sender =
    personName([...(query.get("from") ?? "")].slice(0, limits().nameChars).join("")) || later.daily.friend;
  return (signal) => {
    const words = later.challenge;
    const status = h("p", { role: "status", class: "goal" }, words.proving);
    const play = button(t.home.play, () => start(), "primary large");
    const appraiser = new Appraiser([], signal, () => {
      const { best, done } = appraiser.appraisal ?? {};
      play.disabled = !best?.proven;
      if (best?.proven) status.textContent = later.daily.dare({ par: par() });
      else if (done || appraiser.failed)
        status.textContent = appraiser.failed ? later.learn.failed : words.unproven;
    });
    const par = (): number => squaresAt(view, appraiser.appraisal?.best?.lead ?? 0)[0];
    const start = (): void => startGame(challengeFrom(view.position, par()));
    play.disabled = true;
    appraiser.look(view.position);
    return narrowPage(
      words.title,
      h(
        "div",
        { class: "cloth challenge" },
        h("h2", {}, later.welcome.invitesToPosition({ who: sender })),
        diagram({ view }, t.board.name),
        h(
          "p",
          {},
          sentences([
            later.links.youPlay({ colour: colourName(view.mover) }),
            game.rules === "double"
              ? later.mistakes.left({ squares: view.left })
              : later.ruleNotes[game.rules],
          ]),
        ),
      ),
      status,
      play,
      button(t.help.title, () => go("/help"), "link"),
    );
  };
}

/** What the game screen adds to a challenge: its par, and a result to send back. */
export function challengePlugin({ game }: PluginHost): Plugin {
  const { setup, ownSeat } = game.view;
  const start = variant(setup.board, "fixed") ?? "";
  const par = parOf(setup) ?? 0;
  const goal = h("p", { class: "goal" }, later.daily.dare({ par }));
  game.watch(() => {
    goal.hidden = game.view.ending !== null;
  });
  const result = (usual: Result): Result => {
    if (game.view.ending?.kind !== "counted") return usual;
    const own = game.view.board.scores[ownSeat ?? 0] ?? 0;
    const title = later.daily.shortOfPar({ squares: Math.max(par - own, 0) });
    const boast = sentences([later.challenge.boast({ own }), aidsUsed(game.view.aids)]);
    return {
      ...usual,
      title,
      line: later.daily.againstPar({ own, par }),
      next: { label: t.game.share, act: () => openChallenge(boardOf(start), par, boast) },
      stepReplaces: "review",
      reviewFirst: false,
      tools: [{ icon: "again", ...usual.next }],
    };
  };
  return { caption: goal, result };
}
