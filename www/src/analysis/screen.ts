// The analysis board: both sides are played by hand, and every legal square shows what it is worth.

import { Board } from "../board/board";
import { soundClaim } from "../board/tones";
import { whyIllegal } from "../engine/deferred";
import { boardOf, movesOf } from "../engine/play";
import type { BoardView, Claim, Square } from "../engine/types";
import { refused } from "../labels/claims";
import { Scoreboard } from "../players/scoreboard";
import { addressOf, shareText } from "../sharing/share";
import { later, t } from "../text";
import { copyText } from "../ui/copy";
import { button, h, setChildren, setWords } from "../ui/dom";
import { boardScreen, topBar } from "../ui/frame";
import { iconButton, labelledButton } from "../ui/icons";
import { type MenuItem, menuRows } from "../ui/menu";
import { noSuchPage } from "../ui/page";
import { type Destination, go, remember, withQuery } from "../ui/router";
import { sheet } from "../ui/sheet";
import { positionIn, written } from "./address";
import { Appraiser } from "./appraiser";
import { openPlay } from "./play";
import { destinations, MOST_STEPS, pathTo, type Step, Tree } from "./tree";
import { byColour, colourName, outcomeOf, valueMarks } from "./values";
import { Variations } from "./variations";

/** The query has a tree, or else a record with the number of a move, as other screens give it. */
export function analysisScreen(query: URLSearchParams): Destination {
  try {
    const record = query.get("record");
    if (record !== null) {
      const squares = movesOf(record).map(({ square }) => square);
      const [board, lines] = [written(boardOf(record, 0).position), squares.join("-") || undefined];
      return withQuery("/analysis", { board, lines, at: query.get("move") ?? squares.length });
    }
    const tree = Tree.read(positionIn(query), query.get("lines") ?? "");
    const step = tree.steps()[Number(query.get("at"))] ?? tree.root;
    return (signal) => new AnalysisBoard(tree, step, query.get("values") !== "0", signal).element;
  } catch {
    return noSuchPage();
  }
}

class AnalysisBoard {
  readonly element: HTMLElement;
  private readonly board = new Board({ pick: (square) => this.play(square) });
  private readonly scoreboard = new Scoreboard();
  private readonly status = h("p", { role: "status", class: "outlook" });
  private readonly variations = new Variations((step) => this.go(step));
  private readonly appraiser: Appraiser;
  private readonly steppers: [key: string, button: HTMLElement][];
  private view: BoardView;
  /** Said in place of the key to the figures, until the next step. */
  private remark = "";
  /** What has been removed, the latest last, with its place among its parent's children. */
  private readonly removed: [Step, number][] = [];
  private readonly values = iconButton("eye", later.analysis.values, () => this.toggleValues());
  private readonly undoing = h("p", { class: "note centred" });

  constructor(
    private readonly tree: Tree,
    private step: Step,
    private showsValues: boolean,
    signal: AbortSignal,
  ) {
    const words = later.review;
    const ways = [
      ["Home", "first", words.start],
      ["ArrowLeft", "back", words.previous],
      ["ArrowRight", "next", words.next],
    ] as const;
    this.steppers = ways.map(([key, icon, label]) => [
      key,
      labelledButton(icon, label, () => this.go(destinations(tree, this.step)[key])),
    ]);
    this.view = boardOf(tree.record(pathTo(step)));
    this.appraiser = new Appraiser(null, signal, () => this.draw());
    const edit = (): unknown =>
      go(withQuery("/editor", { board: written(this.view.position.replace(/- 0$/, "B 1")) }));
    this.element = boardScreen(
      topBar(
        t.analysis,
        this.values,
        iconButton("share", t.game.share, () => shareText(this.link())),
      ),
      this.scoreboard.element,
      this.board.element,
      this.status,
      this.undoing,
      this.variations.element,
      h(
        "div",
        { class: "tools" },
        ...this.steppers.map(([, stepper]) => stepper),
        this.view.game.kind === "jintori" && labelledButton("pencil", later.editor.edit, edit),
        labelledButton("more", t.game.more, () => this.openMenu()),
      ),
    );
    this.element.classList.add("analysis");
    addEventListener("keydown", (event) => this.onKey(event), { signal });
    // On the board the arrow keys move between squares. After a click they should walk the tree.
    this.board.element.addEventListener("click", () => this.variations.show(tree, this.step, true));
    this.show();
    this.board.element.querySelector("[data-autofocus]")?.removeAttribute("data-autofocus");
  }

  private query(): { [name: string]: string | number | undefined } {
    const { tree, step } = this;
    return {
      board: written(tree.start),
      lines: String(tree) || undefined,
      at: tree.steps().indexOf(step),
      values: this.showsValues ? undefined : 0,
    };
  }

  private link(): string {
    return addressOf(withQuery("/analysis", this.query()));
  }

  private play(square: Square): void {
    const illegal = whyIllegal(this.view.position, square);
    const isFull = this.tree.steps().length > MOST_STEPS;
    if (illegal) this.remark = refused(this.view, illegal, square);
    else if (isFull) this.remark = later.analysis.full({ most: MOST_STEPS });
    if (illegal || isFull) this.draw();
    else this.go(this.tree.add([...pathTo(this.step), square]));
  }

  private go(step: Step | undefined): void {
    if (!step) return;
    const forwards = step.parent === this.step;
    [this.step, this.remark] = [step, ""];
    this.view = boardOf(this.tree.record(pathTo(step)));
    remember(this.query());
    const fresh = forwards ? this.view.recent.at(-1) : undefined;
    if (fresh) soundClaim(fresh);
    this.show(fresh);
  }

  private removeStep(): void {
    const { step } = this;
    if (!step.parent) return;
    const place = step.parent.children.indexOf(step);
    step.parent.children.splice(place, 1);
    this.removed.push([step, place]);
    this.go(step.parent);
    this.offerUndo();
  }

  private restoreStep(): void {
    const [step, place = 0] = this.removed.pop() ?? [];
    if (step) this.go(this.tree.restore(step, place));
    this.offerUndo();
    this.variations.show(this.tree, this.step, true);
  }

  private offerUndo(): void {
    const [step] = this.removed.at(-1) ?? [];
    setChildren(
      this.undoing,
      step && later.analysis.removed({ square: step.square }),
      step && button(later.games.undelete, () => this.restoreStep(), "link"),
    );
  }

  private toggleValues(): void {
    this.showsValues = !this.showsValues;
    remember(this.query());
    this.draw();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.metaKey || document.querySelector("dialog")) return;
    const ways = destinations(this.tree, this.step);
    if (event.key in ways) this.go(ways[event.key]);
    // The key that a Mac labels "delete" is Backspace.
    else if (event.key === "Delete" || event.key === "Backspace") this.removeStep();
    else return;
    event.preventDefault();
  }

  private openMenu(): void {
    const [words, record] = [later.analysis, this.tree.record(pathTo(this.step))];
    const items: (MenuItem | false)[] = [
      this.view.mover !== null && { label: words.play, act: () => openPlay(this.view) },
      !!this.step.parent && {
        label: words.remove({ square: this.step.square }),
        act: () => this.removeStep(),
      },
      { label: later.share.copy, act: () => copyText(this.link()) },
      { label: t.game.record.copy, act: () => copyText(record) },
      { label: later.record.open, act: () => go("/record") },
    ];
    sheet(t.game.more, (close) => [
      h("p", { class: "note" }, words.key),
      menuRows(
        items.filter((item) => !!item),
        close,
      ),
    ]);
  }

  private show(fresh?: Claim): void {
    const { view, tree, step } = this;
    const ways = destinations(tree, step);
    this.appraiser.look(view.position);
    this.scoreboard.show({ ...byColour(view), board: view }, fresh);
    this.variations.show(tree, step);
    for (const [key, stepper] of this.steppers) stepper.ariaDisabled = String(!ways[key]);
    this.draw(fresh);
  }

  private draw(fresh?: Claim): void {
    const [{ view }, { appraisal, failed }] = [this, this.appraiser];
    this.board.show(
      { view, playable: true, coordinates: true, ...(this.showsValues && valueMarks(view, appraisal)) },
      fresh,
    );
    const key =
      view.mover === null ? "" : later.analysis.figures[view.game.kind]({ who: colourName(view.mover) });
    const isHidden = !this.showsValues && view.mover !== null;
    const outcome = isHidden
      ? [later.editor.toMove({ who: colourName(view.mover) })]
      : failed
        ? [later.learn.failed]
        : outcomeOf(view, appraisal);
    const words = [
      h("span", {}, ...outcome),
      " ",
      h("span", { class: "note" }, this.remark || (isHidden ? later.analysis.hidden : key)),
    ];
    this.values.ariaPressed = String(this.showsValues);
    setWords(this.status, ...words);
  }
}
