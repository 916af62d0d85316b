import type { Wall } from "../grid/grid.ts";
import { assertSize, LIMITS } from "../core/limits.ts";
import {
  cellAt,
  describePosition,
  type Position,
  type Size,
  whyOffBoard,
} from "../grid/position.ts";
import { suggestion } from "../core/spelling.ts";
import { counted, quoted } from "../core/words.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "../kinds/lightemall/model.ts";
import { spareWire } from "../kinds/lightemall/rules.ts";
import { decodeTiles } from "../kinds/wires/tiles.ts";
import type { RicochetPuzzle } from "../kinds/ricochet/model.ts";
import { refuse, within } from "./field_error.ts";

// What a well-shaped puzzle must also satisfy, whichever format it came in.

export function assertWireSize(size: Size): void {
  within("width, height", () => assertSize(size, LIMITS.lightEmAllSide, "a LightEmAll"));
}

export function assertRobotSize(size: Size, robots: number): void {
  within("width, height", () => {
    assertSize(size, LIMITS.ricochetSide, "a Ricochet");
    if (robots > 1) assertSize(size, LIMITS.severalRobotsSide, "several robots");
  });
}

function assertOnBoard(size: Size, position: Position, place: string): void {
  const cause = whyOffBoard(size, position);
  if (cause) refuse(place, cause);
}

function assertAllOnBoard(size: Size, positions: readonly Position[], field: string): void {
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

function assertFits(size: Size, { tiles, station }: LightEmAllSolution, prefix: string): void {
  if (tiles.length !== size.height) {
    refuse(`${prefix}tiles`, `has ${counted(tiles.length, "row")}, but height is ${size.height}`);
  }
  const row = tiles.findIndex(({ length }) => length !== size.width);
  if (row >= 0) {
    const cause = `has ${counted(tiles[row].length, "tile")}, but width is ${size.width}`;
    refuse(`${prefix}tiles[${row}]`, cause);
  }
  assertOnBoard(size, station, `${prefix}station`);
}

export function validLightEmAll(puzzle: LightEmAllPuzzle): LightEmAllPuzzle {
  assertWireSize(puzzle);
  assertFits(puzzle, puzzle, "");
  if (puzzle.solution) assertFits(puzzle, puzzle.solution, "solution.");
  if (puzzle.radius === undefined && spareWire(decodeTiles(puzzle.tiles)) > 0) {
    refuse("radius", "a board with more wire than a tree needs must state its radius");
  }
  return puzzle;
}

export function validRicochet(puzzle: RicochetPuzzle): RicochetPuzzle {
  const { blocks, robots, target } = puzzle;
  if (robots.length === 0) refuse("robots", "there is no robot");
  if (robots.length > LIMITS.robots) {
    refuse("robots", `there are ${robots.length}, and the limit is ${LIMITS.robots} robots`);
  }
  assertRobotSize(puzzle, robots.length);
  assertAllOnBoard(puzzle, blocks, "blocks");
  const blocked = new Set(blocks.map((block) => cellAt(puzzle, block)));
  const assertFree = (position: Position, place: string): void => {
    assertOnBoard(puzzle, position, place);
    if (blocked.has(cellAt(puzzle, position))) {
      refuse(place, `there is a block at ${describePosition(position)}`);
    }
  };
  robots.forEach((robot, index) => {
    assertFree(robot, `robots[${index}]`);
    for (const other of robots.slice(0, index)) {
      if (other.name === robot.name) {
        refuse(`robots[${index}].name`, `another robot is also called ${quoted(robot.name)}`);
      }
      if (cellAt(puzzle, other) === cellAt(puzzle, robot)) {
        refuse(`robots[${index}]`, `${quoted(other.name)} is also at ${describePosition(robot)}`);
      }
    }
  });
  assertFree(target, "target");
  const names = robots.map(({ name }) => name);
  if (target.robot !== undefined && !names.includes(target.robot)) {
    const advice = suggestion(target.robot, names);
    refuse("target.robot", `no robot is called ${quoted(target.robot)}; ${advice}`);
  }
  return puzzle;
}
