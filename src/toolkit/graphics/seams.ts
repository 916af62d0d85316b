// What shows, round a wrapping board, where a wire that leaves it comes back.

import { type Grid, neighbour, type Outline } from "../../grid/grid.ts";
import { cellAt, positionOf } from "../../grid/position.ts";
import { type Tiled, tilingOf } from "../../grid/tiling.ts";
import type { Edge } from "./cells.ts";
import { CELL, geometryOf } from "./geometry.ts";
import { arrowhead, joined } from "./paths.ts";
import { centredText, inked, type Shape } from "./shapes.ts";

const ARROW_REACH = 30;
const LABEL_REACH = 42;
const LABEL_SIZE = 25;
/** Labels of a larger size would run into each other. */
const LARGEST_LABEL = 38;

/** Without those that look like a digit. */
const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnpqrstuvwxyz";

/** How far the shapes of {@linkcode seamShapes} reach beyond the board on every side. */
export function seamReach(board: Tiled): number {
  return tilingOf(board).isStaggered ? LABEL_REACH : ARROW_REACH;
}

/** The smallest cell, in points, at which a press keeps a board's labels, if it has any. */
export function cellForLabels(
  outline: Outline,
  { leastType }: { readonly leastType: number },
): number {
  return outline.wrap && tilingOf(outline).isStaggered
    ? 1.02 * leastType * CELL / LARGEST_LABEL
    : 0;
}

/** What both ends of a way out are called: letters along the top and foot, numbers down the sides. */
function labelOf(grid: Grid, edge: Edge): string {
  const { tiling } = grid;
  if (!tiling.wallSides.includes(edge.side)) {
    const across = positionOf(grid, neighbour(grid, cellAt(grid, edge), edge.side));
    return labelOf(grid, { ...across, side: tiling.opposite(edge.side) });
  }
  const isDownward = (edge.side & tiling.bottomSides) !== 0;
  if (!isDownward || edge.row < grid.height - 1) return `${2 * edge.row + (isDownward ? 2 : 1)}`;
  const isRightward = geometryOf(grid).headingOf(edge.side).x > 0;
  return LETTERS[(2 * edge.col + Number(isRightward)) % LETTERS.length];
}

/**
 * A sign at each open edge of the border. Squares meet straight across, so an arrow says enough.
 * Hexagons do not, so the two edges that meet have one label.
 */
export function seamShapes(grid: Grid, edges: readonly Edge[], colour: string): Shape[] {
  const geometry = geometryOf(grid);
  if (!grid.tiling.isStaggered) {
    const arrows = edges.map((edge) => {
      const tip = geometry.towards(edge, edge.side, CELL / 2 + ARROW_REACH);
      return arrowhead(tip, geometry.headingOf(edge.side), 19, 12);
    });
    return [inked(joined(arrows), { fill: colour })];
  }
  return edges.map((edge) => {
    const label = labelOf(grid, edge);
    const isLevel = geometry.headingOf(edge.side).y === 0;
    const at = geometry.towards(edge, edge.side, CELL / 2 + (isLevel ? 22 : 17 + 2 * label.length));
    const text = centredText(label, at, { size: LABEL_SIZE, fill: colour });
    return { ...text, largestSize: LARGEST_LABEL };
  });
}
