// A district is the tiles that one station feeds. Answers tell districts apart in grey alone.

import { type Grid, neighbour, tileCells } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import { CELL, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { forEach, polygon } from "../../../toolkit/graphics/paths.ts";
import { inked, type Pen, type Point, type Shape } from "../../../toolkit/graphics/shapes.ts";

/** Half the white gutter between districts. */
const INSET = 7;

/**
 * Gives each district one of `count` shades, as few times as may be the shade of one that it
 * touches. Four nearly always do, and the gutter parts any two that are left alike.
 */
export function shadeDistricts(grid: Grid, feeders: Int32Array, count: number): number[] {
  const neighbours: Set<number>[] = [];
  for (const cell of tileCells(grid)) {
    for (const side of grid.tiling.sides) {
      const other = feeders[neighbour(grid, cell, side)];
      const own = neighbours[feeders[cell]] ??= new Set();
      if (grid.open[cell] & side && other !== feeders[cell]) own.add(other);
    }
  }
  const shades: number[] = [];
  const uses = Array<number>(count).fill(0);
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

/** One cell's part of its district: a rounded tile, reaching out to the cells that are alike. */
function traceCell(grid: Grid, feeders: Int32Array, cell: number, pen: Pen): void {
  const { tiling } = grid;
  const geometry = geometryOf(grid);
  const at = positionOf(grid, cell);
  const goesOn = (from: number, side: number): boolean =>
    (grid.open[from] & side) !== 0 && feeders[neighbour(grid, from, side)] === feeders[cell];
  const outward = ({ x, y }: Point, side: number): Point => {
    const heading = geometry.headingOf(side);
    return { x: x + INSET * heading.x, y: y + INSET * heading.y };
  };
  geometry.cellPath(at, INSET, 22)(pen);
  for (const side of tiling.sides.filter((side) => goesOn(cell, side))) {
    const [start, end] = geometry.edgeOf(at, side, INSET);
    const next = tiling.turn(side, -1);
    const [before, after] = [tiling.turn(side), next]
      .map((other) => geometry.towards(at, other, CELL / 2 - INSET));
    const fillsCorner = goesOn(cell, next) &&
      goesOn(neighbour(grid, cell, side), tiling.turn(tiling.opposite(side)));
    const corner = fillsCorner ? [geometry.edgeOf(at, side)[1], outward(end, next)] : [];
    polygon([before, start, outward(start, side), outward(end, side), ...corner, end, after])(pen);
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
