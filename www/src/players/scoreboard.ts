import { hasRules } from "../board/kind";
import { reducedMotion, waveDelay } from "../board/timing";
import type { BoardView, Claim, MatchView, Mood, Seat } from "../engine/types";
import { type Seating, seatName } from "../labels/seats";
import { t } from "../text";
import { h, setText } from "../ui/dom";
import { crest, showFace, token } from "./crest";

interface Standing extends Seating {
  board: BoardView;
  moods?: Mood[];
  /** Set once the game is over. */
  winners?: Seat[] | undefined;
  /** Whether a level or bot whose turn it is, is thinking. */
  live?: boolean;
  badges?: HTMLElement[] | undefined;
  /** In a match, no number of squares in one game wins by itself. */
  match?: MatchView | null;
}

interface Card {
  element: HTMLElement;
  face: SVGElement;
  /** A pip for each square left in a turn of two. */
  left: HTMLElement;
  score: HTMLElement;
}

/** Each player with their crest and score, and under them how much land is still open and how much wins. */
export class Scoreboard {
  private readonly list = h("ul", { class: "scoreboard", "aria-label": t.game.scores });
  private readonly shares = [h("i"), h("i")];
  private readonly bar = h("div", { class: "land-bar", "aria-hidden": "true" }, ...this.shares);
  private readonly stakes = h("p", { class: "stakes" });
  readonly element = h("div", { class: "standing" }, this.list, this.bar, this.stakes);
  private cards: Card[] = [];
  private seated = "";
  private counting: number[] = [];

  /** With `fresh`, the score counts up in step with that claim's flood. */
  show(standing: Standing, fresh?: Claim): void {
    const { players, board, winners, moods, live } = standing;
    for (const timer of this.counting.splice(0)) clearTimeout(timer);
    this.seat(standing);
    this.cards.forEach(({ element, face, left, score }, seat) => {
      const moving = !winners && board.mover === seat;
      const thinking = moving && Boolean(live && players[seat]?.cpu);
      const mood = moods?.[seat] ?? "calm";
      element.classList.toggle("winner", winners?.includes(seat) ?? false);
      element.classList.toggle("thinking", thinking);
      element.ariaCurrent = moving ? "true" : null;
      showFace(face, thinking && mood === "calm" ? "thinking" : mood);
      left.toggleAttribute("hidden", !moving || !hasRules(board, "double"));
      if (!left.hidden) {
        left.ariaLabel = t.game.squaresLeft({ squares: board.left });
        left.replaceChildren(...Array.from({ length: board.left }, () => h("i")));
      }
      const total = board.scores[seat] ?? 0;
      if (fresh?.seat === seat && !reducedMotion.matches) this.countUp(score, total, fresh);
      else setText(score, String(total));
    });
    this.showStakes(board, !!standing.match);
  }

  private showStakes({ scores, open, toWin }: BoardView, isMatch: boolean): void {
    const land = scores.reduce((sum, score) => sum + score, open);
    this.bar.hidden = toWin === null;
    this.shares.forEach((share, seat) => {
      share.style.scale = `${(scores[seat] ?? 0) / land} 1`;
    });
    setText(
      this.stakes,
      open === 0
        ? ""
        : toWin === null || isMatch
          ? t.game.open({ squares: open })
          : t.game.stakes({ open, toWin }),
    );
  }

  /** The cards are kept from move to move, since laying out new ones is much of the cost of a tap. */
  private seat(seating: Standing): void {
    const { players, badges } = seating;
    const seated = JSON.stringify(players);
    if (seated === this.seated) return;
    this.seated = seated;
    this.cards = players.map((player, seat) => {
      const [{ colour }, face] = [player, crest(player)];
      const name = seatName(seating, seat);
      const [left, score] = [h("span", { class: "left", role: "img" }), h("b")];
      const portrait = h(
        "span",
        { class: "portrait", "aria-hidden": "true" },
        face,
        token(seat, colour),
        badges?.[seat],
      );
      this.shares[seat]?.setAttribute("class", colour);
      const element = h(
        "li",
        { class: colour },
        portrait,
        !name.includes(t.colours[colour]) && h("span", { class: "unseen" }, `${t.colours[colour]}, `),
        h("bdi", { class: player.name ? "who typed" : "who" }, name),
        left,
        score,
      );
      return { element, face, left, score };
    });
    this.list.dataset.seats = String(players.length);
    this.list.replaceChildren(...this.cards.map((card) => card.element));
  }

  private countUp(score: HTMLElement, total: number, claim: Claim): void {
    let shown = total - claim.enclosed.flat().length;
    score.textContent = String(shown);
    this.counting = claim.enclosed.map((wave, index) =>
      setTimeout(
        () => {
          shown += wave.length;
          score.textContent = String(shown);
        },
        waveDelay(claim, index + 1),
      ),
    );
  }
}
