import { InputError } from "../../core/errors.ts";

/** One name for a file, however it is reached, or `undefined` when no plain file is there. */
function identify(path: string): string | undefined {
  try {
    return Deno.statSync(path).isFile ? Deno.realPathSync(path) : undefined;
  } catch {
    return undefined;
  }
}

/** The user's files that a command reads, where writing over one would lose its puzzles. */
export class Originals {
  readonly #files: ReadonlySet<string | undefined>;

  constructor(paths: readonly (string | undefined)[]) {
    this.#files = new Set(paths.map((path) => path && identify(path)).filter(Boolean));
  }

  has(path: string): boolean {
    return this.#files.size > 0 && this.#files.has(identify(path));
  }

  assertSpared(path: string | undefined): void {
    if (path === undefined || !this.has(path)) return;
    throw new InputError(`Cannot write ${path}: it is one of the inputs, and would be lost`);
  }
}
