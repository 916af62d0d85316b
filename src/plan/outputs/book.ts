import { INKS } from "../../print/options.ts";
import { parseTrim, printPaperback, settlePaperback, STOCKS } from "../../print/book/paperback.ts";
import { openFonts } from "../../print/render_pdf.ts";
import { FONT_KEYS, type Output, readFonts, readText, vettedOf } from "../output.ts";
import type { Table } from "../table.ts";

/** Text to print. The introduction is a file, so a file's name is a likely slip here. */
function wordsOf(table: Table, key: string): string | undefined {
  const text = table.text(key);
  if (!/^\S+\.(md|txt)$/i.test(text ?? "")) return text;
  return table.refuse(key, 'give the text itself, not a file; put several lines between """ marks');
}

/** A paperback. */
export const book: Output = {
  keys: [
    ...["paper", "stock", "ink", "largePrint", "perPage"],
    ...["introduction", "copyright", "isbn", "backText", ...FONT_KEYS],
  ],

  async prepare(table, { title, subtitle, author, speaker, order, sectionTitles }, host) {
    const paper = table.text("paper");
    if (paper !== undefined) table.within("paper", () => parseTrim(paper));
    const options = {
      title,
      subtitle,
      author,
      paper,
      stock: table.choice("stock", STOCKS),
      ink: table.choice("ink", INKS),
      largePrint: table.flag("largePrint"),
      perPage: table.count("perPage"),
      introduction: table.file("introduction", (path) => readText(host, path)),
      copyright: wordsOf(table, "copyright"),
      isbn: table.label("isbn"),
      backText: wordsOf(table, "backText"),
    };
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
