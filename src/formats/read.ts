import { gzipSync, unzlibSync } from "fflate/browser";
import { InputError, within } from "../core/errors.ts";
import type { Recipe } from "../core/puzzle.ts";
import { listed, quoted, shown } from "../core/error_wording.ts";
import type { Zlib } from "../kinds/formats.ts";
import type { Answer, Puzzle } from "../kinds/mod.ts";
import { CHIEF_ANSWER_FIELDS } from "../puzzles/answers.ts";
import { withVersion } from "../puzzles/declarations.ts";
import { decodeText } from "./decoder.ts";
import type { Entry, Splitter } from "./entry.ts";
import { keepMeta } from "./json/meta.ts";
import { parseJson, validateAnswer, validatePuzzle, validateRecipe } from "./json/read.ts";
import { formatsRead, LINE_READERS } from "./readers.ts";
import { AnySplitter } from "./splitter.ts";
import { readTextGrid } from "./text/grids.ts";

/** How the names of puzzle files end, to pick them from a folder. A name never says the format. */
export const PUZZLE_EXTENSIONS: readonly string[] = [
  ...["json", "jsonl", "ndjson", "txt"],
  ...[...LINE_READERS.values()].flatMap(({ extensions }) => extensions),
].map((extension) => `.${extension}`);

/** Why input that gave no entries is refused. */
export function holdsNone(noun: string): string {
  const table = `CSV or TSV with a column named ${listed(CHIEF_ANSWER_FIELDS, "or")}`;
  return `holds no ${noun}: it is empty, or not ${
    noun === "answer" ? `JSON, or ${table}` : formatsRead()
  }`;
}

// The browser build of fflate has no workers in it, and so needs no permission.
const ZLIB: Zlib = {
  inflate: (packed, length) => unzlibSync(packed, { out: new Uint8Array(length) }),
  // The library shows its CRC-32 only in the trailer of a gzip stream.
  crc32: (bytes) => new DataView(gzipSync(bytes, { level: 0 }).slice(-8).buffer).getUint32(0, true),
};

export function readPuzzle(entry: Entry): Puzzle {
  const { format, text, line, fault } = entry;
  if (fault) throw new InputError(fault);
  if (format === "text") return withVersion(readTextGrid(entry));
  if (format !== "json") return withVersion(LINE_READERS.get(format)!.read(text, line, ZLIB));
  const puzzle = validatePuzzle(parseJson(entry));
  return puzzle.meta === undefined ? puzzle : { ...puzzle, meta: keepMeta(puzzle.meta, text) };
}

function readJsonOnly(entry: Entry, what: string): unknown {
  if (entry.fault) throw new InputError(entry.fault);
  if (entry.format !== "json") throw new InputError(`expected JSON, as only it can hold ${what}`);
  return parseJson(entry);
}

export function readAnswer(entry: Entry): Answer {
  return validateAnswer(readJsonOnly(entry, "an answer"));
}

/** A puzzle's recipe, with the user's `meta`, which no recipe could make again. */
export function readRecipe(entry: Entry): { recipe: Recipe; meta: unknown } {
  const value = readJsonOnly(entry, "a recipe");
  const recipe = validateRecipe(value);
  return { recipe, meta: keepMeta((value as Puzzle).meta, entry.text) };
}

/** The id in an entry that may be invalid, to name it by in a message. */
export function idIn(entry: Entry): string | undefined {
  try {
    const { id } = entry.format === "text" ? readTextGrid(entry) : JSON.parse(entry.text);
    return typeof id === "string" || typeof id === "number" ? String(id) : undefined;
  } catch {
    return undefined;
  }
}

/** Names a puzzle or answer in a message: by its id, or else by its number in its file. */
export function nameOf(noun: string, id: string | undefined, number: number): string {
  return `${noun} ${id === undefined ? number : quoted(id)}`;
}

function textOf(input: unknown, noun: string): string {
  if (typeof input === "string") return input;
  if (ArrayBuffer.isView(input)) return decodeText(input as Uint8Array);
  throw new InputError(`Cannot read ${noun}s from ${shown(input)}: give text or a Uint8Array`);
}

/** Reads a whole input at once. */
export function parseAll<T>(
  input: unknown,
  noun: string,
  splitter: Splitter,
  read: (entry: Entry) => T,
): T[] {
  const entries = [...splitter.push(textOf(input, noun)), ...splitter.end()];
  if (entries.length === 0) throw new InputError(`The input ${holdsNone(noun)}`);
  return entries.map((entry, index) =>
    within(() => `line ${entry.line}: ${nameOf(noun, idIn(entry), index + 1)}`, () => read(entry))
  );
}

/**
 * Reads puzzles from text or bytes in any format: JSON, text grids, or another program's.
 * Bad input throws an {@linkcode InputError} that names the line, the puzzle and the field.
 *
 * @example
 * ```ts
 * import { parsePuzzles } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const [wires] = parsePuzzles("3x3:23c7b5141");
 * assert.equal(wires.kind, "lightemall");
 *
 * const [robots] = parsePuzzles(".r#\n...\nR..");
 * assert.equal(robots.kind, "ricochet");
 * ```
 */
export function parsePuzzles(input: string | Uint8Array): Puzzle[] {
  return parseAll(input, "puzzle", new AnySplitter(), readPuzzle);
}
