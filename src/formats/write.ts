import { InputError } from "../core/errors.ts";
import { toAscii } from "../core/error_wording.ts";
import { SQUARE, tilingOf } from "../grid/tiling.ts";
import type { NeighbourFormat } from "../kinds/formats.ts";
import { ALL_KINDS, KINDS, type OutputFormat, promptingOf, type Puzzle } from "../kinds/mod.ts";
import { textValue } from "../toolkit/notation/properties.ts";
import { PUZZLE_FIELDS } from "../puzzles/declarations.ts";
import { stringifyPuzzle } from "./json/write.ts";
import { writeLink } from "./link.ts";

/**
 * A puzzle as a question and its answer, on one line of JSON without a line break. Its key and its
 * grade are trusted. The line ends with any `more` fields.
 */
export function promptLine(puzzle: Puzzle, more: object = {}): string {
  const { id, kind, analysis, solution } = puzzle;
  const prompting = promptingOf(puzzle);
  return toAscii(JSON.stringify({
    id,
    kind,
    difficulty: analysis?.difficulty ?? null,
    prompt: prompting.ask(puzzle),
    answer: solution ? prompting.answer(solution, puzzle) : null,
    ...more,
  }));
}

export function writeTextGrid(puzzle: Puzzle): string {
  return [
    ...(puzzle.id === undefined ? [] : [`id: ${textValue(puzzle.id)}`]),
    ...(tilingOf(puzzle) === SQUARE ? [] : [`grid: ${tilingOf(puzzle).name}`]),
    `size: ${puzzle.width}x${puzzle.height}`,
    ...KINDS[puzzle.kind].formats.textGrid.write(puzzle),
  ].join("\n");
}

type Writer = Omit<NeighbourFormat<Puzzle>, "whyNotKind"> & Partial<NeighbourFormat<Puzzle>>;

/** All the formats that each kind can be written in. */
const WRITERS: Readonly<Record<string, readonly Writer[]>> = Object.fromEntries(
  ALL_KINDS.map(({ name, fields, formats: { neighbours = [], textGrid } }): [string, Writer[]] => {
    const json = { holds: Object.keys(PUZZLE_FIELDS[name]), write: stringifyPuzzle };
    return [name, [
      { name: "json", extension: "json", ...json },
      { name: "jsonl", extension: "jsonl", ...json },
      ...neighbours,
      { name: "text", extension: "txt", holds: ["id", ...textGrid.holds], write: writeTextGrid },
      {
        name: "link",
        extension: "txt",
        holds: ["id", ...Object.keys(fields.board)],
        write: writeLink,
      },
      // It is no store for a puzzle, so nothing is reported as dropped.
      { name: "prompt", extension: "jsonl", ...json, usesKey: true, write: promptLine },
    ]];
  }),
);

/** What holds for a format whichever kind it is given. */
const FORMATS = new Map(Object.values(WRITERS).flat().map((writer) => [writer.name, writer]));

/** Every output format. */
export const OUTPUT_FORMATS = [...FORMATS.keys()] as readonly OutputFormat[];

/** How the name of a file in the format ends, without the dot. */
export function extensionOf(format: OutputFormat): string {
  return FORMATS.get(format)!.extension;
}

/** Why several puzzles cannot share a file in the format, if they cannot. */
export function whyOnlyOne(format: OutputFormat): string | undefined {
  return FORMATS.get(format)!.whyOnlyOne;
}

export function writerFor({ kind }: Puzzle, format: OutputFormat): Writer {
  const writer = WRITERS[kind].find(({ name }) => name === format);
  if (writer) return writer;
  throw new InputError(FORMATS.get(format)!.whyNotKind!(KINDS[kind].title));
}

const HELD_BY_ALL = ["version", "kind", "width", "height"];

/** What the puzzle has that the format cannot hold. */
export function droppedBy(format: OutputFormat, puzzle: Puzzle): string[] {
  const writer = writerFor(puzzle, format);
  const dropped = Object.keys(PUZZLE_FIELDS[puzzle.kind]).filter((field) =>
    field in puzzle && !HELD_BY_ALL.includes(field) && !writer.holds.includes(field)
  );
  return [...dropped, ...writer.alsoDrops?.(puzzle) ?? []];
}
