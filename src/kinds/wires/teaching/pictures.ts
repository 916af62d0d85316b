// What a lesson draws over its empty board: the solver's pencil work, and a turn that goes wrong.

import { type Grid, neighbour } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import { geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { INK } from "../../../toolkit/graphics/palette.ts";
import { circle, forEach, line } from "../../../toolkit/graphics/paths.ts";
import { centredText, inked, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { bareSides, isSettled, unsettledCells, wiredSides } from "../deduction/turns.ts";
import { freeCorner } from "../drawing/marks.ts";
import { countShape, pencilledShapes } from "../drawing/pencil.ts";
import { proportionsOf } from "../drawing/proportions.ts";
import { type PlacedTile, placeTiles, wireShapes } from "../drawing/wires.ts";
import type { Edge } from "../explain/notes.ts";
import type { Mistake } from "../explain/stall.ts";

const CROSS = 9;

function withWires(grid: Grid, tiles: Uint8Array): PlacedTile[] {
  return placeTiles(grid, tiles).filter(({ tile }) => tile !== 0);
}

/** Wires in pencil. */
export function wiresDrawn(grid: Grid, tiles: Uint8Array): Shape[] {
  return pencilledShapes(geometryOf(grid), withWires(grid, tiles));
}

/** The edges that are known to have no wire, where no settled tile shows it. */
export function crossedEdges(grid: Grid, turns: Uint16Array): Edge[] {
  const { sides, forwardSides } = grid.tiling;
  return unsettledCells(turns).flatMap((cell) =>
    sides.filter((side) => side & bareSides(turns[cell]) & grid.open[cell] & forwardSides)
      .filter((side) => !isSettled(turns[neighbour(grid, cell, side)]))
      .map((side): Edge => [cell, side])
  );
}

/** The wires that are certain, and a cross where there is certainly none. */
export function certainShapes(grid: Grid, turns: Uint16Array): Shape[] {
  const crosses = forEach(crossedEdges(grid, turns), ([cell, side], pen) => {
    const { x, y } = geometryOf(grid).towards(positionOf(grid, cell), side);
    line(x - CROSS, y - CROSS, x + CROSS, y + CROSS)(pen);
    line(x - CROSS, y + CROSS, x + CROSS, y - CROSS)(pen);
  });
  return [
    ...wiresDrawn(grid, Uint8Array.from(turns, wiredSides)),
    inked(crosses, { stroke: INK, width: 3.5, cap: "round" }),
  ];
}

/** Numbers from 1 in the corners of some cells, clear of the wires that `tiles` has there. */
export function countShapes(grid: Grid, tiles: Uint8Array, cells: readonly number[]): Shape[] {
  return cells.map((cell, i) =>
    countShape(geometryOf(grid), { ...positionOf(grid, cell), tile: tiles[cell] }, i + 1)
  );
}

/** A circled tile with its wrong wires and all that they lead to in black, over what is certain. */
export function mistakeShapes(grid: Grid, turns: Uint16Array, mistake: Mistake): Shape[] {
  const { cell, tried, victim, diagram, forced = [] } = mistake;
  const geometry = geometryOf(grid);
  const black = new Uint8Array(turns.length);
  for (const [at, wires] of [[cell, tried], ...forced]) black[at] = wires;
  for (const [from, side] of diagram?.wires ?? []) {
    black[from] |= side;
    black[neighbour(grid, from, side)] |= grid.tiling.opposite(side);
  }
  const isRoute = diagram?.kind === "route" && victim !== undefined;
  const counted = isRoute ? diagram.cells.slice(1) : forced.map(([at]) => at);
  const queried = victim === undefined || isRoute ? [] : [positionOf(grid, victim)];
  const ring = circle(geometry.centreOf(positionOf(grid, cell)), proportionsOf(grid).pointingRing);
  return [
    ...certainShapes(grid, turns),
    ...wireShapes(geometry, withWires(grid, black), { colour: INK, width: 11, bulb: 0 }),
    inked(ring, { stroke: INK, width: 3.5 }),
    ...countShapes(grid, black.map((wires, at) => wires | wiredSides(turns[at])), counted),
    ...queried.map((at) =>
      centredText("?", freeCorner(geometry, at), { size: 42, heavy: true, fill: INK })
    ),
  ];
}
