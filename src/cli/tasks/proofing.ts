// The task of `render-svg` and `render-pdf`. It stands apart so that `play` loads no print code.

import type { Puzzle } from "../../kinds/mod.ts";
import { type Proof, proofOf } from "../../print/job.ts";
import type { SheetOptions } from "../../print/options.ts";
import { contextIn } from "../../puzzles/solve.ts";
import type { Task } from "../batch/task.ts";
import { weighPuzzle } from "./gathering.ts";

export const PROOF: Task<Puzzle, SheetOptions, Proof> = {
  url: import.meta.url,
  name: "proof",
  weigh: weighPuzzle,
  run: (puzzle, options, workspace) => proofOf(puzzle, options, contextIn(workspace)),
};
