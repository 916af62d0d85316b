import { CELL, cellBox, centreOf } from "../graphics/cells.ts";
import { circle, joined, line, roundedRectangle } from "../graphics/paths.ts";
import { inked, type Shape } from "../graphics/shapes.ts";
import type { Position } from "../../grid/position.ts";

// What play adds to a board. Each mark has a shape of its own, so none rests on colour alone.

/** In CSS pixels. */
const BEACON_RADIUS = 22;

/** A frame round a cell, with a halo that shows on light and dark tiles alike. */
export function frameShapes(at: Position, colour: string, halo: string): Shape[] {
  const frame = roundedRectangle(cellBox(at, 1), 14);
  return [inked(frame, { stroke: halo, width: 15 }), inked(frame, { stroke: colour, width: 8 })];
}

/** A wide ring that leads the eye to a cell. At its plain `size`, only a small cell needs one. */
export function beaconShapes(
  at: Position,
  pixel: number,
  colour: string,
  size: number = 1,
): Shape[] {
  if (size === 1 && CELL / pixel >= BEACON_RADIUS) return [];
  const ring = circle(centreOf(at), size * Math.max(BEACON_RADIUS * pixel, CELL / 2));
  return [
    inked(ring, { stroke: "#ffffff", width: 6 * pixel }),
    inked(ring, { stroke: colour, width: 3 * pixel }),
  ];
}

/** A padlock in the corner of the cell at the origin, clear of any wire. */
export function lockShapes(colour: string): Shape[] {
  return [
    inked(circle({ x: 81, y: 17 }, 6), { stroke: colour, width: 4 }),
    inked(roundedRectangle({ x: 70, y: 17, width: 22, height: 16 }, 3), { fill: colour }),
  ];
}

/** A cross on a disc, over the padlock of a cell. */
export function crossShapes(at: Position, colour: string): Shape[] {
  const centre = centreOf(at), x = centre.x + 30, y = centre.y - 30, arm = 9;
  const cross = joined([arm, -arm].map((rise) => line(x - arm, y - rise, x + arm, y + rise)));
  return [
    inked(circle({ x, y }, 22), { fill: colour, stroke: "#ffffff", width: 3 }),
    inked(cross, { stroke: "#ffffff", width: 6, cap: "round" }),
  ];
}

/** A ring round the piece that the player has picked. */
export function ringShapes(at: Position, colour: string, halo: string): Shape[] {
  const ring = circle(centreOf(at), 45);
  return [inked(ring, { stroke: halo, width: 15 }), inked(ring, { stroke: colour, width: 7 })];
}
