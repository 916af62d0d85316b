import type { Grid } from "../../../grid/grid.ts";
import { DIFFICULTIES, type Difficulty } from "../../../core/puzzle.ts";
import type { Deduction } from "./deduction.ts";
import { Lookahead } from "./lookahead.ts";

/** A grade that has rules of its own. */
export type Rules = Exclude<Difficulty, "expert">;

/** How much reasoning a board took. */
export interface Effort {
  readonly difficulty: Difficulty;
  readonly chain: number;
  readonly lookaheads: number;
  readonly score: number;
}

const STALL_POINTS = 5;
const LOOKAHEAD_POINTS = 25;
const GRADE_POINTS = 100_000;

/** The effort of a board on which the rules get nowhere. */
export const EXPERT_EFFORT: Effort = {
  difficulty: "expert",
  chain: 0,
  lookaheads: 0,
  score: GRADE_POINTS * DIFFICULTIES.indexOf("expert"),
};

function effortOf(
  { sides, stalls }: Deduction,
  difficulty: Difficulty,
  lookaheads: number,
): Effort {
  const points = sides.waves + STALL_POINTS * stalls + LOOKAHEAD_POINTS * lookaheads;
  const score = GRADE_POINTS * DIFFICULTIES.indexOf(difficulty) +
    Math.min(points, GRADE_POINTS - 1);
  return { difficulty, chain: sides.waves, lookaheads, score };
}

/**
 * Goes on from a start by the weakest rules that will do, up to the `strongest`. The grade is
 * `expert` if they leave tiles unsettled, and the result is `undefined` if they contradict.
 */
export function deduce(
  known: Deduction,
  strongest: Rules,
  onSuppose?: () => void,
): Effort | undefined {
  if (!known.followRules("easy")) return undefined;
  if (known.isFinished()) return effortOf(known, "easy", 0);
  if (strongest === "easy") return effortOf(known, "expert", 0);
  if (!known.followRules("medium")) return undefined;
  if (known.isFinished()) return effortOf(known, "medium", 0);
  if (strongest === "medium") return effortOf(known, "expert", 0);
  const lookaheads = new Lookahead(known, onSuppose).follow();
  if (lookaheads < 0) return undefined;
  return effortOf(known, known.isFinished() ? "hard" : "expert", lookaheads);
}

/** Grades a board that has a solution, and leaves what the rules find in `known`. */
export function grade(known: Deduction, grid: Grid, tiles: Uint8Array, strongest: Rules): Effort {
  known.start(grid, tiles);
  return deduce(known, strongest)!;
}
