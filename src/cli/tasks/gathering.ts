// Gathers the puzzles of a command that makes one document of them all, and has each one vetted.

import { readPuzzle } from "../../formats/read.ts";
import type { SearchLimits } from "../../core/solving.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import { contextIn } from "../../puzzles/solve.ts";
import { vet, type Vetted } from "../../puzzles/vet.ts";
import { Pool } from "../batch/pool.ts";
import { type Source, sourceOf, type Task } from "../batch/task.ts";
import { type Item, placeOf } from "../io/input.ts";
import { tell } from "../io/streams.ts";
import { troubleOf } from "../trouble.ts";

/** About how many bytes a puzzle and its key hold. */
export function weighPuzzle({ width, height }: Puzzle): number {
  return 400 + 2 * width * height;
}

export const VET: Task<Puzzle, SearchLimits, Vetted> = {
  url: import.meta.url,
  name: "vet",
  weigh: weighPuzzle,
  run: (puzzle, limits, workspace) => vet(puzzle, limits, contextIn(workspace)),
};

async function readAll(input: Source<Item>): Promise<Puzzle[] | undefined> {
  const puzzles: Puzzle[] = [];
  let isWhole = true;
  for await (const items of input) {
    for (const item of items) {
      try {
        puzzles.push(readPuzzle(item));
      } catch (error) {
        tell(`${placeOf(item)}: ${troubleOf(error).message}`);
        isWhole = false;
      }
    }
  }
  return isWhole ? puzzles : undefined;
}

/**
 * What a task makes of every puzzle of the input. If any is bad, each fault is told before any is
 * solved and there is no result, as a book that lacks a puzzle is of no use.
 */
export async function gather<Settings, Result>(
  input: Source<Item>,
  task: Task<Puzzle, Settings, Result>,
  settings: Settings,
  jobs: number | undefined,
): Promise<Result[] | undefined> {
  const puzzles = await readAll(input);
  if (!puzzles) return undefined;
  using pool = new Pool(jobs);
  return (await Array.fromAsync(pool.run(sourceOf(puzzles), task, settings))).flat();
}
