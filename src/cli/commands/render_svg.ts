import { renderSvg as drawPages, type SheetOptions } from "../../print/render_svg.ts";
import { InputError } from "../../core/errors.ts";
import { EXIT, type ExitStatus } from "../exit_status.ts";
import { OutDir } from "../io/out_dir.ts";
import { openOutput } from "../io/output.ts";
import { readAllPuzzles } from "../io/read_all.ts";
import { warn } from "../io/streams.ts";

export interface RenderSvgFlags extends SheetOptions {
  readonly output?: string;
  readonly outDir?: string;
}

function writePages(folder: OutDir, pages: readonly string[]): void {
  const digits = Math.max(3, String(pages.length).length);
  pages.forEach((page, index) => {
    folder.write(`page-${String(index + 1).padStart(digits, "0")}`, "svg", page);
  });
  const stale = folder.leftOver(/^page-\d+\.svg$/);
  if (stale.length > 0) warn(`the folder also holds older pages, from ${stale[0]} on`);
}

export async function renderSvg(
  files: readonly string[],
  flags: RenderSvgFlags,
): Promise<ExitStatus> {
  const { output: path, outDir, ...options } = flags;
  using output = openOutput(path, files);
  const folder = outDir === undefined ? undefined : new OutDir(outDir);
  const puzzles = await readAllPuzzles(files);
  if (!puzzles) return EXIT.badInput;
  const { pages, warnings } = drawPages(puzzles, options);
  if (!folder && pages.length > 1) {
    throw new InputError(
      `Cannot write ${pages.length} pages as one SVG file: add --out-dir DIR, or use render-pdf`,
    );
  }
  warnings.forEach(warn);
  if (folder) writePages(folder, pages);
  else output.write(pages[0]);
  output.commit();
  return EXIT.ok;
}
