// Gathers the puzzles of a command that makes one document of them all, and runs a task on each.

import type { Task } from "../../core/task.ts";
import { readPuzzle } from "../../formats/read.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import { Pool } from "../batch/pool.ts";
import { type Source, sourceOf } from "../batch/task.ts";
import { type Item, placeOf } from "../io/input.ts";
import { tell } from "../io/streams.ts";
import { troubleOf } from "../trouble.ts";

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
