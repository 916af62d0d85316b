import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";

/** The fault of an entry that is past the size limit. */
export const TOO_LARGE = `too large: the limit is ${LIMITS.puzzleBytes / 2 ** 20} MiB a puzzle`;

/** Throws an error that names a place in a puzzle, such as `robots[1]`, and what is wrong there. */
export function refuse(place: string, cause: string): never {
  throw new InputError(`${place}: ${cause}`);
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
