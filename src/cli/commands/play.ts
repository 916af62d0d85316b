import { type PlayOptions, renderPlayPage } from "../../play/render_page.ts";
import { EXIT, type ExitStatus } from "../exit_status.ts";
import { openOutput } from "../io/output.ts";
import { readAllPuzzles } from "../io/read_all.ts";

export interface PlayFlags extends PlayOptions {
  readonly output?: string;
}

export async function play(files: readonly string[], flags: PlayFlags): Promise<ExitStatus> {
  const { output: path, ...options } = flags;
  using output = openOutput(path, files);
  const puzzles = await readAllPuzzles(files);
  if (!puzzles) return EXIT.badInput;
  output.write(renderPlayPage(puzzles, options));
  output.commit();
  return EXIT.ok;
}
