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
