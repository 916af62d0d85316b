import { type Direction, SIDE } from "../../grid/direction.ts";
import { InputError } from "../../core/errors.ts";
import { neighbour } from "../../grid/grid.ts";
import { type Position, positionOf, samePosition } from "../../grid/position.ts";
import { SQUARE } from "../../grid/tiling.ts";
import { describePosition, listed, whyOffBoard } from "../../core/error_wording.ts";
import type { Speaker } from "../../toolkit/i18n/messages.ts";
import { MESSAGES } from "./messages.ts";
import type { Move, RicochetPuzzle, RicochetStep } from "./model.ts";
import { type Board, createBoard, slide, startCells } from "./rules.ts";

/** A move as it was played: where it ends, and what that rests on. */
export interface Slide extends Omit<RicochetStep, "reason"> {
  /** The name of the robot that stops it, if one does. */
  readonly blocker?: string;
}

/** Moves as far as they could be played. */
export interface Playthrough {
  readonly steps: Slide[];
  /** The cell of each robot after the last step. */
  readonly robots: readonly number[];
  /** Which move could not be played and why, as a lower-case clause. */
  readonly fault?: string;
}

/** Plays moves from the start of a puzzle, up to the first that is illegal. */
export function playMoves(puzzle: RicochetPuzzle, moves: readonly Move[]): Playthrough {
  const board = createBoard(puzzle);
  const names = puzzle.robots.map(({ name }) => name);
  const robots = startCells(puzzle);
  const steps: Slide[] = [];
  for (const { robot, direction } of moves) {
    const label = `move ${steps.length + 1} (${robot} ${direction})`;
    const mover = names.indexOf(robot);
    if (mover < 0) {
      const fault = `${label} names an unknown robot: the puzzle has ${listed(names, "and")}`;
      return { steps, robots, fault };
    }
    const start = robots[mover];
    robots[mover] = slide(board, robots, mover, SIDE[direction]);
    const from = positionOf(board, start);
    const to = positionOf(board, robots[mover]);
    const stoppedBy = obstacleAhead(board, robots[mover], direction);
    const blocker = stoppedBy === "robot"
      ? names[robots.indexOf(neighbour(board, robots[mover], SIDE[direction]))]
      : undefined;
    if (robots[mover] === start) {
      const obstacle = stoppedBy === "robot" ? `the ${blocker} robot` : OBSTACLES[stoppedBy];
      const fault = `${label} is illegal: ${robot} is already against ${obstacle} at ${
        describePosition(to)
      }`;
      return { steps, robots, fault };
    }
    steps.push({ robot, direction, from, to, stoppedBy, ...(blocker && { blocker }) });
  }
  return { steps, robots };
}

/**
 * Says of each move where the robot starts, where it comes to rest and what stops it. An illegal
 * move is an `InputError` that gives its number.
 */
export function traceMoves(puzzle: RicochetPuzzle, moves: readonly Move[]): Slide[] {
  const { steps, fault } = playMoves(puzzle, moves);
  if (fault !== undefined) throw new InputError(`Cannot follow the moves: ${fault}`);
  return steps;
}

/** The slides that end against a robot which has been moved before. */
export function assistsIn(slides: readonly Slide[]): Slide[] {
  return slides.filter(({ blocker }, i) =>
    slides.slice(0, i).some(({ robot }) => robot === blocker)
  );
}

/** Legal moves as `analysis.steps` holds them, each with its reason. */
export function explainMoves(
  puzzle: RicochetPuzzle,
  moves: readonly Move[],
  speaker: Speaker,
): RicochetStep[] {
  const { target } = puzzle;
  return traceMoves(puzzle, moves).map(({ blocker = "", ...step }, index) => {
    const { robot, direction, to, stoppedBy } = step;
    const sentences = [
      speaker.say(MESSAGES.slide, { robot, direction, ...to, stoppedBy, blocker }),
    ];
    // A key goes on from the target only because of the must-turn rule.
    const arrives = samePosition(to, target) && (target.robot ?? robot) === robot;
    if (arrives && index < moves.length - 1) sentences.push(speaker.say(MESSAGES.tooEarly));
    return { ...step, reason: sentences.join(" ") };
  });
}

const OBSTACLES = {
  edge: "the edge",
  wall: "a wall",
  block: "a block",
};

/** The next place in a direction, on the board or not. */
export function aheadOf(at: Position, direction: Direction): Position {
  return SQUARE.step(at, SIDE[direction]);
}

/** What holds a robot that has come to rest on `cell`. */
function obstacleAhead(
  board: Board,
  cell: number,
  direction: Direction,
): Slide["stoppedBy"] {
  const side = SIDE[direction];
  if (board.open[cell] & side) return "robot";
  if (whyOffBoard(board, aheadOf(positionOf(board, cell), direction))) return "edge";
  return board.blocked[neighbour(board, cell, side)] ? "block" : "wall";
}
