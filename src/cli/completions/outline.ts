/** What may be typed in one place: some words, a path, or text that cannot be guessed. */
export type Takes = readonly string[] | "file" | "folder" | "text";

export interface FlagOutline {
  /** Its spellings, with their dashes. */
  readonly names: readonly string[];
  readonly description: string;
  /** Absent for a flag with no value. */
  readonly takes?: Takes;
}

/** A command line as shells need to know it, whatever parses it. */
export interface CommandOutline {
  readonly name: string;
  readonly description: string;
  readonly flags: readonly FlagOutline[];
  /** Absent for a command with no arguments. */
  readonly takes?: Takes;
  readonly commands: readonly CommandOutline[];
}
