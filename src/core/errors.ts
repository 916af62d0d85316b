/**
 * The base of every error that gridpress throws on purpose. Its message is fit to show a user.
 *
 * @example
 * ```ts
 * import { generate, GridpressError } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * assert.throws(() => generate({ size: 0 }), GridpressError);
 * ```
 */
export class GridpressError extends Error {
  /** The name of the error's class. */
  override name: string = "GridpressError";
}

/**
 * Wrong options, or input that cannot be read. Commands exit with status 2.
 *
 * @example
 * ```ts
 * import { InputError, parsePuzzles } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * assert.throws(() => parsePuzzles('{"version": 1'), InputError);
 * ```
 */
export class InputError extends GridpressError {
  /** The name of the error's class. */
  override name: string = "InputError";
}

/**
 * The job needs a solution and the puzzle has none. Commands exit with status 1.
 *
 * @example
 * ```ts
 * import { parsePuzzles, renderSvg, UnsolvableError } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const fourEnds = parsePuzzles("2x2:1111");
 * assert.throws(() => renderSvg(fourEnds, { solutions: "only" }), UnsolvableError);
 * ```
 */
export class UnsolvableError extends GridpressError {
  /** The name of the error's class. */
  override name: string = "UnsolvableError";
}

/**
 * A search ran out of time, memory or attempts. Commands exit with status 3.
 *
 * @example
 * ```ts
 * import { GaveUpError, generate } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * assert.throws(() => generate({ kind: "ricochet", size: 4, moves: 12, blocks: 0 }), GaveUpError);
 * ```
 */
export class GaveUpError extends GridpressError {
  /** The name of the error's class. */
  override name: string = "GaveUpError";
}

/** Throws an error that names a place in a puzzle, such as `robots[1]`, and what is wrong there. */
export function refuse(place: string, cause: string): never {
  throw new InputError(`${place}: ${cause}`);
}

/** Why a stored file of a later release is refused. Both versions are given as they are shown. */
export function unknownVersion(version: string, known: string | number): string {
  return `${version} is not known; this gridpress reads version ${known}`;
}

/** Runs `read`, and names the place in any error about its input. */
export function within<T>(place: string | (() => string), read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refuse(typeof place === "string" ? place : place(), error.message);
  }
}
