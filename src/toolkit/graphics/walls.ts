import { type Grid, isHole, neighbour, type Outline, wallsOf } from "../../grid/grid.ts";
import { cellAt, type Position, positionOf } from "../../grid/position.ts";
import { boardArea, borderEdges, type Edge, inUnits } from "./cells.ts";
import { CELL, geometryOf } from "./geometry.ts";
import { forEach, polyline } from "./paths.ts";
import { seamReach, seamShapes } from "./seams.ts";
import { inked, type Path, type Shape } from "./shapes.ts";

const WALL_WIDTH = 13;
const BORDER_WIDTH = 7;
/** On paper, boards of all sizes have a border of about this many points. */
const PRINTED_BORDER = 1.6;

/** How far the shapes of {@linkcode borderShapes} reach beyond the board on every side. */
export function outlineReach(outline: Outline): number {
  return outline.wrap ? seamReach(outline) : WALL_WIDTH / 2;
}

function edgeLines(grid: Grid, edges: readonly Edge[]): Path {
  return forEach(edges, (edge, pen) => polyline(geometryOf(grid).edgeOf(edge, edge.side))(pen));
}

function isOpen(grid: Grid, edge: Edge): boolean {
  return (grid.open[cellAt(grid, edge)] & edge.side) !== 0;
}

/** Whether a hole lies on either side of an edge. */
function touchesHole(grid: Grid, edge: Edge): boolean {
  const cell = cellAt(grid, edge);
  return isHole(grid, cell) || isHole(grid, neighbour(grid, cell, edge.side));
}

/** The sides of a wrapping board's tiles beyond which lies a hole. */
function coastEdges(grid: Grid): Edge[] {
  const { tiling, holes = [] } = grid;
  return holes.flatMap((hole) =>
    tiling.sides.map((side) => ({
      ...positionOf(grid, neighbour(grid, cellAt(grid, hole), side)),
      side: tiling.opposite(side),
    }))
  ).filter((edge) => !isHole(grid, cellAt(grid, edge)));
}

/** Holes that would be taken for tiles if they were blank: all but those around the outline. */
export function innerHoles(grid: Grid): Position[] {
  const outer = new Set(
    grid.wrap || !grid.holes ? [] : borderEdges(grid).map((edge) => cellAt(grid, edge))
      .filter((cell) => isHole(grid, cell)),
  );
  // A step that wraps leads to another edge, whose holes are all there already.
  for (const cell of outer) {
    for (const side of grid.tiling.sides) {
      if (isHole(grid, neighbour(grid, cell, side))) outer.add(neighbour(grid, cell, side));
    }
  }
  return (grid.holes ?? []).filter((hole) => !outer.has(cellAt(grid, hole)));
}

/** The walls. One on a wrapping edge shows on both sides of the board. */
export function wallShapes(grid: Grid, colour: string, halo?: string): Shape[] {
  const { tiling } = grid;
  const edges = wallsOf(grid).map((wall) => ({ ...wall, side: tiling.sideNamed(wall.side) }));
  const farSides = (grid.wrap ? borderEdges(grid) : []).filter((edge) =>
    !tiling.wallSides.includes(edge.side) && !isOpen(grid, edge) && !touchesHole(grid, edge)
  );
  const path = edgeLines(grid, [...edges, ...farSides]);
  // A hexagon's sides are short, and its corners narrow.
  const width = tiling.isStaggered ? WALL_WIDTH - 3 : WALL_WIDTH;
  const wall = inked(path, { stroke: colour, width, cap: "round" });
  return halo ? [{ ...wall, stroke: halo, width: width + 7 }, wall] : [wall];
}

/** The width of the border of a board whose cells are printed at `cell` points. */
export function printedBorder(cell: number): number {
  return Math.max(5, Math.min(WALL_WIDTH, inUnits(PRINTED_BORDER, cell)));
}

/** A solid line round the tiles; where a board wraps, a dashed one with a sign at each way out. */
export function borderShapes(grid: Grid, colour: string, width: number = BORDER_WIDTH): Shape[] {
  if (!grid.wrap) return [inked(boardArea(grid), { stroke: colour, width })];
  const border = boardArea({ ...grid, holes: undefined, holeCells: undefined });
  return [
    inked(border, { stroke: colour, width: 3, dash: [CELL / 10, CELL / 10] }),
    ...seamShapes(grid, borderEdges(grid).filter((edge) => isOpen(grid, edge)), colour),
    inked(edgeLines(grid, coastEdges(grid)), { stroke: colour, width, cap: "round" }),
  ];
}
