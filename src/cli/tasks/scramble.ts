import { stringifyPuzzle } from "../../formats/json/write.ts";
import { readPuzzle } from "../../formats/read.ts";
import { scramble, type ScrambleOptions } from "../../puzzles/scramble.ts";
import { rewriting, type RewritingTask } from "./rewrite.ts";

export const task: RewritingTask<ScrambleOptions> = rewriting(
  import.meta.url,
  (item, options) => ({ text: stringifyPuzzle(scramble(readPuzzle(item), options)) }),
);
