import type { OutputFormat } from "../../formats/framing.ts";
import { readPuzzle } from "../../formats/read.ts";
import { droppedBy, WRITERS } from "../../formats/write.ts";
import { rewriting, type RewritingTask } from "./rewrite.ts";

export const task: RewritingTask<OutputFormat> = rewriting(import.meta.url, (item, format) => {
  const puzzle = readPuzzle(item);
  return { text: WRITERS[format](puzzle), id: puzzle.id, dropped: droppedBy(format, puzzle) };
});
