import { type Direction, DIRECTIONS, SIDE } from "../grid/direction.ts";
import { type Grid, wallsOf } from "../grid/grid.ts";
import { cellAt, type Position } from "../grid/position.ts";
import { arrowhead, forEach, joined, rectangle } from "./paths.ts";
import { inked, type Path, type Shape } from "./shapes.ts";
import { boardBox, CELL, centreOf, HEADING } from "./cells.ts";

const WALL_WIDTH = 13;
const BORDER_WIDTH = 7;
const WRAP_ARROW_REACH = 30;

/** How far the shapes of {@linkcode outlineShapes} reach beyond the board on every side. */
export function outlineReach({ wrap }: { readonly wrap?: boolean }): number {
  return wrap ? WRAP_ARROW_REACH : WALL_WIDTH / 2;
}

interface Edge extends Position {
  readonly direction: Direction;
}

function edgeLines(edges: readonly Edge[]): Path {
  return forEach(edges, (edge, pen) => {
    const { x, y } = centreOf(edge);
    const out = HEADING[edge.direction];
    pen.moveTo(x + (out.x - out.y) * CELL / 2, y + (out.y - out.x) * CELL / 2);
    pen.lineTo(x + (out.x + out.y) * CELL / 2, y + (out.y + out.x) * CELL / 2);
  });
}

/** The sides of cells that make up the border. */
function borderEdges({ width, height }: Grid): Edge[] {
  return DIRECTIONS.flatMap((direction) => {
    const { x, y } = HEADING[direction];
    return Array.from({ length: x === 0 ? width : height }, (_, along) => ({
      row: y === 0 ? along : y < 0 ? 0 : height - 1,
      col: x === 0 ? along : x < 0 ? 0 : width - 1,
      direction,
    }));
  });
}

function isOpen(grid: Grid, edge: Edge): boolean {
  return (grid.open[cellAt(grid, edge)] & SIDE[edge.direction]) !== 0;
}

/** The walls. One on a wrapping edge shows on both sides of the board. */
export function wallShapes(grid: Grid, colour: string, halo?: string): Shape[] {
  const edges = wallsOf(grid).map(({ row, col, side }): Edge => {
    return { row, col, direction: side === "right" ? "right" : "down" };
  });
  const farSides = !grid.wrap ? [] : borderEdges(grid).filter((edge) => {
    return (edge.direction === "up" || edge.direction === "left") && !isOpen(grid, edge);
  });
  const path = edgeLines(edges.concat(farSides));
  const wall = inked(path, { stroke: colour, width: WALL_WIDTH, cap: "round" });
  return halo ? [{ ...wall, stroke: halo, width: WALL_WIDTH + 7 }, wall] : [wall];
}

/** A solid border; or, on a board that wraps, a dashed one with an arrow at each way out. */
export function borderShapes(grid: Grid, colour: string): Shape[] {
  const border = rectangle(boardBox(grid));
  if (!grid.wrap) return [inked(border, { stroke: colour, width: BORDER_WIDTH })];
  const arrows = borderEdges(grid).filter((edge) => isOpen(grid, edge)).map((edge) => {
    const { x, y } = centreOf(edge);
    const out = HEADING[edge.direction];
    const reach = CELL / 2 + WRAP_ARROW_REACH;
    return arrowhead({ x: x + out.x * reach, y: y + out.y * reach }, out, 19, 12);
  });
  return [
    inked(border, { stroke: colour, width: 3, dash: [CELL / 10, CELL / 10] }),
    inked(joined(arrows), { fill: colour }),
  ];
}

/** The border and the walls, in one colour. */
export function outlineShapes(grid: Grid, colour: string): Shape[] {
  return [...borderShapes(grid, colour), ...wallShapes(grid, colour)];
}
