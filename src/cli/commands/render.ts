// `render-svg` and `render-pdf`, which share most of their flags.

import type { Command, OptionValues } from "@commander-js/extra-typings";
import { InputError } from "../../core/errors.ts";
import { readCountingNumber } from "../../core/options.ts";
import type { SheetOptions } from "../../print/render_svg.ts";
import {
  choice,
  examples,
  FILES,
  type Finish,
  outDir,
  OUTPUT,
  parsed,
  readPath,
  TIMEOUT,
} from "../flags.ts";
import { Files } from "../io/files.ts";
import { bookFonts } from "../io/fonts.ts";
import type { OutDir } from "../io/output.ts";
import { isStdout, warn } from "../io/streams.ts";
import { EXIT } from "../trouble.ts";

type SheetFlags = Pick<SheetOptions, keyof SheetOptions> & { output?: string };
type SheetCommand = Command<[string[]], SheetFlags, OptionValues>;

function sheetCommand(program: Command, name: string): SheetCommand {
  return program.command(name)
    .addArgument(FILES)
    .option("--paper <size>", "a4 (the default), letter, a5, a3, 6x9, or a size such as 7x10in")
    .addOption(parsed(
      "--per-page <n>",
      "puzzles a page (default: as many as stay comfortable)",
      readCountingNumber,
    ))
    .addOption(
      choice("--solutions <which>", "answer pages; none by default", ["none", "append", "only"]),
    )
    .addOption(
      choice("--style <style>", "for a pencil (the default), or the game's look", [
        "pencil",
        "tiles",
      ]),
    )
    .option("--title <text>", "the heading of each page")
    .addOption(choice("--ink <ink>", "colour (the default), or black alone", ["black", "colour"]))
    .option("--large-print", "type of 16 pt or more, and boards that fill the page")
    .option("--bare", "draw each board alone, with no page around it")
    .addOption(TIMEOUT)
    .addOption(OUTPUT);
}

export function addRenderSvg(program: Command, finish: Finish): void {
  sheetCommand(program, "render-svg")
    .description("draw print sheets as SVG")
    .addOption(outDir("page"))
    .addHelpText(
      "after",
      examples(
        "render-svg board.json > board.svg",
        'render-svg set.json --per-page 4 --solutions append --title "Week 3" --out-dir sheets',
      ),
    )
    .action(async (paths, { output: path, outDir, ...options }) => {
      const { gather } = await import("../tasks/gathering.ts");
      const { renderSvg } = await import("../../print/render_svg.ts");
      const files = new Files();
      using output = files.openOutput(path);
      const folder = outDir === undefined ? undefined : files.openFolder(outDir);
      const puzzles = await gather(await files.openInput(paths));
      if (!puzzles) return finish(EXIT.badInput);
      const { pages, warnings } = renderSvg(puzzles, options);
      if (!folder && pages.length > 1) {
        throw new InputError(
          `Cannot write ${pages.length} pages as one SVG file: add --out-dir DIR, or use render-pdf`,
        );
      }
      warnings.forEach(warn);
      if (folder) writePages(folder, pages);
      else output.write(pages[0]);
      output.commit();
      finish(EXIT.ok);
    });
}

function writePages(folder: OutDir, pages: readonly string[]): void {
  const digits = Math.max(3, String(pages.length).length);
  pages.forEach((page, index) => {
    folder.write(`page-${String(index + 1).padStart(digits, "0")}`, "svg", page);
  });
  const stale = folder.leftOver(/^page-\d+\.svg$/);
  if (stale.length > 0) warn(`the folder also holds older pages, from ${stale[0]} on`);
}

export function addRenderPdf(program: Command, finish: Finish): void {
  sheetCommand(program, "render-pdf")
    .description("draw the same sheets, or a whole book, as one PDF")
    .option("--book", "add a title page, contents, how to play, sections and answers")
    .addOption(
      parsed("--font <file>", "a TrueType or OpenType font (default: Source Sans)", readPath),
    )
    .addOption(outDir("run, named puzzles.pdf,"))
    .addHelpText(
      "after",
      examples(
        "render-pdf set.json --solutions append -o sheets.pdf",
        'render-pdf set.json robots.json --book --paper 6x9 --title "Wires and Robots" -o book.pdf',
      ),
    )
    .action(async (paths, { font: fontPath, output: path, outDir, ...options }) => {
      if (outDir === undefined && isStdout(path) && Deno.stdout.isTerminal()) {
        throw new InputError(
          "Cannot write a PDF to a terminal: add -o FILE, or redirect the output",
        );
      }
      const { gather } = await import("../tasks/gathering.ts");
      const { renderPdf } = await import("../../print/render_pdf.ts");
      const files = new Files();
      using output = files.openOutput(path);
      const folder = outDir === undefined ? undefined : files.openFolder(outDir);
      const puzzles = await gather(await files.openInput(paths));
      if (!puzzles) return finish(EXIT.badInput);
      const font = fontPath === undefined ? undefined : files.readBytes(fontPath, "the font");
      const { bytes, warnings } = await renderPdf(puzzles, await bookFonts(font), options);
      warnings.forEach(warn);
      if (folder) folder.write("puzzles", "pdf", bytes);
      else output.write(bytes);
      output.commit();
      finish(EXIT.ok);
    });
}
