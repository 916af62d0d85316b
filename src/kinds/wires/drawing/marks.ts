// The mark that tells a solver in pencil a tile's shape. It is a small copy of the piece, in a
// corner, which no wire crosses however the piece is turned. A shape has one mark, whichever way it
// was dealt.

import type { Position } from "../../../grid/position.ts";
import { countSides, type TilingName } from "../../../grid/tiling.ts";
import type { Geometry } from "../../../toolkit/graphics/geometry.ts";
import { INK } from "../../../toolkit/graphics/palette.ts";
import { circle, forEach, traceDisc } from "../../../toolkit/graphics/paths.ts";
import { inked, type Point, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { proportionsOf } from "./proportions.ts";
import type { PlacedTile } from "./wires.ts";

/** The strokes of a mark, each as its points from the middle of the tile. */
type Mark = readonly (readonly Point[])[];

/** A stroke on a square, from its points as x, y. */
function stroke(...points: [number, number][]): Point[] {
  return points.map(([x, y]) => ({ x, y }));
}

/** A mark in a hexagon's top corner: arms of one length, from a hub at `y` to some hours of a clock. */
function hexagonMark(y: number, length: number, ...hours: number[]): Mark {
  return hours.map((hour) => hour * Math.PI / 6)
    .map((
      angle,
    ) => [{ x: 0, y }, { x: length * Math.sin(angle), y: y - length * Math.cos(angle) }]);
}

/** By the least turn of each shape. Each stands upright like a letter, as large as its corner allows. */
const MARKS: Readonly<Record<TilingName, Readonly<Record<number, Mark>>>> = {
  square: {
    0x3: [stroke([-37, -37], [-37, -14], [-14, -14])],
    0x5: [stroke([-38, -25], [-12, -25])],
    0x7: [stroke([-38, -37], [-12, -37]), stroke([-25, -37], [-25, -14])],
    0xf: [stroke([-38, -25], [-12, -25]), stroke([-25, -38], [-25, -12])],
  },
  hex: {
    0x03: hexagonMark(-18, 24, 11, 1),
    0x05: hexagonMark(-43.5, 15.5, 8, 4),
    0x09: hexagonMark(-31, 14, 12, 6),
    0x07: hexagonMark(-28, 17, 10, 12, 2),
    0x0b: hexagonMark(-30, 15.5, 6, 10, 12),
    0x0d: hexagonMark(-30, 15.5, 6, 12, 2),
    0x15: hexagonMark(-30, 15.5, 10, 2, 6),
    0x0f: hexagonMark(-32, 14, 12, 2, 4, 6),
    0x17: hexagonMark(-30, 15.5, 10, 12, 2, 6),
    0x1b: hexagonMark(-32, 12.5, 11, 1, 5, 7),
    0x1f: hexagonMark(-33, 13, 8, 10, 12, 2, 4),
    0x3f: hexagonMark(-33, 13, 12, 2, 4, 6, 8, 10),
  },
};

const END_RADIUS = 11;
const AIM = "#999999";

/** The mark of each tile. An end's is a ring in its middle, which its wire can start from any way. */
export function markShapes(geometry: Geometry, tiles: readonly PlacedTile[]): Shape[] {
  const { tiling } = geometry;
  const marks = MARKS[tiling.name];
  const strokes = forEach(tiles, (at, pen) => {
    const { x, y } = geometry.centreOf(at);
    for (const points of marks[tiling.shapeOf(at.tile)] ?? []) {
      pen.moveTo(x + points[0].x, y + points[0].y);
      for (let i = 1; i < points.length; i++) pen.lineTo(x + points[i].x, y + points[i].y);
    }
  });
  const ends = tiles.filter(({ tile }) => countSides(tile) === 1);
  const rings = forEach(ends, (at, pen) => circle(geometry.centreOf(at), END_RADIUS)(pen));
  const ink = { stroke: INK, width: proportionsOf(geometry).markWidth, cap: "round" } as const;
  return [inked(strokes, ink), inked(rings, ink)];
}

/** A dot to draw from, in the middle of each tile that has no ring there. */
export function aimShape(geometry: Geometry, tiles: readonly PlacedTile[]): Shape {
  const dots = forEach(tiles, (at, pen) => {
    if (countSides(at.tile) > 1) traceDisc(geometry.centreOf(at), pen);
  });
  return inked(dots, { stroke: AIM, width: 6, cap: "round" });
}

/** The middle of the corner opposite the mark. */
export function freeCorner(geometry: Geometry, at: Position): Point {
  const { x, y } = geometry.centreOf(at);
  const offset = proportionsOf(geometry).freeCorner;
  return { x: x + offset.x, y: y + offset.y };
}
