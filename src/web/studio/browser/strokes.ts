// Mice, fingers and keys on a draft, as strokes of the tool in hand.
import { whyOffBoard } from "../../../core/error_wording.ts";
import type { Position } from "../../../grid/position.ts";
import { SQUARE, type Tiling, type Way } from "../../../grid/tiling.ts";
import type { Point } from "../../../toolkit/graphics/shapes.ts";
import type { Aim, EditTool } from "../../../toolkit/ui/editor.ts";
import { listenForPinches } from "../../../toolkit/ui/gestures.ts";
import { ARROW_KEYS } from "../../../toolkit/ui/view.ts";
import { aimsAlong } from "../stroke.ts";
import type { Stage } from "./stage.ts";

/** What is told of strokes. */
export interface Hand {
  tool(): Pick<EditTool<unknown>, "aimsAt">;
  /** Shows what a stroke would do if it ended now. */
  preview(aims: readonly Aim[]): void;
  commit(aims: readonly Aim[]): void;
  /** The keys have come to a cell, or have left out the side that the tool needs. */
  arrive(at: Position): void;
  askForSide(): void;
}

/** The keys lie around S as the sides do around a cell. */
const WAY_KEYS: Readonly<Record<string, Way | undefined>> = {
  q: "up-left",
  w: "up",
  e: "up-right",
  a: "left",
  s: "down",
  d: "right",
  z: "down-left",
  c: "down-right",
};

/** The keys for the sides of a cell, as a sentence names them. */
export function wayKeysOf(tiling: Tiling): string {
  return Object.keys(WAY_KEYS).filter((key) => tiling.sideOf(WAY_KEYS[key]!)).join("\u00a0")
    .toUpperCase();
}

export function listenForPointer(stage: Stage, hand: Hand): void {
  const { surface } = stage;
  let track: Point[] | undefined;
  const aimsOf = (points: Point[]): Aim[] =>
    aimsAlong(points, hand.tool(), surface.geometry, stage.scene.outline);
  const hover = (aim?: Aim): void => {
    stage.scene.aim = aim;
    surface.redraw();
  };
  const abandon = (): void => {
    if (track) hand.preview([]);
    track = undefined;
  };
  surface.extent.addEventListener("pointerdown", (event) => {
    // A second finger makes a pinch.
    if (!event.isPrimary || event.button !== 0) return abandon();
    surface.extent.setPointerCapture(event.pointerId);
    surface.worked = surface.positionAt(event) ?? surface.worked;
    track = [surface.pointAt(event)];
    hover();
  });
  surface.extent.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const point = surface.pointAt(event);
    if (track) hand.preview(aimsOf(track = [...track, point]));
    else if (event.pointerType !== "touch") hover(aimsOf([point])[0]);
  });
  surface.extent.addEventListener("pointerup", () => {
    if (track) hand.commit(aimsOf(track));
    track = undefined;
  });
  surface.extent.addEventListener("pointercancel", abandon);
  surface.extent.addEventListener("pointerleave", () => hover());
  listenForPinches(surface);
}

export function listenForKeys(stage: Stage, hand: Hand): void {
  const { surface } = stage;
  function goTo(at: Position): void {
    stage.scene.aim = { ...at, sides: 0 };
    surface.reveal(at);
    surface.redraw();
    hand.arrive(at);
  }

  /** A wire is laid to the next cell, or with Shift ends in this one. Other things go along. */
  function strokeTowards(at: Position, side: number, staysHere: boolean): void {
    const { tiling } = surface.geometry;
    const { aimsAt } = hand.tool();
    const beyond = tiling.step(at, side);
    const moves = aimsAt === "cells" || aimsAt === "joins" && !staysHere;
    const to = moves && !whyOffBoard(stage.scene.outline, beyond) ? beyond : at;
    const sides = aimsAt === "corners" ? side | tiling.turn(side) : side;
    hand.commit(
      aimsAt === "cells"
        ? [at, to].map((cell) => ({ ...cell, sides: 0 }))
        : [{ ...at, sides, crosses: moves }],
    );
    goTo(to);
  }

  function take({ key: name, shiftKey }: KeyboardEvent): boolean {
    const key = name.toLowerCase();
    const at = surface.worked ?? { row: 0, col: 0 };
    const arrow = ARROW_KEYS[key];
    const side = surface.geometry.tiling.sideOf(WAY_KEYS[key] ?? "");
    if (arrow) {
      // It keeps to its row or its column, even where columns zigzag.
      const to = SQUARE.step(at, SQUARE.sideOf(arrow));
      goTo(whyOffBoard(stage.scene.outline, to) ? at : to);
    } else if (side) strokeTowards(at, side, shiftKey);
    else if (key !== " " && key !== "enter") return false;
    else if (hand.tool().aimsAt !== "cells") hand.askForSide();
    else {
      hand.commit([{ ...at, sides: 0 }]);
      goTo(at);
    }
    return true;
  }

  surface.viewport.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && take(event)) event.preventDefault();
  });
  surface.viewport.addEventListener("focus", () => {
    if (surface.viewport.matches(":focus-visible")) goTo(surface.worked ?? { row: 0, col: 0 });
  });
}
