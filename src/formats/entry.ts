/** The text of one puzzle or answer, cut from its input but not yet parsed. It is plain data. */
export interface Entry {
  /** `json`, `text` for a text grid, or the name of a neighbour format. */
  readonly format: string;
  readonly text: string;
  /** The line that it starts on, from 1. */
  readonly line: number;
  /** Whether it is an element of a JSON array. */
  readonly inArray?: boolean;
  /** For a row of a table: its filled cells that are no part of an answer, by heading. */
  readonly cells?: Readonly<Record<string, string>>;
  /** Why the input could not be cut here. */
  readonly fault?: string;
}

/** Cuts text, given in pieces of any size, into entries. */
export interface Splitter {
  /** Takes the next piece and returns the entries that it completes. */
  push(text: string): Entry[];
  /** Returns the entries that the end of the input completes. */
  end(): Entry[];
  /** Whether a fault has made the rest of the input not worth reading. */
  readonly stopped: boolean;
}

/** The line that opens or closes a block of code, which comes along with text copied from a chat. */
export const CODE_FENCE = /^ {0,3}```\w*[ \t]*$/gm;
