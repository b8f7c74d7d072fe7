// What the game screen adds for a live game: the other players, and the ways to speak to them.

import "./live.css";
import type { LiveGame, LiveSetup, Reaction, Seat, SeenGame } from "../engine/types";
import type { Extra, Host } from "../game/extras";
import { openInvitation, troubleWith } from "../game/invitation";
import { gameName, named, seatName } from "../game/names";
import type { Result } from "../game/result";
import { call } from "../server/api";
import { later, t } from "../text";
import { button, type Child, h, setChildren, setText } from "../ui/dom";
import { labelledButton } from "../ui/icons";
import { withShortcut } from "../ui/keys";
import { go, remember, withQuery } from "../ui/router";
import { toast } from "../ui/toast";
import { Badges, REACTION_MS } from "./badges";
import { Connection } from "./connection";
import { keepSeat, pathOf } from "./kept";
import { type News, newsOf } from "./news";
import { openReactions } from "./reactions";

export const liveExtra = (host: Host): Extra =>
  "live" in host.game.view.setup ? new LiveExtra(host, host.game.view.setup.live) : {};

class LiveExtra implements Extra {
  readonly withoutUndo = true;
  private readonly words = later.live;
  private readonly line = h("p", { "aria-live": "polite" });
  private readonly answers = h("span");
  readonly caption = h("div", { class: "live-news" }, this.line, this.answers);
  private readonly takeBack = withShortcut(
    "U",
    labelledButton("undo", this.words.takeBack, () => this.askTakeback()),
  );
  readonly tools: HTMLElement[];
  readonly badges: HTMLElement[];
  private readonly crests: Badges;
  private readonly connection: Connection;
  private readonly seatsFilled = new AbortController();
  private offered: News["offer"];
  private before: LiveGame | undefined;
  private quoted = "";
  private resultNews = "";

  constructor(
    private readonly host: Host,
    private readonly setup: LiveSetup,
  ) {
    const react = labelledButton("smile", this.words.react, () =>
      openReactions((reaction) => this.request("/reactions", { reaction })),
    );
    this.tools = setup.seat === null ? [] : [this.takeBack, react];
    this.crests = new Badges(setup.players.length);
    this.badges = this.crests.elements;
    this.connection = new Connection(host.game, setup, () => this.show());
    this.connection.start();
    if (!host.query.has("invite")) return;
    remember({ invite: undefined });
    queueMicrotask(() => this.invite());
  }

  menuItems(): { label: string; act(): void }[] {
    return [{ label: this.words.link, act: () => this.invite() }];
  }

  resignWarning(): string {
    return this.words.resigning;
  }

  result(usual: Result): Result {
    const [{ view }, { words }, next] = [this.host.game, this, this.connection.latest?.rematch];
    const [line, notes] = [this.resultNews || usual.line, [t.result.tally(named(view, view.tally))]];
    if (this.setup.seat !== null) {
      const label = next && next.seat !== this.setup.seat ? words.acceptRematch : t.rematch;
      return { ...usual, line, notes, next: { label, act: () => this.rematch() }, reviewFirst: false };
    }
    return {
      ...usual,
      line,
      notes,
      next: next
        ? { label: words.watchRematch, act: () => go(`/live/${next.id}`, true) }
        : { label: t.lost.home, act: () => go("/") },
      review: { ...usual.review, act: () => go(withQuery("/review", { record: view.record })) },
      tools: [],
    };
  }

  private show(): void {
    const { connection, words } = this;
    const [{ game, say, redraw }, { latest, present }] = [this.host, connection];
    for (const [seat, reaction] of this.crests.show(latest, present)) this.quote(seat, reaction);
    const { text, offer } = newsOf(connection, game.view);
    setText(this.line, (!offer && this.quoted) || text);
    if (offer !== this.offered) setChildren(this.answers, ...this.answersTo(offer));
    this.offered = offer;
    this.caption.hidden = this.takeBack.hidden = game.view.ending !== null;
    this.takeBack.ariaDisabled = String(!this.canAskTakeback);
    if (latest?.seats.every(Boolean)) this.seatsFilled.abort();

    if (this.wasRefused()) say(words.refused);
    this.before = latest;

    const asker = latest?.rematch?.seat;
    const wish =
      asker !== undefined && asker !== this.setup.seat && words.wantsRematch(seatName(game.view, asker));
    const news = game.view.ending
      ? t.sentences([connection.hasUnsent && connection.isReconnecting && text, wish])
      : "";
    if (news === this.resultNews) return;
    this.resultNews = news;
    redraw();
  }

  /** Puts a reaction into words for a moment. At the end of the game there is no line for them. */
  private quote(seat: Seat, reaction: Reaction): void {
    const { view } = this.host.game;
    const words = this.words.says(seatName(view, seat), this.words.reactions[reaction]);
    if (view.ending) toast(words);
    this.quoted = words;
    setTimeout(() => {
      if (this.quoted === words) this.quoted = "";
      if (!this.host.game.signal.aborted) this.show();
    }, REACTION_MS);
  }

  /** The player's request has gone, and the board is as it was. */
  private wasRefused(): boolean {
    const [before, { latest }] = [this.before, this.connection];
    const isSameBoard = before?.squares.length === latest?.squares.length && !latest?.over;
    return before?.takeback?.seats[0] === this.setup.seat && !latest?.takeback && isSameBoard;
  }

  private answersTo(offer: News["offer"]): Child[] {
    const { words } = this;
    const refuse = (): void => this.request("/takeback", undefined, "DELETE");
    const allow = (): void => this.request("/takeback", { ply: this.connection.latest?.takeback?.ply });
    return [
      offer === "invite" && button(words.invite, () => this.invite()),
      offer === "answer" && button(words.allow, allow, "primary"),
      offer === "answer" && button(words.refuse, refuse),
      offer === "withdraw" && button(words.withdraw, refuse),
    ];
  }

  private get canAskTakeback(): boolean {
    const { state, hasUnsent, takeback, latest } = this.connection;
    return state === "open" && !hasUnsent && takeback !== null && !latest?.takeback;
  }

  private askTakeback(): void {
    if (this.canAskTakeback) this.request("/takeback", { ply: this.connection.takeback });
  }

  private request(part: string, body?: object, method?: "DELETE"): void {
    call<LiveGame>(pathOf(this.setup.id, part), { secret: this.setup.secret, body, method }).then(
      (reply) => this.connection.take(reply),
      (error: unknown) => toast(troubleWith(error, { 404: this.words.gone, 409: this.words.overtaken })),
    );
  }

  private async rematch(): Promise<void> {
    const { id, secret } = this.setup;
    try {
      const address = await keepSeat(
        await call<SeenGame>(pathOf(id, "/rematch"), { secret, method: "POST" }),
        secret,
      );
      if (!this.host.game.signal.aborted) go(address, true);
    } catch (error) {
      toast(troubleWith(error, { 404: this.words.gone }));
    }
  }

  private invite(): void {
    const [{ words }, { signal }, game] = [this, this.seatsFilled, gameName(this.host.game.view.board)];
    const address = `/live/${this.setup.id}`;
    if (signal.aborted) openInvitation(words.link, later.links.watch(game), address);
    else openInvitation(words.invite, words.message(game), address, signal);
  }
}
