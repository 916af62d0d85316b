// @ts-types="@types/papaparse"
import Papa from "papaparse";

/** Rows as a CSV file that any spreadsheet opens as it was meant. */
export function csvText(rows: unknown[][]): string {
  const csv = Papa.unparse(rows, {
    // A spreadsheet would run such text as a formula, so it gets an apostrophe in front.
    escapeFormulae: /^\s*[=+\-@]/,
    // Where the decimal mark is a comma, a spreadsheet splits cells at semicolons.
    quotes: (cell) => typeof cell === "string" && cell.includes(";"),
  });
  // Excel takes a file for UTF-8 only if it starts with a byte-order mark.
  return `${/\P{ASCII}/u.test(csv) ? "\ufeff" : ""}${csv}\r\n`;
}
