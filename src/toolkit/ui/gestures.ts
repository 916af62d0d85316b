// Mice, pens and fingers on the board: taps and swipes for the game, drags and pinches for the window.
import type { Way } from "../../grid/tiling.ts";
import type { ViewportPoint } from "./dom.ts";
import type { Surface } from "./surface.ts";

/** What a view does with a pointer on the board. Each gets the first touch. */
export interface Gestures {
  /** A button or a finger comes up where it went down. */
  tap(start: PointerEvent): void;
  /** A finger rests. It is then no tap. */
  hold?(start: PointerEvent): void;
  /** Whether a drag from here is a swipe, so that it must not scroll. */
  claims?(point: ViewportPoint): boolean;
  swipe?(way: Way, start: PointerEvent): void;
}

const HOLD_MS = 450;
/** How far a pointer travels, in CSS pixels, before it makes a swipe and no tap. */
const SWIPE_DISTANCE = 20;
/** The same for a mouse that drags the board, which is steadier than a finger. */
const DRAG_DISTANCE = 8;
/** The wheel travel, in pixels, that doubles the size of the board. A notch counts for less. */
const WHEEL_DOUBLING = 100;
const WHEEL_NOTCH = 30;

/** Connects the board to the gestures of whichever view is open. */
export function listenForGestures(surface: Surface, open: () => Gestures): void {
  const { viewport: board, extent } = surface;
  let start: PointerEvent | undefined;
  let dragged: PointerEvent | undefined;
  let holdTimer: ReturnType<typeof setTimeout> | undefined;
  const finish = (then?: (first: PointerEvent) => void): void => {
    const first = start;
    start = dragged = undefined;
    clearTimeout(holdTimer);
    if (first) then?.(first);
  };

  extent.addEventListener("pointerdown", (event) => {
    finish();
    if (!event.isPrimary) return;
    start = event;
    extent.setPointerCapture(event.pointerId);
    surface.worked = surface.positionAt(event) ?? surface.worked;
    const { hold } = open();
    if (hold && event.pointerType !== "mouse") holdTimer = setTimeout(() => finish(hold), HOLD_MS);
  });
  extent.addEventListener("pointermove", (event) => {
    const from = dragged ?? start;
    if (event.pointerId !== from?.pointerId) return;
    const across = event.clientX - from.clientX;
    const down = event.clientY - from.clientY;
    const distance = Math.hypot(across, down);
    const { claims, swipe } = open();
    const canDrag = event.pointerType === "mouse" && surface.scrolls;
    if (dragged || (canDrag && distance >= DRAG_DISTANCE && !claims?.(from))) {
      finish();
      dragged = event;
      board.scrollBy(-across, -down);
    } else if (distance >= SWIPE_DISTANCE) {
      const { geometry } = surface;
      const way = geometry.tiling.wayOf(geometry.sideFacing({ x: across, y: down }));
      finish((first) => claims?.(first) && swipe?.(way, first));
    }
  });
  board.addEventListener("touchstart", (event) => {
    const { touches, cancelable } = event;
    if (cancelable && touches.length === 1 && open().claims?.(touches[0])) event.preventDefault();
  }, { passive: false });
  extent.addEventListener("pointerup", () => finish(open().tap));
  // The browser cancels a touch that it takes for scrolling.
  extent.addEventListener("pointercancel", () => finish());
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  listenForPinches(surface);
}

/** The point between two fingers, and how far apart they are. */
function pinchOf([one, other]: TouchList): ViewportPoint & { readonly span: number } {
  return {
    clientX: (one.clientX + other.clientX) / 2,
    clientY: (one.clientY + other.clientY) / 2,
    span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
  };
}

/** A pinch zooms a board that can zoom, and is otherwise left to zoom the page. */
export function listenForPinches(surface: Surface): void {
  const { viewport: board } = surface;
  let last: ReturnType<typeof pinchOf> | undefined;
  const follow = (event: TouchEvent): void => {
    const pinch = surface.zooms && event.touches.length === 2 ? pinchOf(event.touches) : undefined;
    if (pinch && event.cancelable) event.preventDefault();
    if (pinch && last && event.type === "touchmove") {
      surface.zoomAt(pinch.span / last.span, last, pinch);
    }
    last = pinch;
  };
  board.addEventListener("touchstart", follow, { passive: false });
  board.addEventListener("touchmove", follow, { passive: false });
  // A pinch on a trackpad arrives as the wheel with Ctrl held.
  board.addEventListener("wheel", (event) => {
    if (!event.ctrlKey || !surface.zooms) return;
    event.preventDefault();
    const travel = Math.max(-WHEEL_NOTCH, Math.min(event.deltaY, WHEEL_NOTCH));
    surface.zoomAt(2 ** (-travel / WHEEL_DOUBLING), event);
  }, { passive: false });
}
