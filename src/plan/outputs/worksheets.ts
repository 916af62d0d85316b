import { counted } from "../../core/error_wording.ts";
import { COUNT, STRING, UNCHECKED } from "../../core/options.ts";
import { SHEET_OPTIONS } from "../../print/options.ts";
import { parsePaper } from "../../print/paper.ts";
import { openFonts } from "../../print/render_pdf.ts";
import { printWorksheets, settleWorksheets } from "../../print/worksheets.ts";
import { FONT_KEYS, type Host, type Output, readFonts, readText, vettedOf } from "../output.ts";
import { STRINGS, type Table } from "../table.ts";
import { readClassList } from "./class_list.ts";

const KEYS = {
  paper: STRING,
  copies: COUNT,
  names: UNCHECKED,
  perPage: SHEET_OPTIONS.perPage,
  ...FONT_KEYS,
};

const MOST_COPIES = 10_000;

/** The name on each sheet. A sheet without one has a line to write it on. */
function readNames(table: Table, host: Host): (string | undefined)[] {
  const { copies, names } = table.read(KEYS);
  if (names === undefined) {
    if (copies === undefined) table.refuse(undefined, "give a number of copies, or names");
    if (copies > MOST_COPIES) table.refuse("copies", `the limit is ${MOST_COPIES}`);
    return Array.from({ length: copies });
  }
  if (copies !== undefined) table.refuse("copies", "each name gets a copy, so give only names");
  if (typeof names === "string") {
    return table.file("names", (path) => readClassList(readText(host, path), path))!;
  }
  const list = table.read({ names: STRINGS }).names!;
  if (list.length === 0) table.refuse("names", "the list is empty");
  return list.map((name) => name.trim() || undefined);
}

/** A different sheet for each pupil, and one key to them all. */
export const worksheets: Output = {
  keys: KEYS,

  async prepare(table, { title, subtitle, speaker }, host) {
    const names = readNames(table, host);
    const { paper, perPage } = table.read(KEYS);
    if (paper !== undefined) table.within("paper", () => parsePaper(paper));
    const settings = settleWorksheets({ title, subtitle, paper, perPage }, speaker);
    const fonts = await openFonts(await readFonts(table, host));
    return {
      copies: names.map((name, copy) => ({ sheet: copy + 1, name })),
      async publish(puzzles) {
        const each = puzzles.length / names.length;
        const sheets = names.map((name, copy) => (
          { name, puzzles: puzzles.slice(copy * each, (copy + 1) * each).map(vettedOf) }
        ));
        host.announce("setting the pages");
        const { worksheets, key, pagesPerSheet, warnings } = await printWorksheets(
          sheets,
          settings,
          fonts,
        );
        warnings.forEach((warning) => host.warn(warning));
        host.write("worksheets.pdf", worksheets);
        host.write("key.pdf", key);
        const sides = pagesPerSheet > 1 ? ", to print on both sides" : "";
        return `${counted(names.length, "sheet")} of ${counted(each, "puzzle")}${sides}`;
      },
    };
  },
};
