// A district is the tiles that one station feeds. Answers tell districts apart in grey alone.

import { DOWN, LEFT, RIGHT, UP } from "../../../grid/direction.ts";
import { type Grid, neighbour, tileCells } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import { CELL, cellBox, centreOf } from "../../../toolkit/graphics/cells.ts";
import { forEach, rectangle, roundedRectangle } from "../../../toolkit/graphics/paths.ts";
import { inked, type Pen, type Shape } from "../../../toolkit/graphics/shapes.ts";

/** Half the white gutter between districts. */
const INSET = 7;

/**
 * Gives each district one of `count` shades, as few times as may be the shade of one that it
 * touches. Four nearly always do, and the gutter parts any two that are left alike.
 */
export function shadeDistricts(grid: Grid, feeders: Int32Array, count: number): number[] {
  const neighbours: Set<number>[] = [];
  for (const cell of tileCells(grid)) {
    for (const side of [RIGHT, UP, LEFT, DOWN]) {
      const other = feeders[neighbour(grid, cell, side)],
        own = neighbours[feeders[cell]] ??= new Set();
      if (grid.open[cell] & side && other !== feeders[cell]) own.add(other);
    }
  }
  const shades: number[] = [], uses = Array<number>(count).fill(0);
  // Taken as a flood reaches them, districts have few neighbours that are shaded already.
  const waiting = new Set<number>();
  for (const first of neighbours.keys()) {
    for (const district of waiting.add(first)) {
      waiting.delete(district);
      if (shades[district] !== undefined) continue;
      const others = [...neighbours[district] ?? []];
      const clashes = uses.map((_, shade) =>
        others.filter((other) => shades[other] === shade).length
      );
      const [best] = [...uses.keys()].sort((a, b) => clashes[a] - clashes[b] || uses[a] - uses[b]);
      uses[shades[district] = best]++;
      others.forEach((other) => waiting.add(other));
    }
  }
  return shades;
}

/** One cell's part of its district: a rounded square, reaching out to the cells that are alike. */
function traceCell(grid: Grid, feeders: Int32Array, cell: number, pen: Pen): void {
  const at = positionOf(grid, cell), { x, y } = centreOf(at), half = CELL / 2, inner = half - INSET;
  const goesOn = (from: number, side: number): boolean =>
    (grid.open[from] & side) !== 0 && feeders[neighbour(grid, from, side)] === feeders[cell];
  const block = (left: number, top: number, width: number, height: number): void =>
    rectangle({ x: x + left, y: y + top, width, height })(pen);
  roundedRectangle(cellBox(at, INSET), 22)(pen);
  for (const [across, left] of [[LEFT, -half], [RIGHT, 0]]) {
    if (goesOn(cell, across)) block(left, -inner, half, 2 * inner);
  }
  for (const [down, top] of [[UP, -half], [DOWN, 0]]) {
    if (!goesOn(cell, down)) continue;
    block(-inner, top, 2 * inner, half);
    for (const [across, left] of [[LEFT, -half], [RIGHT, 0]]) {
      const fillsCorner = goesOn(cell, across) && goesOn(neighbour(grid, cell, down), across);
      if (fillsCorner) block(left, top, half, half);
    }
  }
}

/** Each district as a patch in the tint of its shade, with a white gutter around it. */
export function districtShapes(
  grid: Grid,
  feeders: Int32Array,
  shades: readonly number[],
  tints: readonly string[],
): Shape[] {
  const cells = tileCells(grid);
  return tints.map((fill, shade) => {
    const alike = cells.filter((cell) => shades[feeders[cell]] === shade);
    return inked(forEach(alike, (cell, pen) => traceCell(grid, feeders, cell, pen)), { fill });
  });
}
