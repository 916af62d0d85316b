import { counted, quoted } from "../../core/error_wording.ts";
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
  nameColumns: STRINGS,
  perPage: SHEET_OPTIONS.perPage,
  ...FONT_KEYS,
};

const MOST_COPIES = 10_000;

function readClassFile(table: Table, host: Host): string[] {
  const { nameColumns } = table.read(KEYS);
  if (nameColumns?.length === 0) table.refuse("nameColumns", "the list is empty");
  return table.file("names", (path) => {
    const { names, passedOver } = readClassList(readText(host, path), path, nameColumns);
    if (passedOver.length > 0) host.warn(`${path}: passed over ${passedOver.join(", ")}`);
    return names;
  })!;
}

/** The name on each sheet. A sheet without one has a line to write it on. */
function readNames(table: Table, host: Host): (string | undefined)[] {
  const { copies, names, nameColumns } = table.read(KEYS);
  if (nameColumns && typeof names !== "string") {
    table.refuse("nameColumns", 'these are headings in a class list; give names = "class.csv"');
  }
  if (names === undefined) {
    if (copies === undefined) table.refuse(undefined, "give a number of copies, or names");
    if (copies > MOST_COPIES) table.refuse("copies", `the limit is ${MOST_COPIES}`);
    return Array.from({ length: copies });
  }
  if (copies !== undefined) table.refuse("copies", "each name gets a copy, so give only names");
  if (typeof names === "string") return readClassFile(table, host);
  const list = table.read({ names: STRINGS }).names!;
  if (list.length === 0) table.refuse("names", "the list is empty");
  const file = list.find((name) => /\.(csv|tsv|txt|xlsx?|ods)$/i.test(name));
  if (file) {
    const advice = `to read a class list, leave out the [ ]: names = ${JSON.stringify(file)}`;
    table.refuse("names", `${quoted(file)} would be printed as a pupil's name; ${advice}`);
  }
  return list.map((name) => name.trim() || undefined);
}

/** Enough for a teacher to see that the whole class was read. */
function describePupils(names: readonly (string | undefined)[]): string {
  const pupils = names.filter((name) => name !== undefined).map(quoted);
  if (pupils.length === 0) return "";
  const range = pupils.length === 1 ? pupils[0] : `from ${pupils[0]} to ${pupils.at(-1)}`;
  return `, for ${counted(pupils.length, "pupil")}, ${range}`;
}

/** A different sheet for each pupil, and one key to them all. */
export const worksheets: Output = {
  keys: KEYS,
  unused: ["author"],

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
        const made = `${counted(names.length, "sheet")} of ${counted(each, "puzzle")}`;
        return made + sides + describePupils(names);
      },
    };
  },
};
