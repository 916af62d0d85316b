import { InputError } from "../../core/errors.ts";

/** The system's reason for a failed file operation, without the call and path that Deno adds. */
export function causeOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (!(error instanceof Error)) throw error;
  const cause = error.message.replace(/ \(os error \d+\).*/s, "");
  return cause.replace(/^./, (first) => first.toLowerCase());
}

/** Runs a file operation, and turns its failure into an error that says what could not be done. */
export function attempt<T>(failure: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new InputError(`${failure}: ${causeOf(error)}`);
  }
}

/** What is at the path, or `undefined` when nothing is. */
export function statIfPresent(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}
