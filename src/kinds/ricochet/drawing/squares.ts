// Robots slide only on squares.

import { type Direction, SIDE } from "../../../grid/direction.ts";
import { SQUARE } from "../../../grid/tiling.ts";
import { type Geometry, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import type { Point } from "../../../toolkit/graphics/shapes.ts";

export const SQUARES: Geometry = geometryOf({ tiling: SQUARE });

/** The unit vector of a direction. */
export function headingOf(direction: Direction): Point {
  return SQUARES.headingOf(SIDE[direction]);
}
