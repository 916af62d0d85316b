// The outline of a board, and the lines between its cells.

import { type Grid, isHole } from "../../grid/grid.ts";
import { cellAt, type Position } from "../../grid/position.ts";
import { CELL, geometryOf } from "./geometry.ts";
import { polygon } from "./paths.ts";
import type { Path, Point } from "./shapes.ts";

/** One side of one cell. */
export interface Edge extends Position {
  readonly side: number;
}

function hasTile(grid: Grid, at: Position): boolean {
  const isOnBoard = at.row >= 0 && at.row < grid.height && at.col >= 0 && at.col < grid.width;
  return isOnBoard && !isHole(grid, cellAt(grid, at));
}

/** The sides of cells that make up the border, whether those are tiles or holes. */
export function borderEdges(grid: Grid): Edge[] {
  const { width, height, tiling } = grid;
  const edges: Edge[] = [];
  for (let row = 0; row < height; row++) {
    const stride = row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1);
    for (let col = 0; col < width; col += stride) {
      const outer = tiling.edgeSides(grid, { row, col });
      for (const side of tiling.sides) if (side & outer) edges.push({ row, col, side });
    }
  }
  return edges;
}

/** The sides of tiles that have no tile beside them on the paper. */
function outerEdges(grid: Grid): Edge[] {
  const { tiling, holes = [] } = grid;
  const ofHoles = holes.flatMap((hole) =>
    tiling.sides.map((side) => ({ ...tiling.step(hole, side), side: tiling.opposite(side) }))
  );
  return [...borderEdges(grid), ...ofHoles].filter((edge) => hasTile(grid, edge));
}

/** The outer edge that follows another, with the tiles on the left hand. */
function edgeAfter(grid: Grid, edge: Edge): Edge {
  const { tiling } = grid;
  const side = tiling.turn(edge.side, -1);
  const beyond = tiling.step(edge, side);
  if (!hasTile(grid, beyond)) return { row: edge.row, col: edge.col, side };
  return edgeAfter(grid, { row: beyond.row, col: beyond.col, side: tiling.opposite(side) });
}

/** The outline of all the cells that are not holes, to fill or to stroke. */
export function boardArea(grid: Grid): Path {
  const geometry = geometryOf(grid);
  const keyOf = (edge: Edge): number => cellAt(grid, edge) * grid.tiling.allSides + edge.side;
  return (pen) => {
    const left = new Map(outerEdges(grid).map((edge) => [keyOf(edge), edge]));
    for (let edge of left.values()) {
      const corners: Point[] = [];
      while (left.delete(keyOf(edge))) {
        const next = edgeAfter(grid, edge);
        if (next.side !== edge.side) corners.push(geometry.edgeOf(edge, edge.side)[1]);
        edge = next;
      }
      polygon(corners.reverse())(pen);
    }
  };
}

/** The lines between cells, without the border of the board or of any hole. */
export function gridLines(grid: Grid): Path {
  const { width, height, tiling } = grid;
  const geometry = geometryOf(grid);
  const [right, ...below] = tiling.wallSides;
  return (pen) => {
    /** The last side of the stroke under way, whose end is not yet written. */
    let last: Edge | undefined;
    const finish = (): void => {
      if (!last) return;
      const { x, y } = geometry.edgeOf(last, last.side)[1];
      pen.lineTo(x, y);
      last = undefined;
    };
    const trace = (edge: Edge, goesOn: boolean): void => {
      if (!goesOn) finish();
      if (!hasTile(grid, edge) || !hasTile(grid, tiling.step(edge, edge.side))) return finish();
      if (!last) {
        const { x, y } = geometry.edgeOf(edge, edge.side)[0];
        pen.moveTo(x, y);
      } else if (last.side !== edge.side) finish();
      last = edge;
    };
    // Up each column and then along each row, so that the sides join up.
    for (let col = 0; col < width; col++) {
      for (let row = height - 1; row >= 0; row--) {
        trace({ row, col, side: right }, row < height - 1 && !tiling.isStaggered);
      }
    }
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        for (const side of below) trace({ row, col, side }, col > 0 || side !== below[0]);
      }
    }
    finish();
  };
}

/** A length in points, in the units of a board whose cells are shown at `cell` points. */
export function inUnits(points: number, cell: number): number {
  return points * CELL / cell;
}
