import { stringifyPuzzle } from "../../formats/json/write.ts";
import { Workspace } from "../../core/workspace.ts";
import { makePuzzle, type Plan } from "../../puzzles/sets.ts";
import type { Task } from "../batch/task.ts";
import { troubleOf } from "../exit_status.ts";
import type { Written } from "./written.ts";

/** A task that writes the puzzle of each index. */
export type GeneratingTask = Task<number, Plan, Written>;

/** Makes a task of one kind's generator. */
export function generating(url: string): GeneratingTask {
  const workspace = new Workspace();
  return {
    url,
    weigh: (_, { settings }) => 400 + 2 * settings.width * settings.height,
    run(index, plan) {
      try {
        const puzzle = makePuzzle(plan, index, workspace);
        return { text: stringifyPuzzle(puzzle), id: puzzle.id };
      } catch (error) {
        return { trouble: troubleOf(error) };
      }
    },
  };
}
