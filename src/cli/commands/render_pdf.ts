import { type PdfOptions, renderPdf as drawPdf } from "../../print/render_pdf.ts";
import { InputError } from "../../core/errors.ts";
import { EXIT, type ExitStatus } from "../exit_status.ts";
import { readFonts } from "../io/fonts.ts";
import { OutDir } from "../io/out_dir.ts";
import { isStdout, openOutput } from "../io/output.ts";
import { readAllPuzzles } from "../io/read_all.ts";
import { warn } from "../io/streams.ts";

export interface RenderPdfFlags extends Omit<PdfOptions, "boldFont"> {
  readonly font?: string;
  readonly output?: string;
  readonly outDir?: string;
}

export async function renderPdf(
  files: readonly string[],
  flags: RenderPdfFlags,
): Promise<ExitStatus> {
  const { font: fontPath, output: path, outDir, ...options } = flags;
  if (outDir === undefined && isStdout(path) && Deno.stdout.isTerminal()) {
    throw new InputError("Cannot write a PDF to a terminal: add -o FILE, or redirect the output");
  }
  using output = openOutput(path, files);
  const folder = outDir === undefined ? undefined : new OutDir(outDir);
  const puzzles = await readAllPuzzles(files);
  if (!puzzles) return EXIT.badInput;
  const { font, boldFont } = await readFonts(fontPath);
  const { bytes, warnings } = await drawPdf(puzzles, font, { ...options, boldFont });
  warnings.forEach(warn);
  if (folder) folder.write("puzzles", "pdf", bytes);
  else output.write(bytes);
  output.commit();
  return EXIT.ok;
}
