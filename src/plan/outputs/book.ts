import { INKS } from "../../print/options.ts";
import { parseTrim, printPaperback, settlePaperback, STOCKS } from "../../print/book/paperback.ts";
import { openFonts } from "../../print/render_pdf.ts";
import { type Output, readText, vettedOf } from "../output.ts";

/** A paperback. */
export const book: Output = {
  keys: [
    ...["paper", "stock", "ink", "largePrint", "perPage"],
    ...["introduction", "copyright", "isbn", "backText", "font"],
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
      copyright: table.text("copyright"),
      isbn: table.label("isbn"),
      backText: table.text("backText"),
    };
    const settings = table.within(undefined, () => settlePaperback(options, speaker));
    const fonts = await openFonts(
      await host.fonts(table.file("font", (path) => host.readBytes(path))),
    );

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
