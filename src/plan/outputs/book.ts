import { choiceOf, numberIn, STRING } from "../../core/options.ts";
import { COVER_STYLES } from "../../print/book/cover/design.ts";
import { readMarkdown, readPassages } from "../../print/book/markdown.ts";
import {
  type Paperback,
  type PaperbackSection,
  printPaperback,
} from "../../print/book/paperback.ts";
import { parseTrim, settlePaperback } from "../../print/book/paperback_settings.ts";
import {
  type Binding,
  INKS,
  type PrinterName,
  PRINTERS,
  productName,
  STOCKS,
  whyNotInk,
} from "../../print/book/printers.ts";
import { SHEET_OPTIONS } from "../../print/options.ts";
import { openFonts } from "../../print/render_pdf.ts";
import {
  FONT_KEYS,
  type Heading,
  type Host,
  type Output,
  type Placed,
  readFonts,
  readText,
  vettedOf,
} from "../output.ts";
import { COLOURS, LABEL, type Table } from "../table.ts";
import { openPictures, type Pictures } from "./book_pictures.ts";

const KEYS = {
  printer: choiceOf(Object.keys(PRINTERS) as PrinterName[]),
  paper: STRING,
  stock: choiceOf(STOCKS),
  ink: choiceOf(INKS),
  spine: numberIn(0.02, 4, "a width in inches (such as 0.25)"),
  largePrint: SHEET_OPTIONS.largePrint,
  perPage: SHEET_OPTIONS.perPage,
  station: SHEET_OPTIONS.station,
  hints: SHEET_OPTIONS.hints,
  introduction: STRING,
  afterword: STRING,
  copyright: STRING,
  isbn: LABEL,
  series: LABEL,
  volume: LABEL,
  coverStyle: choiceOf(COVER_STYLES),
  coverColours: COLOURS,
  coverImage: STRING,
  backText: STRING,
  ...FONT_KEYS,
};

const SECTION_KEYS = {
  text: STRING,
  perPage: SHEET_OPTIONS.perPage,
  station: SHEET_OPTIONS.station,
  label: LABEL,
};

/** The introduction is a file, so a file's name is a likely slip in place of text to print. */
function assertNoFileName(table: Table, key: string): void {
  if (!/^\S+\.(md|txt)$/i.test(String(table.values[key]))) return;
  table.refuse(key, 'give the text itself, not a file; put several lines between """ marks');
}

/** The printer, paper and ink, which must be on offer together. */
function readBinding(table: Table): Binding & { paper: string } {
  const { printer = "kdp", stock = "white", ink = "black", paper = "6x9" } = table.read(KEYS);
  const binding = { printer: PRINTERS[printer], stock, ink, paper };
  table.within("paper", () => parseTrim(paper, binding.printer));
  const cause = whyNotInk(binding);
  return cause ? table.refuse("ink", cause) : binding;
}

/** Reads what the sections say of their pages, and gives the way to deal puzzles into them. */
function readSections(
  { sections, order }: Heading,
  pictures: Pictures,
  host: Host,
): (puzzles: readonly Placed[]) => PaperbackSection[] {
  const own = sections.map(({ table, title }) => {
    const { text: typed = "", ...values } = table.read(SECTION_KEYS);
    assertNoFileName(table, "text");
    for (const key of order === "rounds" ? ["text", "perPage"] : []) {
      if (key in table.values) host.warn(`${table.placeOf(key)}: it is not used in rounds`);
    }
    const text = table.within("text", () => readPassages(typed, pictures.readingOf(typed)));
    return { ...values, title, text };
  });
  const labelled = (placed: Placed) => {
    const { label, station } = own[placed.section];
    return { ...vettedOf(placed), label, station };
  };
  return (puzzles) =>
    order === "rounds" ? [{ puzzles: puzzles.map(labelled) }] : own.map((values, index) => (
      { ...values, puzzles: puzzles.filter(({ section }) => section === index).map(labelled) }
    ));
}

/** What the printer's form asks about a book. */
function summaryOf({ trim, binding, pageCount, spine, isSpineLettered }: Paperback): string {
  const size = `trim ${trim}, ${pageCount} pages`;
  if (spine === undefined) {
    return `${size} ${productName(binding)}, and no cover.pdf yet: enter ${pageCount} pages for ` +
      `${binding.printer.name}'s cover template, and put the width of its spine in [book] as spine = INCHES`;
  }
  return `${size}, spine ${spine} in ${productName(binding)}${
    isSpineLettered ? "" : ", too thin to letter"
  }`;
}

/** A paperback. */
export const book: Output = {
  keys: KEYS,
  sectionKeys: SECTION_KEYS,

  async prepare(table, plan, host) {
    const { title, subtitle, author, speaker } = plan;
    const values = table.read(KEYS);
    const binding = readBinding(table);
    const coverColours = table.colours("coverColours");
    assertNoFileName(table, "copyright");
    assertNoFileName(table, "backText");
    const pictures = await openPictures(host, binding, speaker);
    const chapter = (path: string) => {
      const source = readText(host, path);
      return readMarkdown(source, pictures.readingOf(source, path));
    };
    const options = {
      ...values,
      ...binding,
      title,
      subtitle,
      author,
      introduction: table.file("introduction", chapter),
      afterword: table.file("afterword", chapter),
      coverImage: table.file("coverImage", (path) => pictures.read(path, coverColours?.[0])),
    };
    const settings = table.within(undefined, () => settlePaperback(options, speaker));
    const sectionsOf = readSections(plan, pictures, host);
    const fonts = await openFonts(await readFonts(table, host));

    return {
      async publish(puzzles) {
        host.announce("setting the pages");
        const made = await printPaperback(sectionsOf(puzzles), settings, fonts, host.freeMemory);
        made.warnings.forEach((warning) => host.warn(warning));
        host.write("interior.pdf", made.interior);
        if (made.cover) host.write("cover.pdf", made.cover);
        host.write("screen.pdf", made.screen);
        if (!host.lacksRasteriser) {
          const [front] = await (await host.rasteriser())([made.front]);
          host.write("front.png", front.bytes);
        }
        return summaryOf(made);
      },
    };
  },
};
