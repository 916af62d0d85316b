import { GaveUpError, GridpressError, UnsolvableError } from "../core/errors.ts";

/** The exit statuses. `docs/commands.md` says what each means. */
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
