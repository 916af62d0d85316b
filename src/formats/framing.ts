import type { OutputFormat } from "../kinds/mod.ts";

/** What stands around and between the puzzles of a set. */
export interface Framing {
  readonly open: string;
  /** After each puzzle, whether or not another follows. */
  readonly after: string;
  readonly between: string;
  readonly close: string;
}

/** JSON is an array with one puzzle a line, unless it is to be one `bare` object. */
export function framingOf(format: OutputFormat, bare: boolean): Framing {
  if (format === "json" && !bare) return { open: "[\n", after: "", between: ",\n", close: "\n]\n" };
  return { open: "", after: "\n", between: format === "text" ? "\n" : "", close: "" };
}
