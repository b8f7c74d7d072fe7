// The editor: paint a position, see who wins it, and then play it or send it.

import { Board } from "../board/board";
import { paintReach } from "../board/reach";
import { boardSides } from "../engine/deferred";
import { boardOf } from "../engine/play";
import type { BoardView, Square } from "../engine/types";
import { squaresAt } from "../labels/details";
import { analysisAddress } from "../launch/addresses";
import { rulesChoice } from "../launch/fields";
import { token } from "../players/crest";
import { later, t } from "../text";
import { button, h, setWords } from "../ui/dom";
import { choice, dropDown, labelled } from "../ui/fields";
import { boardScreen, topBar } from "../ui/frame";
import { labelledButton } from "../ui/icons";
import { noSuchPage } from "../ui/page";
import { go, remember, type Screen } from "../ui/router";
import { sheet } from "../ui/sheet";
import { positionIn, written } from "./address";
import { Appraiser } from "./appraiser";
import { openChallenge } from "./challenge";
import {
  cleared,
  type Draft,
  draftOf,
  type Paint,
  paintAt,
  painted,
  paintedView,
  resized,
  textOf,
} from "./draft";
import { openPlay } from "./play";
import { colourName, outcomeOf } from "./values";

export function editorScreen(query: URLSearchParams): Screen {
  try {
    const draft = draftOf(positionIn(query));
    return (signal) => new Editor(draft, signal).element;
  } catch {
    return noSuchPage();
  }
}

class Editor {
  readonly element: HTMLElement;
  // A pointer paints from the moment that it comes down, so this serves the keyboard and screen readers.
  private readonly board = new Board({ pick: (square) => this.stroke === undefined && this.begin(square) });
  private readonly status = h("p", { role: "status", class: "outlook" });
  private readonly undo = labelledButton("undo", later.editor.undo, () => this.show(this.earlier.pop()));
  private readonly analyse = labelledButton("branch", t.analysis, () =>
    go(analysisAddress(this.view.position)),
  );
  private readonly play = button(t.home.play, () => openPlay(this.view), "primary");
  private readonly send = button(later.editor.send, () => this.challenge());
  private readonly appraiser: Appraiser;
  private readonly earlier: Draft[] = [];
  private view: BoardView;
  private paint: Paint = "#";
  /** What the pointer that is down lays on each square. */
  private stroke: Paint | undefined;

  constructor(
    private draft: Draft,
    signal: AbortSignal,
  ) {
    const words = later.editor;
    const swatch = (mark: Element, name: string): HTMLElement => h("span", { class: "swatch" }, mark, name);
    const paints = [
      { value: "B", label: swatch(token(0, "blue"), colourName(0)) },
      { value: "R", label: swatch(token(1, "red"), colourName(1)) },
      { value: "#", label: swatch(h("i", { class: "rock" }), words.rock) },
      { value: ".", label: swatch(h("i"), words.empty) },
    ] as const;
    this.view = boardOf(textOf(draft));
    this.appraiser = new Appraiser([], signal, () => this.showOutcome());
    this.element = boardScreen(
      topBar(words.title),
      choice<Paint>(words.paint, [...paints], this.paint, (paint) => {
        this.paint = paint;
      }),
      this.board.element,
      this.status,
      h("div", { class: "buttons" }, this.play, this.send),
      h(
        "div",
        { class: "tools" },
        this.undo,
        labelledButton("settings", words.board, () => this.openSettings()),
        this.analyse,
      ),
    );
    this.element.classList.add("editor");
    this.followPointer(signal);
    this.show(draft);
  }

  private followPointer(signal: AbortSignal): void {
    const squareUnder = ({ clientX, clientY }: PointerEvent): Square | undefined =>
      (document.elementFromPoint(clientX, clientY) as HTMLElement | null)?.dataset.square;
    this.board.element.onpointerdown = (event) => {
      const square = squareUnder(event);
      if (square && event.button === 0) this.stroke = this.begin(square);
    };
    this.board.element.onpointermove = (event) => {
      const square = event.buttons === 1 && squareUnder(event);
      if (square && this.stroke && paintAt(this.draft, square) !== this.stroke)
        this.show(painted(this.draft, square, this.stroke));
    };
    // The stroke outlasts its pointer, so that the click which follows paints nothing more.
    const lift = (): void => {
      this.stroke = undefined;
    };
    for (const event of ["click", "keydown"])
      addEventListener(event, lift, { signal, capture: event === "keydown" });
  }

  /** A square that has the chosen paint already is emptied. Gives what was laid. */
  private begin(square: Square): Paint {
    const paint = paintAt(this.draft, square) === this.paint ? "." : this.paint;
    this.change(painted(this.draft, square, paint));
    return paint;
  }

  private change(draft: Draft): void {
    this.earlier.push(this.draft);
    this.show(draft);
  }

  private show(draft: Draft | undefined): void {
    if (!draft) return;
    [this.draft, this.view] = [draft, boardOf(textOf(draft))];
    if (this.element.isConnected) remember({ board: written(textOf(draft)) });
    this.board.show({
      view: paintedView(draft, this.view),
      coordinates: true,
      underlay: (brush) => paintReach(brush, "nearer"),
    });
    this.appraiser.look(this.view.position);
    this.showOutcome();
  }

  private showOutcome(): void {
    const [{ view }, { appraisal, failed }, words] = [this, this.appraiser, later.editor];
    const isOver = view.mover === null;
    const outcome = failed ? [later.learn.failed] : isOver ? [words.over] : outcomeOf(view, appraisal);
    const turn = !isOver && `${words.toMove({ who: colourName(view.mover) })} · ${t.rules[this.draft.rules]}`;
    setWords(this.status, h("span", {}, ...outcome), " ", h("span", { class: "note" }, turn));
    this.play.disabled = this.analyse.disabled = isOver;
    this.send.disabled = !appraisal?.best?.proven;
    this.undo.ariaDisabled = String(this.earlier.length === 0);
  }

  private challenge(): void {
    const best = this.appraiser.appraisal?.best;
    if (best?.proven) openChallenge(this.view, squaresAt(this.view, best.lead)[0]);
  }

  private openSettings(): void {
    const words = later.editor;
    const sides = [...boardSides()].map((value) => ({ value, label: String(value) }));
    const set = (changes: Partial<Draft>): void => this.change({ ...this.draft, ...changes });
    const side = (label: string, picked: number, resize: (length: number) => Draft): HTMLElement =>
      labelled(
        label,
        dropDown(label, sides, picked, (length) => this.change(resize(length))),
      );
    sheet(words.board, (close) => {
      const left = choice(
        words.left,
        [1, 2].map((value) => ({ value, label: String(value) })),
        this.draft.left,
        (left) => set({ left }),
      );
      left.hidden = this.draft.rules !== "double";
      const movers = (["B", "R"] as const).map((value, seat) => ({ value, label: colourName(seat) }));
      return [
        h(
          "div",
          { class: "pair" },
          side(words.width, this.view.width, (width) => resized(this.draft, width, this.view.height)),
          side(words.height, this.view.height, (height) => resized(this.draft, this.view.width, height)),
        ),
        rulesChoice(this.draft.rules, (rules) => {
          set({ rules });
          left.hidden = rules !== "double";
        }),
        choice(words.mover, movers, this.draft.mover, (mover) => set({ mover })),
        left,
        h(
          "div",
          { class: "buttons" },
          button(words.done, close, "primary"),
          button(words.clear, () => [this.change(cleared(this.draft)), close()]),
        ),
      ];
    });
  }
}
