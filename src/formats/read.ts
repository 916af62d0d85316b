import { InputError } from "../core/errors.ts";
import type { Recipe } from "../core/puzzle.ts";
import { quoted } from "../core/words.ts";
import type { Answer } from "../puzzles/check.ts";
import type { Puzzle } from "../kinds/mod.ts";
import { readAsp } from "../kinds/ricochet/formats/asp.ts";
import { Decoder } from "./decoder.ts";
import type { Entry } from "./entry.ts";
import { within } from "./field_error.ts";
import { keepMeta } from "./json/meta.ts";
import { parseJson, validateAnswer, validatePuzzle, validateRecipe } from "./json/read.ts";
import { readNetId } from "../kinds/lightemall/formats/net.ts";
import { AnySplitter } from "./splitter.ts";
import { readTextGrid } from "./text/read.ts";

/** Why input that gave no entries is refused. */
export function holdsNone(noun: string): string {
  const formats = noun === "answer" ? "JSON" : "JSON, Net IDs, a text grid or ASP facts";
  return `holds no ${noun}: it is empty, or not ${formats}`;
}

export function readPuzzle(entry: Entry): Puzzle {
  if (entry.fault) throw new InputError(entry.fault);
  switch (entry.format) {
    case "net":
      return readNetId(entry.text);
    case "asp":
      return readAsp(entry);
    case "text":
      return readTextGrid(entry);
    case "json": {
      const puzzle = validatePuzzle(parseJson(entry));
      if (puzzle.meta === undefined) return puzzle;
      return { ...puzzle, meta: keepMeta(puzzle.meta, entry.text) };
    }
  }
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

function parseAll<T>(input: string | Uint8Array, noun: string, read: (entry: Entry) => T): T[] {
  const [decoder, splitter] = [new Decoder(), new AnySplitter()];
  const text = typeof input === "string" ? input : decoder.decode(input) + decoder.decode();
  const entries = [...splitter.push(text), ...splitter.end()];
  if (entries.length === 0) throw new InputError(`The input ${holdsNone(noun)}`);
  return entries.map((entry, index) =>
    within(() => `line ${entry.line}: ${nameOf(noun, idIn(entry), index + 1)}`, () => read(entry))
  );
}

/**
 * Reads puzzles from text or bytes in any format: JSON, JSON Lines, Net IDs, text grids or ASP
 * facts. Bad input throws an {@linkcode InputError} that names the line, the puzzle and the field.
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
  return parseAll(input, "puzzle", readPuzzle);
}

/**
 * Reads answers, or the keys of whole puzzles as answers, from JSON or JSON Lines.
 *
 * @example
 * ```ts
 * import { check, parseAnswers, parsePuzzles } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const [puzzle] = parsePuzzles(".r#\n...\nR..");
 * const [answer] = parseAnswers('{"moves": "U R"}');
 * assert.equal(check(puzzle, { answer }).outcome, "pass");
 * ```
 */
export function parseAnswers(input: string | Uint8Array): Answer[] {
  return parseAll(input, "answer", readAnswer);
}
