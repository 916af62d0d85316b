import type { Finding, SearchLimits } from "../core/solving.ts";
import { assertKnownOptions } from "../core/options.ts";
import type { Context } from "../kinds/kind.ts";
import { ALL_KINDS, type Answer, kindOf, type Puzzle, type Solution } from "../kinds/mod.ts";
import { missingFrom } from "./declarations.ts";
import { createContext } from "./solve.ts";

/** What {@linkcode check} asks of a puzzle. */
export interface CheckOptions extends SearchLimits {
  /** Judge this in place of the puzzle's key. A whole puzzle stands for its `solution`. */
  readonly answer?: Answer | Puzzle;
  /** Fail a puzzle that has no key, in place of solving it. */
  readonly requireSolution?: boolean;
  /** Fail a puzzle that has more than one solution (for Ricochet, shortest solution). */
  readonly unique?: boolean;
  /** Fail a Ricochet answer that takes more moves than needed. */
  readonly optimal?: boolean;
}

const OPTION_NAMES = ["answer", "requireSolution", "unique", "optimal", "timeout", "memory"];

const SOLVABLE: Finding = { outcome: "pass", message: "solvable, no answer checked" };

function solutionIn(answer: Answer, puzzle: Puzzle): Solution | undefined {
  const kind = kindOf(puzzle);
  if (missingFrom(answer, kind)) return undefined;
  return kind.formats.fromAnswer?.(answer, puzzle) ?? answer as Solution;
}

function whyUnanswered(puzzle: Puzzle, answer: Answer | undefined): string {
  if (!answer) return "the puzzle has no key";
  const isForOtherKind = ALL_KINDS.some(({ fields }) =>
    Object.keys(fields.solution).some((name) => answer[name as keyof Answer] !== undefined)
  );
  return isForOtherKind
    ? `the answer is not one to a ${puzzle.kind} puzzle`
    : "no answer was given";
}

/** A failure outranks an unfinished search, and a pass lists all that was verified. */
function combine(findings: readonly Finding[]): Finding {
  const has = (outcome: Finding["outcome"]): boolean =>
    findings.some((finding) => finding.outcome === outcome);
  const outcome = has("fail") ? "fail" : has("unknown") ? "unknown" : "pass";
  const told = findings.filter((finding) => outcome === "pass" || finding.outcome !== "pass");
  return { outcome, message: told.map(({ message }) => message).join("; ") };
}

function checkSolvable(puzzle: Puzzle, options: CheckOptions, context: Context): Finding {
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
 * assert.equal(check(puzzle, { answer: untouched }).outcome, "fail");
 * ```
 */
export function check(puzzle: Puzzle, options: CheckOptions = {}): Finding {
  assertKnownOptions(options, OPTION_NAMES);
  return checkWith(puzzle, options, createContext());
}

/** {@linkcode check} in a context that the caller lends. */
export function checkWith(puzzle: Puzzle, options: CheckOptions, context: Context): Finding {
  const kind = kindOf(puzzle);
  const { answer: given, requireSolution, unique, optimal } = options;
  const answer: Answer | undefined = given && "kind" in Object(given)
    ? (given as Puzzle).solution ?? {}
    : given;
  const solution = answer ? solutionIn(answer, puzzle) : puzzle.solution;
  if (!solution) {
    if (answer === undefined && !requireSolution) return checkSolvable(puzzle, options, context);
    return { outcome: "fail", message: whyUnanswered(puzzle, answer) };
  }
  const findings = [kind.replay(puzzle, solution, context)];
  if (findings[0].outcome !== "pass") return findings[0];
  if (optimal && kind.checkOptimal) {
    findings.push(...kind.checkOptimal(puzzle, [solution], options, context));
  }
  if (unique) findings.push(kind.checkUnique(puzzle, options, context));
  return combine(findings);
}
