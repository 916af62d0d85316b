import { refuse } from "../core/errors.ts";
import { whyOffBoard } from "../core/words.ts";
import type { Wall } from "../grid/grid.ts";
import { cellAt, type Position, type Size } from "../grid/position.ts";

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
  readonly side: Wall["side"] | "left" | "top";
}

/** Walls as right and bottom sides, each once. One on the left or top border says nothing new. */
export function cleanWalls(size: Size, wrap: boolean, typed: readonly TypedWall[]): Wall[] {
  assertAllOnBoard(size, typed, "walls");
  const walls = new Map<number, Wall>();
  for (let { row, col, side } of typed) {
    if (side === "left") [col, side] = [col - 1, "right"];
    if (side === "top") [row, side] = [row - 1, "bottom"];
    if (!wrap && (row < 0 || col < 0)) continue;
    const wall = {
      row: (row + size.height) % size.height,
      col: (col + size.width) % size.width,
      side,
    };
    walls.set(2 * cellAt(size, wall) + Number(side === "right"), wall);
  }
  return [...walls.values()];
}
