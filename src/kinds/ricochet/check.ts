import { positionOf } from "../../grid/position.ts";
import type { Finding, SearchLimits } from "../../core/solving.ts";
import { counted, describePosition } from "../../core/error_wording.ts";
import type { Context } from "../kind.ts";
import { playMoves } from "./explain.ts";
import { describeUnknown, describeUnsolvable, nameMoves } from "./key.ts";
import type { RicochetPuzzle, RicochetSolution } from "./model.ts";
import {
  ANY_ROBOT,
  arrivedRobot,
  axesOf,
  axesOwed,
  createProblem,
  goalOf,
  HORIZONTAL,
  VERTICAL,
} from "./rules.ts";
import { timedBudget } from "./search/budget.ts";
import { rivalRoute } from "./search/routes.ts";
import { findShortest, findShortestWithin, type Unknown, withinLimits } from "./search/shortest.ts";

/** Judges an answer by the rules: every move is legal, and the last leaves the puzzle won. */
export function replay(puzzle: RicochetPuzzle, { moves }: RicochetSolution): Finding {
  const { robots, fault } = playMoves(puzzle, moves);
  if (fault !== undefined) return { outcome: "fail", message: fault };
  const goal = goalOf(puzzle);
  const target = `the target at ${describePosition(puzzle.target)}`;
  const arrived = arrivedRobot(goal, robots);
  if (arrived >= 0) {
    const played = counted(moves.length, "legal move");
    const message = `${puzzle.robots[arrived].name} rests on ${target} after ${played}`;
    const owed = axesOwed(goal, axesOf(puzzle, moves), arrived);
    if (owed === 0) return { outcome: "pass", message };
    const lack = owed === VERTICAL ? "vertical " : owed === HORIZONTAL ? "horizontal " : "";
    return { outcome: "fail", message: `${message}, but it must turn and has made no ${lack}move` };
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

/** Judges the lengths of winning answers, by one search for a solution shorter than them all. */
export function checkOptimal(
  puzzle: RicochetPuzzle,
  answers: readonly RicochetSolution[],
  limits: SearchLimits,
  { workspace }: Context,
): Finding[] {
  const lengths = answers.map(({ moves }) => moves.length);
  const best = lengths.reduce((a, b) => Math.min(a, b));
  const problem = createProblem(puzzle);
  const outcome = findShortestWithin(problem, best - 1, timedBudget(limits), workspace);
  const fewest = outcome?.status === "solved" ? outcome.moves.length : best;
  return lengths.map((length): Finding => {
    const taken = counted(length, "move");
    if (outcome?.status === "unknown") {
      const message = `wins in ${taken}, not known to be the fewest: ${describeUnknown(outcome)}`;
      return { outcome: "unknown", message };
    }
    if (length === fewest) {
      return { outcome: "pass", message: `no solution is shorter than ${taken}` };
    }
    const message = `wins in ${taken}, but the fewest is ${fewest}`;
    return { outcome: "fail", message, score: fewest / length };
  });
}

const MOST_MOVES_SHOWN = 30;

function describeMoves(puzzle: RicochetPuzzle, moves: readonly number[]): string {
  const shown = nameMoves(puzzle, moves.slice(0, MOST_MOVES_SHOWN))
    .map(({ robot, direction }) => puzzle.robots.length > 1 ? `${robot} ${direction}` : direction);
  return `(${shown.join(", ")}${moves.length > shown.length ? ", ..." : ""})`;
}

/** Searches for a second shortest solution: one in which some robot makes other moves. */
export function checkUnique(
  puzzle: RicochetPuzzle,
  limits: SearchLimits,
  { workspace }: Context,
): Finding {
  const problem = createProblem(puzzle);
  const budget = timedBudget(limits);
  const outcome = findShortest(problem, budget, workspace);
  if (outcome.status === "unsolvable") {
    return { outcome: "fail", message: `unsolvable: ${describeUnsolvable(puzzle, outcome)}` };
  }
  const notKnown = (unknown: Unknown): Finding => ({
    outcome: "unknown",
    message: `not known to be unique: ${describeUnknown(unknown)}`,
  });
  if (outcome.status === "unknown") return notKnown(outcome);
  const { routes, moves } = outcome;
  const length = counted(moves.length, "move");
  const rival = withinLimits(moves.length, () => rivalRoute(problem, routes, moves));
  if (rival && "limit" in rival) return notKnown(rival);
  if (!rival) return { outcome: "pass", message: `exactly one shortest solution, of ${length}` };
  const both = `${describeMoves(puzzle, moves)} and ${describeMoves(puzzle, rival)}`;
  return { outcome: "fail", message: `more than one shortest solution, of ${length}: ${both}` };
}
