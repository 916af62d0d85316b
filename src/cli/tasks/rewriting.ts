// The tasks that write a puzzle for each one that they read.

import { InputError } from "../../core/errors.ts";
import type { SearchLimits, SolveOptions } from "../../core/solving.ts";
import type { Task } from "../../core/task.ts";
import type { Workspace } from "../../core/workspace.ts";
import { type ConvertOptions, writePuzzle } from "../../formats/convert.ts";
import { stringifyPuzzle } from "../../formats/json/write.ts";
import { readPuzzle, readRecipe } from "../../formats/read.ts";
import { writeSolutionText } from "../../formats/text/solution.ts";
import { droppedBy } from "../../formats/write.ts";
import type { OutputFormat } from "../../kinds/mod.ts";
import { mendWith } from "../../puzzles/mend.ts";
import { remakeWith } from "../../puzzles/remake.ts";
import { type ScrambleOptions, scrambleWith } from "../../puzzles/scramble.ts";
import { disclosed, type Disclosure } from "../../puzzles/sets.ts";
import { contextIn, solveWith } from "../../puzzles/solve.ts";
import type { Lang } from "../../toolkit/i18n/messages.ts";
import { type Item, placeOf, weighItem } from "../io/input.ts";
import type { Written } from "../io/set_writer.ts";
import { EXIT, troubleOf } from "../trouble.ts";

type Rewriting<Settings> = Task<Item, Settings, Written>;

/** Makes a task of `rewrite`. Any trouble is told with its place. */
function rewriting<Settings>(
  name: string,
  rewrite: (item: Item, settings: Settings, workspace: Workspace) => Written,
): Rewriting<Settings> {
  return {
    url: import.meta.url,
    name,
    weigh: weighItem,
    run(item, settings, workspace) {
      let written: Written;
      try {
        written = rewrite(item, settings, workspace);
      } catch (error) {
        written = { trouble: troubleOf(error) };
      }
      const { text, id, dropped, trouble } = written;
      const placed = trouble && { ...trouble, message: `${placeOf(item)}: ${trouble.message}` };
      return { text, id, inArray: item.inArray, dropped, trouble: placed };
    },
  };
}

export const REMAKE: Rewriting<Disclosure> = rewriting(
  "remake",
  (item, disclosure, workspace) => {
    const { recipe, meta } = readRecipe(item);
    const puzzle = { ...remakeWith(recipe, workspace), meta };
    return { text: stringifyPuzzle(disclosed(puzzle, disclosure)), id: puzzle.id };
  },
);

export const SCRAMBLE: Rewriting<ScrambleOptions> = rewriting(
  "scramble",
  (item, options, workspace) => ({
    text: stringifyPuzzle(scrambleWith(readPuzzle(item), options, workspace)),
  }),
);

export const MEND: Rewriting<SearchLimits> = rewriting("mend", (item, limits, workspace) => ({
  text: stringifyPuzzle(mendWith(readPuzzle(item), limits, contextIn(workspace))),
}));

export interface SolveSettings {
  readonly options: SolveOptions;
  readonly lang?: Lang;
  readonly format: "json" | "jsonl" | "text";
  /** Refuse every kind but this one. */
  readonly only?: string;
}

export const SOLVE: Rewriting<SolveSettings> = rewriting("solve", (item, settings, workspace) => {
  const puzzle = readPuzzle(item);
  if (settings.only && puzzle.kind !== settings.only) {
    throw new InputError(
      `kind: this is a ${puzzle.kind} puzzle; the solve command takes every kind`,
    );
  }
  const context = contextIn(workspace, settings.lang);
  const solved = solveWith(puzzle, settings.options, context);
  const text = settings.format === "text"
    ? writeSolutionText(solved, context.speaker, settings.options.measure)
    : stringifyPuzzle(solved);
  const { status, reason, steps } = solved.analysis;
  if (status === "solved") {
    const lacksSteps = settings.options.explain && !steps && reason;
    return lacksSteps
      ? { text, trouble: { status: EXIT.ok, message: `solved, but ${reason}` } }
      : { text };
  }
  return status === "unsolvable"
    ? { text, trouble: { status: EXIT.failed, message: `no solution: ${reason}` } }
    : { text, trouble: { status: EXIT.unknown, message: `not known: ${reason}` } };
});

export const CONVERT: Rewriting<{ format: OutputFormat; options: ConvertOptions }> = rewriting(
  "convert",
  (item, { format, options }, workspace) => {
    const puzzle = readPuzzle(item);
    const { text, unfinished } = writePuzzle(puzzle, format, options, contextIn(workspace));
    const trouble = unfinished === undefined ? undefined : {
      status: EXIT.unknown,
      message: `written with no length, which is not known: ${unfinished}`,
    };
    return { text, id: puzzle.id, dropped: droppedBy(format, puzzle), trouble };
  },
);
