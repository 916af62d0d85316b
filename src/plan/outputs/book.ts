import { choiceOf, STRING } from "../../core/options.ts";
import { SHEET_OPTIONS } from "../../print/options.ts";
import { parseTrim, printPaperback, settlePaperback, STOCKS } from "../../print/book/paperback.ts";
import { openFonts } from "../../print/render_pdf.ts";
import { FONT_KEYS, type Output, readFonts, readText, vettedOf } from "../output.ts";
import { LABEL, type Table } from "../table.ts";

const KEYS = {
  paper: STRING,
  stock: choiceOf(STOCKS),
  ink: SHEET_OPTIONS.ink,
  largePrint: SHEET_OPTIONS.largePrint,
  perPage: SHEET_OPTIONS.perPage,
  introduction: STRING,
  copyright: STRING,
  isbn: LABEL,
  backText: STRING,
  ...FONT_KEYS,
};

/** The introduction is a file, so a file's name is a likely slip in place of text to print. */
function assertNoFileName(table: Table, key: string): void {
  if (!/^\S+\.(md|txt)$/i.test(String(table.values[key]))) return;
  table.refuse(key, 'give the text itself, not a file; put several lines between """ marks');
}

/** A paperback. */
export const book: Output = {
  keys: KEYS,

  async prepare(table, { title, subtitle, author, speaker, order, sectionTitles }, host) {
    const values = table.read(KEYS);
    const { paper } = values;
    if (paper !== undefined) table.within("paper", () => parseTrim(paper));
    const introduction = table.file("introduction", (path) => readText(host, path));
    assertNoFileName(table, "copyright");
    assertNoFileName(table, "backText");
    const options = { ...values, title, subtitle, author, introduction };
    const settings = table.within(undefined, () => settlePaperback(options, speaker));
    const fonts = await openFonts(await readFonts(table, host));

    return {
      async publish(puzzles) {
        const sections = order === "rounds" ? [{ puzzles: puzzles.map(vettedOf) }] : sectionTitles
          .map((title, index) => (
            { title, puzzles: puzzles.filter(({ section }) => section === index).map(vettedOf) }
          ));
        host.announce("setting the pages");
        const made = await printPaperback(sections, settings, fonts);
        made.warnings.forEach((warning) => host.warn(warning));
        host.write("interior.pdf", made.interior);
        host.write("cover.pdf", made.cover);
        host.write("screen.pdf", made.screen);
        return `trim ${made.trim}, ${made.pageCount} pages, spine ${made.spine} in on ${settings.stock} paper`;
      },
    };
  },
};
