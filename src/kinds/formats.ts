import type { Fields } from "../core/fields.ts";
import type { PuzzleBase } from "../core/puzzle.ts";
import type { Picture } from "../toolkit/notation/picture.ts";
import type { Properties, PropertyNames } from "../toolkit/notation/properties.ts";
import type { AnswerPart } from "../toolkit/notation/replies.ts";
import type { Speaker } from "../toolkit/i18n/messages.ts";

/** How a kind reads and writes itself. Whatever reads gives a valid puzzle, or throws. */
export interface Formats<Puzzle, Solution> {
  /** Makes a puzzle of an object that has the kind's declared fields. */
  fromJson(typed: PuzzleBase): Puzzle;
  /** The fields of an answer, where they may be typed more loosely than those of a key. */
  readonly answerFields?: Fields;
  /** Makes a solution of an answer's declared fields, with the board to settle what is unclear. */
  fromAnswer(typed: object, puzzle: Puzzle): Solution;
  /** Whether a file is another program's answer to one puzzle, to be read as free text. */
  isForeignAnswer?(text: string): boolean;
  readonly textGrid: TextGrid<Puzzle>;
  readonly prompting?: Prompting<Puzzle, Solution>;
  readonly neighbours?: readonly NeighbourFormat<Puzzle>[];
  readonly lineReaders?: readonly LineReader<Puzzle>[];
  readonly jsonReaders?: readonly JsonReader<Puzzle>[];
  /** The lines that tell a person the puzzle's key. */
  describeSolution(puzzle: Puzzle, solution: Solution, speaker: Speaker): string[];
}

/** A puzzle as a question in plain English, for a language model. */
export interface Prompting<Puzzle, Solution> {
  /**
   * The rules, the board and the form to answer in, and nothing of the key. The `caption` of a
   * picture, if there is one, stands in place of the board.
   */
  ask(puzzle: Puzzle, caption?: string): string;
  /** A solution in that form. */
  answer(solution: Solution, puzzle: Puzzle): string;
  /** The last solution that some free text gives. An `InputError` says why it gives none. */
  find(part: AnswerPart, puzzle: Puzzle): Solution;
}

/**
 * What the rows of a text grid look like. Titles are free text, so these tests are what keeps a
 * mistyped row from passing as one: whatever mostly looks like a row is read as a row.
 */
export interface Alphabet {
  /** Characters that no other alphabet has. The one without any takes all other text. */
  readonly marks?: RegExp;
  /** Finds a character that is no cell. */
  readonly stranger: RegExp;
  /** Matches one cell of a hexagonal grid, if the kind has those. */
  readonly hexagon?: RegExp;
  /** What the cells are, for messages. */
  readonly cells: string;
  /** Whether a line that is no comment is meant as a row, well formed or not. */
  isPlainlyRow(line: string): boolean;
  /** Whether a line that is not plainly a row could still be one. */
  couldBeRow?(line: string): boolean;
  /** What such a line is when it stands just above an unframed row. By default it is a title. */
  judgeLineAbove?(line: string, row: string): "title" | "row" | "unclear";
}

/** A board as a picture in characters, below `name: value` lines. The id and size are not its job. */
export interface TextGrid<Puzzle> {
  readonly alphabet: Alphabet;
  readonly properties: PropertyNames;
  /** The fields of the board that it can hold. Any other is reported as dropped. */
  readonly holds: readonly string[];
  read(picture: Picture, properties: Properties): Puzzle;
  write(puzzle: Puzzle): string[];
}

/** How a format that is made of lines is found in a file, and read. */
export interface LineReader<Puzzle> {
  /** What its entries are marked with. */
  readonly name: string;
  /** What a file of it holds, for messages: `Net IDs`. */
  readonly contents: string;
  /** What one line of it is, for messages: `a Net ID`. */
  readonly lineName: string;
  /** How the names of such files end, without the dot. */
  readonly extensions: readonly string[];
  /** Whether a puzzle is one line, the whole file, or as many lines as pass a test. */
  readonly span: "line" | "file" | ((text: string) => boolean);
  /** What opens and closes a comment of several lines. */
  readonly blockComment?: readonly [open: string, close: string];
  /** Whether a line is meant as this format, well formed or not. */
  recognises(line: string): boolean;
  /** Whether a line among its lines is a damaged one, and so neither a title nor a comment. */
  claims?(line: string): boolean;
  /** Reads text that starts on the given line of its file. */
  read(text: string, line: number, zlib: Zlib): Puzzle;
}

/** It is lent to readers, as a kind that imported it would make every command load it. */
export interface Zlib {
  /** At most `length` bytes of a zlib stream. It throws on a damaged one. */
  inflate(packed: Uint8Array, length: number): Uint8Array;
  crc32(bytes: Uint8Array): number;
}

/** Another program's JSON. It is asked only about objects that have no `version` and no `kind`. */
export interface JsonReader<Puzzle> {
  /** What a file of it holds, for messages. */
  readonly contents: string;
  recognises(object: Readonly<Record<string, unknown>>): boolean;
  read(object: Readonly<Record<string, unknown>>): Puzzle;
}

/** Another program's format, to write. Kinds that share one each list it under the same name. */
export interface NeighbourFormat<Puzzle> {
  /** As `convert --to` spells it. */
  readonly name: string;
  /** How the name of a file that gridpress writes ends, without the dot. */
  readonly extension: string;
  /** The fields that it can hold, besides the size. Any other is reported as dropped. */
  readonly holds: readonly string[];
  /** What it loses or changes of the fields that it holds. */
  alsoDrops?(puzzle: Puzzle): string[];
  /** Why a file holds only one puzzle, if that is so. */
  readonly whyOnlyOne?: string;
  /** Why it cannot hold a kind, given by its title, that does not list it. */
  whyNotKind(title: string): string;
  /** Whether it tells something of the key, which is then replayed, or else searched for. */
  readonly usesKey?: boolean;
  /** The text of one puzzle, with no final line break. */
  write(puzzle: Puzzle): string;
}
