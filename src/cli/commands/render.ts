// `render-svg` and `render-pdf`, which share most of their flags.

import type { Command, OptionValues } from "@commander-js/extra-typings";
import { InputError } from "../../core/errors.ts";
import type { Proof } from "../../print/job.ts";
import { SHEET_OPTIONS, type SheetOptions } from "../../print/options.ts";
import type { SheetSettings } from "../../print/settings.ts";
import {
  addFlags,
  examples,
  FILES,
  type Finish,
  JOBS,
  LANG,
  outDir,
  OUTPUT,
  parsed,
  readPath,
  TIMEOUT,
} from "../flags.ts";
import { Files } from "../io/files.ts";
import { bookFonts, loadRasteriser } from "../io/fonts.ts";
import type { Input } from "../io/input.ts";
import type { PictureFormat } from "../io/picture_files.ts";
import { isStdout, warn } from "../io/streams.ts";
import { EXIT } from "../trouble.ts";

type SheetFlags = Omit<SheetOptions, "lang"> & { lang?: string; output?: string; jobs?: number };
type SheetCommand = Command<[string[]], SheetFlags, OptionValues>;

function sheetCommand(program: Command, name: string): SheetCommand {
  const command = program.command(name).addArgument(FILES);
  addFlags(command, SHEET_OPTIONS);
  return command
    .addOption(LANG)
    .addOption(TIMEOUT)
    .addOption(OUTPUT)
    .addOption(JOBS);
}

/** Refuses a file whose name promises another kind of picture than it would get. */
function assertNamedFor(path: string | undefined, format: string): void {
  const ending = path?.match(/\.(svg|pdf|png|jpe?g|gif|webp|tiff?|bmp)$/i)?.[1].toLowerCase();
  if (ending === undefined || ending === format) return;
  const advice = ending === "svg" && format === "png"
    ? "leave out --png"
    : { svg: "use render-svg", pdf: "use render-pdf", png: "use render-svg" }[ending] ??
      `end its name in .${format}`;
  throw new InputError(`Cannot write ${format.toUpperCase()} to ${path}: ${advice}`);
}

function assertNotTerminal(path: string | undefined, format: string): void {
  if (!isStdout(path) || !Deno.stdout.isTerminal()) return;
  throw new InputError(
    `Cannot write a ${format} to a terminal: add -o FILE, or redirect the output`,
  );
}

const SVG_FORMAT: PictureFormat = { extension: "svg", fileOf: (svg) => svg };

/** The dots an inch of a document's own pixels, of a sheet, and of a board that is set in a column. */
const DPI = { screen: 96, sheet: 192, column: 300 };

/** The way to write some pages as PNG, after a warning of any characters that it cannot show. */
async function pngFormat(
  pages: readonly string[],
  { column }: SheetSettings,
): Promise<PictureFormat> {
  const { png, missingFrom } = await loadRasteriser();
  const { missingFromPictures } = await import("../../print/warnings.ts");
  const { withResolution } = await import("../io/picture_files.ts");
  missingFromPictures(pages.flatMap(missingFrom), "PNG files").forEach(warn);
  const dpi = !column ? DPI.sheet : column.isForScreen ? DPI.screen : DPI.column;
  const fileOf = (svg: string): Uint8Array => {
    const file = png(svg, dpi / DPI.screen);
    return column ? withResolution(file, dpi) : file;
  };
  return { extension: "png", fileOf };
}

/** The puzzles, each solved afresh on whichever core is free, or none if any cannot be read. */
async function proofsIn(
  input: Input,
  options: SheetOptions,
  jobs: number | undefined,
): Promise<Proof[] | undefined> {
  const { gather } = await import("../tasks/gathering.ts");
  const { PROOF } = await import("../../print/job.ts");
  return await gather(input, PROOF, { ...options, lang: undefined }, jobs);
}

export function addRenderSvg(program: Command, finish: Finish): void {
  sheetCommand(program, "render-svg")
    .description("draw print sheets as SVG")
    .option("--png", "write PNG pictures instead; implied by -o FILE.png")
    .option("--by-id", "with --bare and --out-dir, name the files by id, and add captions.csv")
    .addOption(outDir("page"))
    .addHelpText(
      "after",
      examples(
        "render-svg board.json > board.svg",
        "render-svg board.json --bare --png -o board.png",
        'render-svg set.json --per-page 4 --solutions append --title "Week 3" --out-dir sheets',
        "render-svg set.json --bare --width 85mm --caption --by-id --out-dir loose",
      ),
    )
    .action(async (paths, { output: path, outDir, lang, jobs, png, byId, ...flags }) => {
      if (byId && (!flags.bare || outDir === undefined)) {
        throw new InputError("Cannot use --by-id without both --bare and --out-dir DIR");
      }
      const format = png || /\.png$/i.test(path ?? "") ? "png" : "svg";
      assertNamedFor(path, format);
      if (format === "png" && outDir === undefined) assertNotTerminal(path, "PNG");
      const { settleSheets } = await import("../../print/settings.ts");
      const { looseSvgs, svgSheets } = await import("../../print/render_svg.ts");
      const { writeById, writePages } = await import("../io/picture_files.ts");
      const files = new Files();
      using output = files.openOutput(path);
      const folder = outDir === undefined ? undefined : files.openFolder(outDir);
      const options = { ...flags, lang: await files.readLang(lang) };
      const settings = settleSheets(options);
      // The table of captions states what only vetting can tell.
      const vetting = { ...options, caption: options.caption || byId };
      const proofs = await proofsIn(await files.openInput(paths), vetting, jobs);
      if (!proofs) return finish(EXIT.badInput);
      const loose = byId && looseSvgs(proofs, settings);
      const { pages, warnings } = loose || svgSheets(proofs, settings);
      if (!folder && pages.length > 1) {
        throw new InputError(
          `Cannot write ${pages.length} pages as one ${format.toUpperCase()} file: add ` +
            "--out-dir DIR, or use render-pdf",
        );
      }
      warnings.forEach(warn);
      const pictures = format === "png" ? await pngFormat(pages, settings) : SVG_FORMAT;
      if (!folder) output.write(pictures.fileOf(pages[0]));
      else if (loose) await writeById(folder, loose.puzzles, pictures);
      else await writePages(folder, pages, pictures);
      output.commit();
      finish(EXIT.ok);
    });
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
    .action(async (paths, { font: fontPath, output: path, outDir, lang, jobs, ...flags }) => {
      assertNamedFor(path, "pdf");
      if (outDir === undefined) assertNotTerminal(path, "PDF");
      const { openFonts, pdfFile, settlePdf } = await import("../../print/render_pdf.ts");
      const files = new Files();
      using output = files.openOutput(path);
      const folder = outDir === undefined ? undefined : files.openFolder(outDir);
      const options = { ...flags, lang: await files.readLang(lang) };
      const settings = settlePdf(options);
      const font = fontPath === undefined ? undefined : files.readBytes(fontPath, "the font");
      const input = await files.openInput(paths);
      const typefaces = await openFonts(bookFonts(font));
      const proofs = await proofsIn(input, options, jobs);
      if (!proofs) return finish(EXIT.badInput);
      const { bytes, warnings } = await pdfFile(proofs, typefaces, settings);
      warnings.forEach(warn);
      if (folder) await folder.write("puzzles", "pdf", bytes);
      else output.write(bytes);
      output.commit();
      finish(EXIT.ok);
    });
}
