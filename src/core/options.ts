import { InputError } from "./errors.ts";
import { suggestion } from "./spelling.ts";
import { quoted } from "./words.ts";

/** Refuses an option that is not known. Callers in plain JavaScript have no compiler to say so. */
export function assertKnownOptions(options: object, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    throw new InputError(`Cannot use ${options} as options: give an object with ${known[0]}`);
  }
  for (const name in options) {
    if (known.includes(name) || options[name as keyof object] === undefined) continue;
    throw new InputError(
      `Cannot use the unknown option ${quoted(name)}: ${suggestion(name, known)}`,
    );
  }
}

/** Throws an error that shows an option with its value, and what is wrong with it. */
export function refuseOption(option: string, value: unknown, cause: string): never {
  const isQuoted = typeof value === "string" || typeof value === "object";
  throw new InputError(
    `Cannot use ${option} ${isQuoted ? JSON.stringify(value) : value}: ${cause}`,
  );
}

/** Refuses an option that is not a number from 0 to 1. */
export function assertShare(option: string, value: unknown): void {
  if (typeof value === "number" && value >= 0 && value <= 1) return;
  refuseOption(option, value, "give a share from 0 to 1");
}
