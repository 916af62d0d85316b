import { type Finding, LIMIT_OPTIONS, type SearchLimits } from "../core/solving.ts";
import { assertOptions, type OptionsOf, SWITCH, UNCHECKED } from "../core/options.ts";
import type { Context } from "../kinds/kind.ts";
import { type Answer, kindOf, type Puzzle, type Solution } from "../kinds/mod.ts";
import { puzzleIn } from "./arguments.ts";
import { answerIn, type Found, solutionIn } from "./answers.ts";
import { createContext } from "./solve.ts";
import { lazily } from "../core/caching.ts";

/** What {@linkcode check} asks of a puzzle. */
export interface CheckOptions extends SearchLimits {
  /**
   * Judge this in place of the puzzle's key. `{ answer: text }` is free text to find the answer in,
   * `{ moves: null }` says that there is no solution, and a whole puzzle stands for its `solution`.
   */
  readonly answer?: Answer | Puzzle;
  /** Fail a puzzle that has no key, in place of solving it. */
  readonly requireSolution?: boolean;
  /** Fail a puzzle that has more than one solution (for Ricochet, shortest solution). */
  readonly unique?: boolean;
  /** Fail a Ricochet answer that takes more moves than needed. */
  readonly optimal?: boolean;
}

/** The same for every answer. */
export type Demands = Omit<CheckOptions, "answer">;

/** What {@linkcode check} finds. */
export interface Verdict extends Finding {
  /**
   * 1 for a pass. For legal tiles that fail, the share that is lit. For a win that is not
   * `optimal`, the fewest moves over the moves made. Otherwise 0.
   */
  readonly score: number;
}

const OPTIONS: OptionsOf<CheckOptions> = {
  answer: UNCHECKED,
  requireSolution: SWITCH,
  unique: SWITCH,
  optimal: SWITCH,
  ...LIMIT_OPTIONS,
};

const SOLVABLE: Finding = { outcome: "pass", message: "solvable, no answer checked" };

function scored({ outcome, message, score = 0 }: Finding): Verdict {
  return { outcome, message, score: outcome === "pass" ? 1 : score };
}

/** A failure outranks an unfinished search, and a pass lists all that was verified. */
function combine(findings: readonly Finding[]): Verdict {
  if (findings.length === 1) return scored(findings[0]);
  const has = (outcome: Finding["outcome"]): boolean =>
    findings.some((finding) => finding.outcome === outcome);
  const outcome = has("fail") ? "fail" : has("unknown") ? "unknown" : "pass";
  const told = findings.filter((finding) => outcome === "pass" || finding.outcome !== "pass");
  const score = Math.min(...findings.map((finding) => scored(finding).score));
  return { outcome, message: told.map(({ message }) => message).join("; "), score };
}

function checkSolvable(puzzle: Puzzle, options: Demands, context: Context): Finding {
  const kind = kindOf(puzzle);
  if (options.unique) return combine([SOLVABLE, kind.checkUnique(puzzle, options, context)]);
  const { status, reason } = kind.solve(puzzle, options, context).analysis;
  if (status === "solved") return SOLVABLE;
  return status === "unsolvable"
    ? { outcome: "fail", message: `unsolvable: ${reason}` }
    : { outcome: "unknown", message: `not known to be solvable: ${reason}` };
}

/**
 * Judges a puzzle's key, or an answer to it, by the rules. Any winning answer passes. A puzzle
 * with no key is solved instead. Its `analysis` is never taken as evidence.
 *
 * @example
 * ```ts
 * import { check, generate } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzle = generate({ size: 5, seed: 1 });
 * assert.equal(check(puzzle, { unique: true }).outcome, "pass");
 *
 * const untouched = { tiles: puzzle.tiles, station: puzzle.station };
 * const { outcome, score } = check(puzzle, { answer: untouched });
 * assert.equal(outcome, "fail");
 * assert.ok(score > 0 && score < 1);
 * ```
 */
export function check(puzzle: Puzzle, options: CheckOptions = {}): Verdict {
  assertOptions(options, OPTIONS);
  const { answer } = options;
  const board = puzzleIn(puzzle);
  const context = createContext();
  if (answer === undefined) return checkKey(board, options, context);
  return checkSolutions(board, [solutionIn(answerIn(answer), board)], options, context)[0];
}

/** Judges a puzzle's own key or, where it has none, whether it can be solved. */
export function checkKey(puzzle: Puzzle, demands: Demands, context: Context): Verdict {
  const key = puzzle?.solution;
  if (!key && !demands.requireSolution) return scored(checkSolvable(puzzle, demands, context));
  return checkSolutions(puzzle, [key ?? "the puzzle has no key"], demands, context)[0];
}

const HAS_SOLUTION: Finding = { outcome: "fail", message: "the puzzle does have a solution" };

/** Judges the claim that a puzzle has no solution. */
function checkUnsolvable(puzzle: Puzzle, limits: SearchLimits, context: Context): Finding {
  const { status, reason } = kindOf(puzzle).solve(puzzle, limits, context).analysis;
  if (status === "solved") return HAS_SOLUTION;
  return status === "unsolvable"
    ? { outcome: "pass", message: `there is no solution: ${reason}` }
    : { outcome: "unknown", message: `not known to have no solution: ${reason}` };
}

/** Judges many answers to one puzzle, and searches only once for them all. */
export function checkSolutions(
  puzzle: Puzzle,
  solutions: readonly Found[],
  demands: Demands,
  context: Context,
): Verdict[] {
  const kind = kindOf(puzzle);
  const wins: Solution[] = [];
  const replays = solutions.map((solution): Finding | null => {
    if (solution === null) return null;
    if (typeof solution === "string") return { outcome: "fail", message: solution };
    const finding = kind.replay(puzzle, solution, context);
    if (finding.outcome === "pass") wins.push(solution);
    return finding;
  });
  if (wins.length === 0) {
    const claim = lazily(() => checkUnsolvable(puzzle, demands, context));
    return replays.map((replay) => scored(replay ?? claim()));
  }
  const lengths = demands.optimal ? kind.checkOptimal?.(puzzle, wins, demands, context) : undefined;
  const uniqueness = demands.unique ? [kind.checkUnique(puzzle, demands, context)] : [];
  let win = 0;
  return replays.map((replay) =>
    replay?.outcome === "pass"
      ? combine([replay, ...lengths?.slice(win, ++win) ?? [], ...uniqueness])
      : scored(replay ?? HAS_SOLUTION)
  );
}
