import { type Direction, DOWN, LEFT, RIGHT, UP } from "../../grid/direction.ts";
import { closeSide, createGrid, type Grid, neighbour } from "../../grid/grid.ts";
import { cellAt } from "../../grid/position.ts";
import { leastImage } from "../../grid/symmetry.ts";
import type { Move, RicochetPuzzle } from "./model.ts";

/** The fixed part of a puzzle. No side of a block is open, from within or without. */
export interface Board extends Grid {
  /** For each cell, 1 if it holds a block. */
  readonly blocked: Uint8Array;
}

/** Stands for the robot's index when any robot may take the target. */
export const ANY_ROBOT = -1;

/** A target in flat form. */
export interface Goal {
  readonly cell: number;
  /** The index of the robot that must arrive, or {@linkcode ANY_ROBOT}. */
  readonly robot: number;
  /** Whether it must have moved along both axes by then. */
  readonly mustTurn: boolean;
}

/** A whole puzzle in flat form. */
export interface Problem {
  readonly board: Board;
  /** The cell that each robot starts on. */
  readonly robots: readonly number[];
  readonly goal: Goal;
  /** The axes that the robots have moved along already, where a game is under way. */
  readonly axes?: Axes;
}

/** Flattens the walls and blocks of a puzzle. */
export function createBoard(
  { width, height, walls, blocks }: Pick<RicochetPuzzle, "width" | "height" | "walls" | "blocks">,
): Board {
  const { tiling, wrap, open } = createGrid({ width, height, walls });
  const board = { width, height, tiling, wrap, open, blocked: new Uint8Array(open.length) };
  for (const block of blocks) addBlock(board, cellAt(board, block));
  return board;
}

/** Puts a block on a cell. */
export function addBlock(board: Board, cell: number): void {
  board.blocked[cell] = 1;
  for (const side of [UP, RIGHT, DOWN, LEFT]) closeSide(board, cell, side);
}

/** Flattens a puzzle. */
export function createProblem(puzzle: RicochetPuzzle): Problem {
  return { board: createBoard(puzzle), robots: startCells(puzzle), goal: goalOf(puzzle) };
}

/** The cell that each robot starts on. */
export function startCells(puzzle: RicochetPuzzle): number[] {
  return puzzle.robots.map((robot) => cellAt(puzzle, robot));
}

/** Flattens the target of a puzzle. */
export function goalOf(puzzle: RicochetPuzzle): Goal {
  const { robots, target } = puzzle;
  return {
    cell: cellAt(puzzle, target),
    robot: target.robot === undefined
      ? ANY_ROBOT
      : robots.findIndex(({ name }) => name === target.robot),
    mustTurn: puzzle.mustTurn ?? false,
  };
}

/** Where a robot comes to rest if it leaves by `side`: its own cell when the move is illegal. */
export function slide(
  board: Board,
  robots: readonly number[],
  robot: number,
  side: number,
): number {
  let cell = robots[robot];
  if ((board.open[cell] & side) === 0) return cell;
  const step = neighbour(board, cell, side) - cell;
  while (board.open[cell] & side && !robots.includes(cell + step)) cell += step;
  return cell;
}

/** All that the must-turn rule remembers: two bits a robot, for the axes that it has moved along. */
export type Axes = number;

export const VERTICAL = 1;
export const HORIZONTAL = 2;
export const BOTH_AXES = VERTICAL | HORIZONTAL;

/** The axes after one more move. */
export function axesAfter(axes: Axes, robot: number, direction: Direction): Axes {
  return axes | (direction === "up" || direction === "down" ? VERTICAL : HORIZONTAL) << 2 * robot;
}

/** The axes after these moves from the start of a puzzle. */
export function axesOf({ robots }: Pick<RicochetPuzzle, "robots">, moves: readonly Move[]): Axes {
  const names = robots.map(({ name }) => name);
  return moves.reduce(
    (axes, move) => axesAfter(axes, names.indexOf(move.robot), move.direction),
    0,
  );
}

/** The axes that a robot must still move along before it may take the target. */
export function axesOwed({ mustTurn }: Goal, axes: Axes, robot: number): number {
  return mustTurn ? ~axes >> 2 * robot & BOTH_AXES : 0;
}

/** The index of the robot that rests on the target and is one that may take it, or else -1. */
export function arrivedRobot(goal: Goal, robots: readonly number[]): number {
  const robot = robots.indexOf(goal.cell);
  return goal.robot === ANY_ROBOT || goal.robot === robot ? robot : -1;
}

/** Whether robots at rest on these cells have won. */
export function isWon(goal: Goal, robots: readonly number[], axes: Axes = 0): boolean {
  const robot = arrivedRobot(goal, robots);
  return robot >= 0 && axesOwed(goal, axes, robot) === 0;
}

/** The board, the robots' places and the goal, but not the robots' names. */
export function fingerprint(puzzle: RicochetPuzzle): string {
  const { board, robots, goal } = createProblem(puzzle);
  const parts = [
    board.width,
    board.open.join(),
    board.blocked.join(""),
    robots,
    goal.cell,
    goal.robot,
  ];
  return parts.join(" ") + (goal.mustTurn ? " must turn" : "");
}

const BLOCK = 1 << 4;
const TARGET = 1 << 5;
const ROBOT = 1 << 6;
const MAY_WIN = 1 << 7;

/** The puzzle whichever way up it is, with robots told apart only by whether they may win. */
export function canonicalForm(puzzle: RicochetPuzzle): string {
  const { board, robots, goal } = createProblem(puzzle);
  const cells = new Uint32Array(board.open);
  board.blocked.forEach((isBlocked, cell) => cells[cell] |= isBlocked && BLOCK);
  cells[goal.cell] |= TARGET;
  robots.forEach((cell, robot) => {
    cells[cell] |= goal.robot === ANY_ROBOT || goal.robot === robot ? ROBOT | MAY_WIN : ROBOT;
  });
  return `${puzzle.mustTurn ? "turn" : "free"} ${leastImage(board, cells)}`;
}
