import { hashText } from "../../../core/hash.ts";
import { GRADE_MOVES, type MoveRange } from "../model.ts";
import { fewestPossible, type RicochetSettings } from "../settings.ts";

/** The fewest moves of a puzzle whose length nobody asked for, where the board allows. */
export const FEWEST_BY_DEFAULT = 3;

/** For 2, 3, 4 and 5 robots: the longest solution that a set is spread up to. */
const LONGEST_FOR_TEAM: readonly number[] = [26, 21, 19, 15];
/** How far past its start a range is spread, if it has no end or starts beyond easy reach. */
const OPEN_SPREAD = 3;

/** The lengths that the settings allow, or `undefined` when they leave it open. */
export function askedLengths({ moves, difficulty }: RicochetSettings): MoveRange | undefined {
  if (!difficulty) return moves;
  const grade = GRADE_MOVES[difficulty];
  return {
    min: Math.max(grade.min, moves?.min ?? 1),
    max: Math.min(grade.max, moves?.max ?? Infinity),
  };
}

/** The aims when no length is asked for. The first ends where searches would get slow. */
export function usualAims(robots: number): MoveRange[] {
  const max = robots === 1 ? 30 : 12;
  return [FEWEST_BY_DEFAULT, 2, 1].map((min) => ({ min, max }));
}

/** Whether no length is asked for, on a board whose size surely allows the usual fewest. */
export function promisesThreeMoves(settings: RicochetSettings): boolean {
  return !askedLengths(settings) && Math.min(settings.width, settings.height) >= 4;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/**
 * The length for puzzle `index` of a set. Strides of about the golden ratio of the range spread
 * even a short run over it, and a run as long as the range has every length once.
 */
function spreadOver({ min, max }: MoveRange, index: number, set: string): number {
  const span = max - min + 1;
  let stride = Math.round(span * 0.618);
  while (greatestCommonDivisor(span, stride) > 1) stride++;
  return min + (hashText(set)[0] + index * stride) % span;
}

/** What puzzle `index` of a set aims for: one length first, then ever more of those allowed. */
export function aimsFor(settings: RicochetSettings, index: number, set: string): MoveRange[] {
  const { width, height, robots, moves } = settings;
  const asked = askedLengths(settings);
  if (!asked) return usualAims(robots);
  const inReach = robots === 1
    ? Math.min(Math.floor((width + height) * 1.2), 100)
    : LONGEST_FOR_TEAM[robots - 2];
  const end = asked.max === Infinity ? asked.min + OPEN_SPREAD : asked.max;
  // A grade alone does not ask for puzzles of one move.
  const first = Math.max(asked.min, moves ? 1 : 2, fewestPossible(settings));
  const last = Math.max(first, Math.min(end, inReach));
  const length = spreadOver({ min: first, max: last }, index, set);
  const aims = [{ min: length, max: length }];
  const halfway = (asked.min + length) >> 1;
  if (halfway > asked.min) aims.push({ min: halfway, max: length });
  const widest = {
    min: asked.min,
    max: robots === 1 ? asked.max : Math.min(end, last + OPEN_SPREAD),
  };
  return asked.min === asked.max ? aims : [...aims, widest];
}
