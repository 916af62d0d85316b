import { refuse, within } from "../../../core/errors.ts";
import { suggestion } from "../../../core/spelling.ts";
import { describePosition, quoted } from "../../../core/error_wording.ts";
import { cellAt, type Position, type Size } from "../../../grid/position.ts";
import {
  assertAllOnBoard,
  assertOnBoard,
  cleanWalls,
  type TypedWall,
} from "../../../toolkit/notation/places.ts";
import { replay } from "../check.ts";
import { playMoves } from "../explain.ts";
import { assertBoardSize, LIMITS, type RicochetPuzzle, type RicochetSolution } from "../model.ts";
import { resolveMoves, type TypedMoves, type Umpire } from "./typed_moves.ts";

// What a well-shaped Ricochet must also satisfy, whichever format it came in.

/** Comes before anything that allocates by the size. */
export function assertStatedSize(size: Size, robots: number): void {
  within("width, height", () => assertBoardSize(size, robots));
}

export function validRicochet(puzzle: RicochetPuzzle): RicochetPuzzle {
  const { blocks, robots, target } = puzzle;
  if (robots.length === 0) refuse("robots", "there is no robot");
  if (robots.length > LIMITS.robots) {
    refuse("robots", `there are ${robots.length}, and the limit is ${LIMITS.robots} robots`);
  }
  assertStatedSize(puzzle, robots.length);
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

interface TypedSolution {
  readonly moves: TypedMoves;
}

interface TypedPuzzle extends Omit<RicochetPuzzle, "blocks" | "walls" | "target" | "solution"> {
  readonly blocks?: readonly Position[];
  readonly walls?: readonly TypedWall[];
  readonly target: Position & { readonly robot?: string | null };
  readonly solution?: TypedSolution | null;
}

export function fromAnswer({ moves }: TypedSolution, puzzle: RicochetPuzzle): RicochetSolution {
  const umpire: Umpire = (moves) => {
    if (playMoves(puzzle, moves).fault !== undefined) return "illegal";
    return replay(puzzle, { moves }).outcome === "pass" ? "wins" : "loses";
  };
  return { moves: resolveMoves(moves, puzzle.robots.map(({ name }) => name), umpire) };
}

export function fromJson(typed: TypedPuzzle): RicochetPuzzle {
  const { blocks = [], walls = [], target, solution, ...rest } = typed;
  const puzzle = validRicochet({
    ...rest,
    blocks,
    walls: cleanWalls(typed, false, walls),
    target: { row: target.row, col: target.col, ...(target.robot && { robot: target.robot }) },
  });
  if (solution === undefined) return puzzle;
  return {
    ...puzzle,
    solution: solution && within("solution.moves", () => fromAnswer(solution, puzzle)),
  };
}
