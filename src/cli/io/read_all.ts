import { readPuzzle } from "../../formats/read.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import { troubleOf } from "../exit_status.ts";
import { Input, placeOf } from "./input.ts";
import { tell } from "./streams.ts";

/**
 * Every puzzle in the files, for a command that makes one document of them. If any is bad, each
 * fault is told and there is no result, as a book that lacks a puzzle is of no use.
 */
export async function readAllPuzzles(paths: readonly string[]): Promise<Puzzle[] | undefined> {
  const puzzles: Puzzle[] = [];
  let isWhole = true;
  for await (const items of new Input(paths)) {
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
