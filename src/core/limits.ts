import { shown } from "./error_wording.ts";
import { InputError } from "./errors.ts";
import type { Size } from "../grid/position.ts";

/** Bounds on input, well above real use. Each kind bounds its own boards. `docs/reference/formats.md` lists them. */
export const LIMITS = {
  puzzleBytes: 64 * 2 ** 20,
  metaDepth: 64,
  count: 1_000_000_000,
  /** The shapes of a larger board take gigabytes, and no paper or viewer could show them. */
  drawnCells: 1_000_000,
} as const;

/** The fault of an entry that is past the size limit. */
export const TOO_LARGE = `too large: the limit is ${LIMITS.puzzleBytes / 2 ** 20} MiB a puzzle`;

/** Refuses a size that is not whole numbers from 1 to `longestSide`, or that is a single cell. */
export function assertSize({ width, height }: Size, longestSide: number, board: string): void {
  const refuse = (cause: string): never => {
    throw new InputError(`Cannot use size ${width}x${height}: ${cause}`);
  };
  for (const side of [width, height]) {
    if (typeof side !== "number") {
      const cause = `each side must be a number, not a ${typeof side}`;
      throw new InputError(`Cannot use size ${shown(side)}: ${cause}`);
    }
    if (!Number.isInteger(side) || side < 1) refuse("each side must be a whole number, 1 or more");
    if (side > longestSide) refuse(`the limit is ${longestSide} cells a side for ${board}`);
  }
  if (width * height === 1) refuse("a single cell cannot be unsolved");
}
