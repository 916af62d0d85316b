import { DIFFICULTIES, type Difficulty } from "../../core/puzzle.ts";
import { counted } from "../../core/words.ts";
import type { MoveRange } from "./model.ts";

/** The lengths of shortest solution that each grade covers. */
export const GRADE_MOVES: Readonly<Record<Difficulty, MoveRange>> = {
  easy: { min: 0, max: 4 },
  medium: { min: 5, max: 8 },
  hard: { min: 9, max: 13 },
  expert: { min: 14, max: Infinity },
};

/** The grade of a puzzle whose shortest solution has this many moves. */
export function gradeOf(moves: number): Difficulty {
  return DIFFICULTIES.find((grade) => moves <= GRADE_MOVES[grade].max)!;
}

/** A range as messages write it: `8 to 12 moves`. */
export function describeRange({ min, max }: MoveRange): string {
  if (max === Infinity) return `${min} or more moves`;
  return min === max ? counted(min, "move") : `${min} to ${max} moves`;
}
