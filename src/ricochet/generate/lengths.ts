import { hashText } from "../../grid/hash.ts";
import { GRADE_MOVES } from "../grades.ts";
import type { MoveRange } from "../puzzle.ts";
import type { RicochetSettings } from "../settings.ts";

/** The fewest moves of a puzzle whose length nobody asked for, where the board allows. */
export const FEWEST_BY_DEFAULT = 3;

/** For 2, 3, 4 and 5 robots: the longest solution that a set is spread up to. */
const LONGEST_FOR_TEAM: readonly number[] = [30, 24, 20, 16];
/** How far past its start a range is spread, if it has no end or starts beyond easy reach. */
const OPEN_SPREAD = 3;

/** The lengths that the settings allow, or `undefined` when they leave it open. */
export function askedLengths({ moves, difficulty }: RicochetSettings): MoveRange | undefined {
  if (!difficulty) return moves;
  const grade = GRADE_MOVES[difficulty];
  return {
    min: Math.max(grade.min, moves?.min ?? 2),
    max: Math.min(grade.max, moves?.max ?? Infinity),
  };
}

/** The lengths aimed for when none is asked for. They end where searches would get slow. */
export function usualLengths(robots: number): MoveRange {
  return { min: FEWEST_BY_DEFAULT, max: robots === 1 ? 30 : 12 };
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/**
 * The length that puzzle `index` of a set aims for. Strides of about the golden ratio of the range
 * spread even a short run over it, and a run as long as the range has every length once.
 */
export function aimedLength(
  { width, height, robots }: RicochetSettings,
  { min, max }: MoveRange,
  index: number,
  set: string,
): number {
  const inReach = robots === 1 ? Math.ceil((width + height) * 1.25) : LONGEST_FOR_TEAM[robots - 2];
  const top = max === Infinity ? Math.min(min + OPEN_SPREAD, inReach) : Math.min(max, inReach);
  const span = Math.max(top - min + 1, 1);
  let stride = Math.round(span * 0.618);
  while (greatestCommonDivisor(span, stride) > 1) stride++;
  return min + (hashText(set)[0] + index * stride) % span;
}
