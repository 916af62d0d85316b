// What play adds to a board. Each mark has a shape of its own, so none rests on colour alone.
import type { Position } from "../../grid/position.ts";
import { CELL, FIRST_CELL, type Geometry } from "../graphics/geometry.ts";
import { circle, joined, line, roundedRectangle } from "../graphics/paths.ts";
import {
  centredText,
  group,
  inked,
  type Path,
  type Point,
  type Shape,
} from "../graphics/shapes.ts";

/** In CSS pixels. */
const BEACON_RADIUS = 22;

/** What each corner of a cell is kept for. Corners are counted as sides are. */
export const CORNERS = { state: 1, number: 2, spare: [3, 0, 1, 4, 5] } as const;

export const ORIGIN: Point = { x: 0, y: 0 };

/** Moves a mark from the origin to a corner of a cell, where it lies between any two wires. */
export function inCorner(
  geometry: Geometry,
  at: Position,
  corner: number,
  mark: readonly Shape[],
): Shape {
  // The more wires a cell may have, the less room there is between them.
  const room = geometry.stepAngle / 90;
  return group(mark, geometry.cornersOf(at, 19 * room)[corner], Math.sqrt(room));
}

/** A frame round a cell, with a halo that shows on light and dark tiles alike. */
export function frameShapes(
  geometry: Geometry,
  at: Position,
  colour: string,
  halo: string,
): Shape[] {
  const frame = geometry.cellPath(at, 1, 14);
  return [inked(frame, { stroke: halo, width: 15 }), inked(frame, { stroke: colour, width: 8 })];
}

/** A wide ring that leads the eye to a cell. At its plain `size`, only a small cell needs one. */
export function beaconShapes(
  centre: Point,
  pixel: number,
  colour: string,
  size: number = 1,
): Shape[] {
  if (size === 1 && CELL / pixel >= BEACON_RADIUS) return [];
  const ring = circle(centre, size * Math.max(BEACON_RADIUS * pixel, CELL / 2));
  return [
    inked(ring, { stroke: "#ffffff", width: 6 * pixel }),
    inked(ring, { stroke: colour, width: 3 * pixel }),
  ];
}

/** A padlock in a corner of the first cell. */
export function lockShape(geometry: Geometry, colour: string): Shape {
  return inCorner(geometry, FIRST_CELL, CORNERS.state, [
    inked(circle({ x: 0, y: -2 }, 6), { stroke: colour, width: 4 }),
    inked(roundedRectangle({ x: -11, y: -2, width: 22, height: 16 }, 3), { fill: colour }),
  ]);
}

export function crossPath({ x, y }: Point, arm: number): Path {
  return joined([arm, -arm].map((rise) => line(x - arm, y - rise, x + arm, y + rise)));
}

/** A cross on a disc, over the padlock of a cell. */
export function crossShape(geometry: Geometry, at: Position, colour: string): Shape {
  return inCorner(geometry, at, CORNERS.state, [
    inked(circle(ORIGIN, 22), { fill: colour, stroke: "#ffffff", width: 3 }),
    inked(crossPath(ORIGIN, 9), { stroke: "#ffffff", width: 6, cap: "round" }),
  ]);
}

/** An exclamation mark on a disc, in the corner of a cell that has no number. */
export function warningShape(geometry: Geometry, at: Position, colour: string): Shape {
  return inCorner(geometry, at, CORNERS.number, [
    inked(circle(ORIGIN, 21), { fill: colour, stroke: "#ffffff", width: 3 }),
    centredText("!", ORIGIN, { size: 36, bold: true, fill: "#ffffff" }),
  ]);
}
