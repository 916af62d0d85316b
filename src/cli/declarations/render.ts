import type { Command, OptionValues } from "@commander-js/extra-typings";
import type { SheetOptions } from "../../print/render_svg.ts";
import { choice, examples, FILES, type Finish, outDir, OUTPUT, TIMEOUT } from "./options.ts";
import * as values from "./values.ts";

type SheetFlags = Pick<SheetOptions, keyof SheetOptions> & { output?: string };
type SheetCommand = Command<[string[]], SheetFlags, OptionValues>;

function sheetCommand(program: Command, name: string): SheetCommand {
  return program.command(name)
    .addArgument(FILES)
    .option("--paper <size>", "a4 (the default), letter, a5, a3, 6x9, or a size such as 7x10in")
    .option(
      "--per-page <n>",
      "puzzles a page (default: as many as stay comfortable)",
      values.countingNumber,
    )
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
    .option("--bare", "draw each board alone, with no page around it")
    .addOption(TIMEOUT)
    .addOption(OUTPUT);
}

export function declareRender(program: Command, finish: Finish): void {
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
    .action(async (files, options) => {
      const { renderSvg } = await import("../commands/render_svg.ts");
      finish(await renderSvg(files, options));
    });

  sheetCommand(program, "render-pdf")
    .description("draw the same sheets, or a whole book, as one PDF")
    .option("--book", "add a title page, contents, how to play, sections and answers")
    .option("--font <file>", "a TrueType or OpenType font (default: DejaVu Sans)", values.path)
    .addOption(outDir("run, named puzzles.pdf,"))
    .addHelpText(
      "after",
      examples(
        "render-pdf set.json --solutions append -o sheets.pdf",
        'render-pdf set.json robots.json --book --paper 6x9 --title "Wires and Robots" -o book.pdf',
      ),
    )
    .action(async (files, options) => {
      const { renderPdf } = await import("../commands/render_pdf.ts");
      finish(await renderPdf(files, options));
    });
}
