import { refuse } from "../../core/errors.ts";
import { either, type Field, POSITION, spelt } from "../../core/fields.ts";
import { listed, quoted, whyOffBoard } from "../../core/error_wording.ts";
import type { Direction } from "../../grid/direction.ts";
import type { SquareSide, Wall } from "../../grid/grid.ts";
import { placeOf, type SideName, type Tiled, tilingOf } from "../../grid/tiling.ts";
import { cellAt, type Position, positionOf, type Size } from "../../grid/position.ts";

// Places and walls as files give them, whichever the format and the kind.

export function assertOnBoard(size: Size, position: Position, place: string): void {
  const cause = whyOffBoard(size, position);
  if (cause) refuse(place, cause);
}

export function assertAllOnBoard(size: Size, positions: readonly Position[], field: string): void {
  const index = positions.findIndex((position) => whyOffBoard(size, position));
  if (index >= 0) assertOnBoard(size, positions[index], `${field}[${index}]`);
}

/** A wall as people may give it. */
export interface TypedWall extends Position {
  readonly side: SideName;
}

export const SIDE_TOWARD: Readonly<Record<Direction, TypedWall["side"]>> = {
  up: "top",
  right: "right",
  down: "bottom",
  left: "left",
};

/**
 * Walls on the sides that a file states them on, each once. One that is left outside a board that
 * does not wrap says nothing new.
 */
export function cleanWalls<Side extends SideName = SquareSide>(
  board: Tiled,
  wrap: boolean,
  typed: readonly TypedWall[],
): Wall<Side>[] {
  assertAllOnBoard(board, typed, "walls");
  const tiling = tilingOf(board);
  const walls = new Map<number, Wall<Side>>();
  typed.forEach((wall, index) => {
    let cell = cellAt(board, wall);
    let side = tiling.sideNamed(wall.side);
    if (!side) {
      const known = listed(tiling.sides.map((side) => tiling.nameOf(side)), "or");
      refuse(`walls[${index}].side`, `on a ${tiling.name} grid it is ${known}, not ${wall.side}`);
    }
    if (!tiling.wallSides.includes(side)) {
      if (!wrap && tiling.edgeSides(board, wall) & side) return;
      [cell, side] = [tiling.neighbour(board, cell, side), tiling.opposite(side)];
    }
    const clean = { ...positionOf(board, cell), side: tiling.nameOf(side) as Side };
    walls.set(cell * tiling.sideCount + placeOf(side), clean);
  });
  return [...walls.values()];
}

/** The source of a pattern for a place as people write it: `2,4`, `(2, 4)` or `row 2, col 4`. */
export const PLACE_IN_TEXT = "(?:[Rr]ow|[Cc]ol(?:umn)?)\\W{0,9}\\d+\\W{1,20}(?:and )?" +
  "(?:[Rr]ow|[Cc]ol(?:umn)?)\\W{0,9}\\d+|\\d+ *[,;] *\\d+";

/** The place in text that has two numbers. The row is first, unless the text says otherwise. */
export function placeIn(text: string): Position {
  const [first, second] = text.match(/\d+/g)!.map(Number);
  return /^\W*col/i.test(text) ? { row: second, col: first } : { row: first, col: second };
}

/** A place in an answer, which may be text, as in a cell of a spreadsheet. */
export const TYPED_PLACE: Field = either(
  "an object with row, col",
  POSITION,
  spelt({
    what: "text",
    pattern: new RegExp(`^[\\s([{"]*(?:${PLACE_IN_TEXT}|\\d+ +\\d+)[\\s)\\]}]*$`),
    whyNot: (text) => `expected a row and a column, such as "2,4", but found ${quoted(text)}`,
    clean: placeIn,
  }),
);
