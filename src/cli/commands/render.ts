// `render-svg` and `render-pdf`, which share most of their flags.

import type { Command, OptionValues } from "@commander-js/extra-typings";
import { InputError } from "../../core/errors.ts";
import type { Proof } from "../../print/job.ts";
import { SHEET_OPTIONS, type SheetOptions } from "../../print/options.ts";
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
import type { OutDir } from "../io/output.ts";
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

/** Sheets come out at 192 dots an inch, which prints well and suits a dense screen. */
const PNG_ZOOM = 2;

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
    .addOption(outDir("page"))
    .addHelpText(
      "after",
      examples(
        "render-svg board.json > board.svg",
        "render-svg board.json --bare --png -o board.png",
        'render-svg set.json --per-page 4 --solutions append --title "Week 3" --out-dir sheets',
      ),
    )
    .action(async (paths, { output: path, outDir, lang, jobs, png, ...flags }) => {
      const format = png || /\.png$/i.test(path ?? "") ? "png" : "svg";
      assertNamedFor(path, format);
      if (format === "png" && outDir === undefined) assertNotTerminal(path, "PNG");
      const { settleSheets } = await import("../../print/settings.ts");
      const { svgSheets } = await import("../../print/render_svg.ts");
      const files = new Files();
      using output = files.openOutput(path);
      const folder = outDir === undefined ? undefined : files.openFolder(outDir);
      const options = { ...flags, lang: await files.readLang(lang) };
      const settings = settleSheets(options);
      const proofs = await proofsIn(await files.openInput(paths), options, jobs);
      if (!proofs) return finish(EXIT.badInput);
      const { pages, warnings } = svgSheets(proofs, settings);
      if (!folder && pages.length > 1) {
        throw new InputError(
          `Cannot write ${pages.length} pages as one ${format.toUpperCase()} file: add ` +
            "--out-dir DIR, or use render-pdf",
        );
      }
      warnings.forEach(warn);
      const rasteriser = format === "png" ? await loadRasteriser() : undefined;
      const { missingFromPictures } = await import("../../print/warnings.ts");
      const missing = pages.flatMap((page) => rasteriser?.missingFrom(page) ?? []);
      missingFromPictures(missing, "PNG files").forEach(warn);
      const fileOf = (page: string) => rasteriser?.png(page, PNG_ZOOM) ?? page;
      if (folder) await writePages(folder, pages, format, fileOf);
      else output.write(fileOf(pages[0]));
      output.commit();
      finish(EXIT.ok);
    });
}

async function writePages(
  folder: OutDir,
  pages: readonly string[],
  format: string,
  fileOf: (page: string) => string | Uint8Array,
): Promise<void> {
  const digits = Math.max(3, String(pages.length).length);
  for (const [index, page] of pages.entries()) {
    await folder.write(`page-${String(index + 1).padStart(digits, "0")}`, format, fileOf(page));
  }
  const stale = folder.leftOver(new RegExp(`^page-\\d+\\.${format}$`));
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
