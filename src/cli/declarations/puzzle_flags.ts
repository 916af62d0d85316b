import type { Size } from "../../grid/position.ts";
import { DIFFICULTIES } from "../../core/puzzle.ts";
import { LAYOUTS } from "../../kinds/lightemall/model.ts";
import type { GenerateFlags } from "../commands/generate.ts";
import * as values from "./values.ts";

/** A flag of `generate` that says which puzzles to make. */
export interface PuzzleFlag {
  readonly help: string;
  /** The name of its value in the help. A switch has none. */
  readonly value?: string;
  readonly read?: (text: string) => unknown;
  readonly choices?: readonly string[];
  /** The one kind that it applies to. */
  readonly only?: "LightEmAll" | "Ricochet";
}

function choice(value: string, choices: readonly string[]): Omit<PuzzleFlag, "help"> {
  return { value, choices, read: values.oneOf(choices) };
}

/** Each such flag by its name. A recipe holds all of them. */
export const PUZZLE_FLAGS: Readonly<Record<string, PuzzleFlag>> = {
  kind: {
    ...choice("kind", ["lightemall", "ricochet"]),
    help: "the puzzle; lightemall by default",
  },
  size: { value: "n|WxH", read: values.size, help: "the width and height, in cells" },
  seed: {
    value: "text",
    read: String,
    help: "the same seed gives the same puzzles (default: drawn and shown)",
  },
  count: { value: "n", read: values.countingNumber, help: "make a set of this many" },
  start: {
    value: "index",
    read: values.wholeNumber,
    help: "the first puzzle's index (default: 0)",
  },
  difficulty: { ...choice("grade", DIFFICULTIES), help: "the exact grade" },
  walls: {
    value: "share",
    read: values.share,
    help: "0 to 1: of a LightEmAll's unwired edges, or of a Ricochet's cells",
  },
  unique: { help: "one shortest solution; a random LightEmAll always has one only" },
  layout: {
    ...choice("layout", LAYOUTS),
    only: "LightEmAll",
    help: "the solved wiring; random by default",
  },
  wrap: { only: "LightEmAll", help: "each edge meets the opposite one" },
  solved: { only: "LightEmAll", help: "leave the tiles unscrambled" },
  robots: { value: "n", read: values.wholeNumber, only: "Ricochet", help: "1 to 5 (default: 1)" },
  moves: {
    value: "n|A-B",
    read: values.moveRange,
    only: "Ricochet",
    help: "the length of the shortest solution",
  },
  blocks: { value: "share", read: values.share, only: "Ricochet", help: "0 to 1: of the cells" },
};

/** The values of flags, by their names, as the command takes them. */
export function toGenerateFlags({ size, ...rest }: Record<string, unknown>): GenerateFlags {
  return { ...rest, ...size as Size | undefined };
}

/**
 * The flags of a line that holds only these, each well formed; otherwise `undefined`, and the parser
 * deals with it. Loading the parser takes longer than making a puzzle does.
 */
export function readPlainLine(words: readonly string[]): GenerateFlags | undefined {
  const found: Record<string, unknown> = {};
  for (let at = 0; at < words.length; at++) {
    const name = Object.keys(PUZZLE_FLAGS).find((name) => words[at] === `--${name}`);
    if (name === undefined) return undefined;
    const { read } = PUZZLE_FLAGS[name];
    if (read && ++at === words.length) return undefined;
    try {
      found[name] = read ? read(words[at]) : true;
    } catch {
      return undefined;
    }
  }
  return toGenerateFlags(found);
}
