import { describePosition, positionOf } from "../grid/position.ts";
import type { Finding, SearchLimits } from "../grid/puzzle_kind.ts";
import { counted } from "../grid/words.ts";
import { playMoves } from "./explain.ts";
import type { RicochetPuzzle, RicochetSolution } from "./puzzle.ts";
import { ANY_ROBOT, createProblem, goalOf, isWon } from "./rules.ts";
import { timedBudget } from "./search/budget.ts";
import { findShortest } from "./search/shortest.ts";
import { describeUnknown } from "./solve.ts";

/** Judges an answer by the rules: every move is legal, and the last leaves the puzzle won. */
export function replay(puzzle: RicochetPuzzle, { moves }: RicochetSolution): Finding {
  const { robots, fault } = playMoves(puzzle, moves);
  if (fault !== undefined) return { outcome: "fail", message: fault };
  const goal = goalOf(puzzle);
  const target = `the target at ${describePosition(puzzle.target)}`;
  if (isWon(goal, robots)) {
    const { name } = puzzle.robots[robots.indexOf(goal.cell)];
    const played = counted(moves.length, "legal move");
    return { outcome: "pass", message: `${name} rests on ${target} after ${played}` };
  }
  const rests = puzzle.robots
    .map(({ name }, i) =>
      `${name} came to rest at ${describePosition(positionOf(puzzle, robots[i]))}`
    )
    .filter((_, i) => goal.robot === ANY_ROBOT || goal.robot === i);
  const after = `after ${counted(moves.length, "move")}`;
  const message = rests.length === 1
    ? `${after} ${rests[0]}, not on ${target}`
    : `${after} no robot is on ${target}: ${rests.join("; ")}`;
  return { outcome: "fail", message };
}

/** Searches for a solution shorter than a winning answer. */
export function checkOptimal(
  puzzle: RicochetPuzzle,
  { moves }: RicochetSolution,
  limits: SearchLimits,
): Finding {
  const outcome = findShortest(createProblem(puzzle), timedBudget(limits));
  const taken = counted(moves.length, "move");
  if (outcome.status === "unsolvable") return { outcome: "fail", message: outcome.reason };
  if (outcome.status === "unknown") {
    return { outcome: "unknown", message: describeUnknown(outcome) };
  }
  return outcome.moves.length < moves.length
    ? { outcome: "fail", message: `wins in ${taken}, but the fewest is ${outcome.moves.length}` }
    : { outcome: "pass", message: `no solution is shorter than ${taken}` };
}
