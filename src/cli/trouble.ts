import { GaveUpError, GridpressError, InputError, UnsolvableError } from "../core/errors.ts";

/** The exit statuses. `docs/reference/commands.md` says what each means. */
export const EXIT = { ok: 0, failed: 1, badInput: 2, unknown: 3, bug: 70, cutOff: 141 } as const;

export type ExitStatus = typeof EXIT[keyof typeof EXIT];

const RISING: readonly ExitStatus[] = [EXIT.ok, EXIT.unknown, EXIT.failed, EXIT.badInput];

/** The status of a run in which both outcomes occurred. */
export function worse(a: ExitStatus, b: ExitStatus): ExitStatus {
  return RISING.indexOf(b) > RISING.indexOf(a) ? b : a;
}

/** What went wrong, as plain data that a worker can send. */
export interface Trouble {
  readonly status: ExitStatus;
  readonly message: string;
}

/** The trouble that an error stands for. An error that was not thrown on purpose is thrown on. */
export function troubleOf(error: unknown): Trouble {
  if (!(error instanceof GridpressError)) throw error;
  const { message } = error;
  if (error instanceof UnsolvableError) return { status: EXIT.failed, message };
  return { status: error instanceof GaveUpError ? EXIT.unknown : EXIT.badInput, message };
}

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
