import { GaveUpError, UnsolvableError } from "../../core/errors.ts";
import { KINDS, type Puzzle, type Solution } from "../../kinds/mod.ts";
import { createContext, solve } from "../../puzzles/solve.ts";
import type { SheetSettings } from "./options.ts";
import type { Warnings } from "./warnings.ts";

/** A puzzle whose `solution` and `analysis` are known to be true, or are absent. */
export interface Vetted<P extends Puzzle = Puzzle> {
  readonly puzzle: P;
  /** Its place in the input and its id, for messages. */
  readonly name: string;
}

function lengthOf(solution: Solution): number {
  return "moves" in solution ? solution.moves.length : 0;
}

/**
 * Solves a puzzle afresh, as a file may have been edited since it was graded and a printed mistake
 * cannot be taken back. The stored key is kept if it wins, and is as short as the solver's.
 */
export function vet(
  given: Puzzle,
  name: string,
  settings: SheetSettings,
  warnings: Warnings,
): Vetted {
  const warn = (message: string): void => warnings.add(message, name);
  const { solution: found, analysis } = solve(given, { timeout: settings.timeout });
  let key = given.solution ?? undefined;
  if (key && KINDS[given.kind].replay(given, key, createContext()).outcome !== "pass") {
    warn("the stored key does not win, so it is not used");
    key = undefined;
  } else if (key && found && lengthOf(found) < lengthOf(key)) {
    warn("the stored key takes more moves than needed, so a shortest one is used");
    key = undefined;
  }
  const solution = key ?? found;
  if (!solution && settings.solutions !== "none") {
    const action = `Cannot print the answer to puzzle ${name}`;
    throw analysis.status === "unsolvable"
      ? new UnsolvableError(`${action}: it has no solution, as ${analysis.reason}`)
      : new GaveUpError(`${action}: ${analysis.reason}; raise --timeout, or store a key`);
  }
  if (analysis.difficulty === undefined) warn(whyUngraded(analysis));
  return { puzzle: { ...given, solution, analysis } as Puzzle, name };
}

function whyUngraded(analysis: NonNullable<Puzzle["analysis"]>): string {
  if (analysis.status === "unsolvable") return "there is no solution";
  return "solutions" in analysis && analysis.solutions === 2
    ? "there are several solutions, so no grade is printed"
    : "the solver gave up, so no grade is printed; a longer --timeout may help";
}
