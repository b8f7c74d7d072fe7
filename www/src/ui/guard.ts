// The second tap of a double tap must not act on whatever the first has brought under the finger.

/** Touch screens don't all count taps, so two this close in time and place are taken as one double tap. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;

let first: { x: number; y: number; time: number; control: Element } | undefined;
let byTouch = false;
let second = false;

/** Whether the click that is being handled is the second of a double tap. */
export const isSecondTap = (): boolean => second;

function guard(event: MouseEvent): void {
  const { clientX: x, clientY: y, detail, timeStamp: time, target } = event;
  const isQuick =
    first && time - first.time < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;
  // A click from the keyboard or a script counts no taps.
  second = detail > 1 || (detail > 0 && byTouch && Boolean(isQuick));
  if (second && first && !first.control.contains(document.elementFromPoint(first.x, first.y))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click" && detail > 0 && target instanceof Element) {
    first = { x, y, time, control: target.closest("button, label, summary") ?? target };
  }
}

function notePointer({ pointerType }: PointerEvent): void {
  byTouch = pointerType !== "mouse";
}

export function guardTaps(): void {
  addEventListener("pointerdown", notePointer, { capture: true });
  // A list drops down and a field takes the focus before any click.
  addEventListener("mousedown", guard, { capture: true });
  addEventListener("click", guard, { capture: true });
}
