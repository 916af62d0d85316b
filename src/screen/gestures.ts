import type { Direction } from "../grid/direction.ts";
import { byId, type ViewportPoint } from "./dom.ts";

/** What a view does with a mouse, pen or finger on the board. Each gets the first touch. */
export interface Gestures {
  /** Any button goes down. */
  press?(start: PointerEvent): void;
  /** It comes up again where it went down. */
  tap?(start: PointerEvent): void;
  /** A finger rests. It is then no tap. */
  hold?(start: PointerEvent): void;
  swipe(direction: Direction, start: PointerEvent): void;
  /** Whether a finger that lands here is to swipe, so that it must not scroll. */
  claims(point: ViewportPoint): boolean;
}

const HOLD_MS = 450;
/** How far a pointer travels, in CSS pixels, before it makes a swipe and no tap. */
const SWIPE_DISTANCE = 20;

function directionOf(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

export function listenForGestures(gestures: Gestures, signal: AbortSignal): void {
  const board = byId("board"), extent = byId("extent");
  let start: PointerEvent | undefined;
  let holdTimer: ReturnType<typeof setTimeout> | undefined;
  const finish = (then?: (first: PointerEvent) => void): void => {
    const first = start;
    start = undefined;
    clearTimeout(holdTimer);
    if (first) then?.(first);
  };

  extent.addEventListener("pointerdown", (event) => {
    finish();
    if (!event.isPrimary) return;
    start = event;
    gestures.press?.(event);
    if (gestures.hold && event.pointerType !== "mouse") {
      holdTimer = setTimeout(() => finish(gestures.hold), HOLD_MS);
    }
  }, { signal });
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId !== start?.pointerId) return;
    const across = clientX - start.clientX, down = clientY - start.clientY;
    if (Math.hypot(across, down) < SWIPE_DISTANCE) return;
    finish((first) => gestures.swipe(directionOf(across, down), first));
  }, { signal });
  board.addEventListener("touchstart", (event) => {
    const { touches, cancelable } = event;
    if (cancelable && touches.length === 1 && gestures.claims(touches[0])) event.preventDefault();
  }, { passive: false, signal });
  addEventListener("pointerup", () => finish(gestures.tap), { signal });
  // The browser cancels a touch that it takes for scrolling.
  addEventListener("pointercancel", () => finish(), { signal });
  board.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  signal.addEventListener("abort", () => finish());
}
