// Pupils' names, from a CSV file as a school's spreadsheet saves it.

import Papa from "papaparse";
import { refuse } from "../../core/errors.ts";
import { quoted } from "../../core/error_wording.ts";

/** The comma comes last, as it may be part of a name and of its heading. */
const DELIMITERS = ["\t", ";", ","];

const NO_HEADING =
  'there are several columns and none is headed as a name; put "Name" above the one to print';

// Headings, in the languages that gridpress prints, without accents, spaces, marks or `PADDING`.
const PUPIL = "(student|pupil|learner|child|schuler(in(nen)?)?|alumn[oa]|estudiante)s?";
const FIRST = "first|(first|given|fore|vor|ruf)name|nombre";
const LAST = "last|(last|family|sur|nach|familien)name|(primer|segundo)?apellido[s12]?";
const PADDING =
  /\(.*\)|\/(a|as|in)\b|\b(of|the|and|de[lrs]?|und|y|la)\b|full|display|legal|preferred/g;

function heading(words: string): RegExp {
  return new RegExp(`^(${PUPIL})?(${words})s?(${PUPIL})?$`);
}

const WHOLE_NAME = heading(`namen?|nombrecompleto|(${FIRST})(${LAST})|(name|${LAST})(${FIRST})`);
const PUPIL_ALONE = new RegExp(`^${PUPIL}$`);
const FIRST_NAME = heading(FIRST);
const LAST_NAME = heading(LAST);

/** The first cell of a row that a gradebook adds to its pupils. */
const SUMMARY =
  /^(total|summe|gesamt|anzahl|average|durchschnitt|promedio|points possible)[\s:\d]*$/i;
/** A line that names the class and no pupil. */
const CLASS_TITLE =
  /^((class|klasse|clase|year|grade|curso) ?\d|class ?list|roster\b|klassenliste|lista de )/i;

/** The columns that make up a name, in order, if the row is a row of headings. */
function nameColumns(row: readonly string[]): number[] {
  const headings = row.map((cell) =>
    cell.normalize("NFD").toLowerCase().replace(PADDING, "").replace(/[^a-z\d()]/g, "")
  );
  const [whole, pupil, first, last] = [WHOLE_NAME, PUPIL_ALONE, FIRST_NAME, LAST_NAME].map((form) =>
    [...headings.keys()].filter((column) => form.test(headings[column]))
  );
  if (first.length > 0 && last.length > 0) return [first[0], ...last];
  // Beside one part of a name, a plain "Name" is the other part.
  if (whole.length > 0) return [...first.slice(0, 1), whole[0], ...last];
  return pupil.length > 0 ? [pupil[0]] : [...first, ...last];
}

/** A way to cut the file into cells, under which it has a row of headings. */
interface Reading {
  readonly rows: readonly string[][];
  readonly headingRow: number;
  readonly columns: readonly number[];
  readonly width: number;
}

function rowsOf(text: string, delimiter: string): string[][] {
  return Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data
    .map((row) => row.map((cell) => cell.trim()));
}

function widthOf(row: readonly string[]): number {
  return row.findLastIndex((cell) => cell !== "") + 1;
}

function readingsOf(text: string): Reading[] {
  return DELIMITERS.flatMap((delimiter) => {
    const rows = rowsOf(text, delimiter);
    // A title such as "Pupils", or a label such as "Name:", may stand above the real headings.
    const headed = [...rows.keys()].filter((row) => nameColumns(rows[row]).length > 0);
    const wide = headed.filter((row) => widthOf(rows[row]) > 1);
    const isLabel = (row: number): boolean => rows[row].some((cell) => cell.endsWith(":"));
    const headingRow = wide.find((row) => !isLabel(row)) ?? wide[0] ?? headed[0];
    if (headingRow === undefined) return [];
    const headings = rows[headingRow];
    return [{ rows, headingRow, columns: nameColumns(headings), width: headings.length }];
  });
}

function namesUnder(reading: Reading, path: string): string[] {
  const { rows, headingRow, columns, width } = reading, headings = rows[headingRow];
  return rows.flatMap((row, index) => {
    const repeatsHeadings = width === 1 ? nameColumns(row).length > 0 : `${row}` === `${headings}`;
    if (index <= headingRow || widthOf(row) === 0 || repeatsHeadings) return [];
    if (SUMMARY.test(row.find(Boolean)!)) return [];
    const place = `${path}, row ${index + 1}`;
    if (widthOf(row) > width) refuse(place, "it has more cells than there are headings");
    if (row[columns[0]] === headings[columns[0]]) refuse(place, NO_HEADING);
    const name = columns.map((column) => row[column]).filter(Boolean).join(" ");
    if (name.includes("\n")) {
      refuse(place, `${quoted(name)} runs over lines: is a quote left open?`);
    }
    return name || refuse(place, "it has no name; give it one, or delete the row");
  });
}

/** With no headings, each line must be one name. A comma and a space are part of it. */
function namesAlone(text: string, path: string): string[] {
  const names = text.split("\n").flatMap((typed, index) => {
    const line = typed.trim().replace(/[,;\t]+$/, "");
    const inQuotes = line.match(/^"((?:[^"]|"")*)"$/)?.[1].replaceAll('""', '"');
    if (inQuotes !== undefined || !/[;\t]|,\S/.test(line)) return (inQuotes ?? line) || [];
    return refuse(`${path}, row ${index + 1}`, NO_HEADING);
  });
  if (names.length === 1 && /,.*,/.test(names[0])) {
    refuse(path, "put each name on a line of its own");
  }
  // Where later lines are like it, the sheets are for classes.
  const hasTitle = names.findLastIndex((name) => CLASS_TITLE.test(name)) === 0;
  return names.slice(hasTitle ? 1 : 0).filter((name) => !SUMMARY.test(name));
}

/** The names in a class list, as they are typed. `path` names the file in a message. */
export function readClassList(typed: string, path: string): string[] {
  const text = typed.replace(/\r\n?/g, "\n").replace(/^"?sep=."?$/im, "");
  // The delimiter is the one that makes most headings, and then no cells beyond them.
  const overflows = ({ rows, headingRow, width }: Reading): number =>
    rows.slice(headingRow).filter((row) => widthOf(row) > width).length;
  const [reading] = readingsOf(text)
    .sort((a, b) => b.width - a.width || overflows(a) - overflows(b));
  const names = reading ? namesUnder(reading, path) : namesAlone(text, path);
  return names.length > 0 ? names : refuse(path, "it holds no names");
}
