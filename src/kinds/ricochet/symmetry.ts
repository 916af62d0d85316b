import { leastImage } from "../../grid/symmetry.ts";
import type { RicochetPuzzle } from "./model.ts";
import { ANY_ROBOT, createProblem } from "./rules.ts";

const BLOCK = 1 << 4, TARGET = 1 << 5, ROBOT = 1 << 6, MAY_WIN = 1 << 7;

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
