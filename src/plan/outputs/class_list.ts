// Pupils' names, from a CSV file as a school's spreadsheet saves it. A row is a pupil unless it
// plainly is not, and one that could be either is refused.

import Papa from "papaparse";
import { refuse } from "../../core/errors.ts";
import { listed, quoted } from "../../core/error_wording.ts";
import { findNameColumns, guessNameColumns, type NameColumns } from "./name_headings.ts";

/** What a class list holds. */
export interface ClassList {
  readonly names: string[];
  /** Each pupil's cell in the column of levels, if there is one. */
  readonly levels?: string[];
  /** The rows that are neither empty, the headings nor a pupil, as a message shows them. */
  readonly passedOver: string[];
}

interface Row {
  /** From 1, as a spreadsheet counts. */
  readonly number: number;
  /** Without the empty cells at its end. */
  readonly cells: readonly string[];
}

/** One way to read the file: its rows that are not empty, parted at the headings if it has any. */
interface Layout extends NameColumns {
  readonly above: readonly Row[];
  readonly headings?: Row;
  readonly below: readonly Row[];
  /** How many cells a row may have. */
  readonly width: number;
}

/** The comma comes last, as it may be part of a name and of its heading. */
const DELIMITERS = ["\t", ";", ","];

/** What is left of several columns in a file that is read as one. A name has a space after a comma. */
const HAS_DELIMITER = /[;\t]|,\S/;

const SET_COLUMNS = 'name the headings to print under [worksheets], as in nameColumns = ["Name"]';

const STATISTIC = "(sub)?totals?|totales|sum|summe|gesamt|anzahl|count|average|avg|mean|median|" +
  "\\p{L}*schnitt|mittelwert|promedio|media|maximum|minimum|highest|lowest|points possible";
const OF_CLASS = "class|group|overall|grand|score|mark|grade|of|the|pupils|students|klasse|der|" +
  "schüler|de|del|la|clase|grupo|alumnos|general|nota";
const HAS_STATISTIC = new RegExp(`(?<!\\p{L})(${STATISTIC})(?!\\p{L})`, "iu");
const ONLY_STATISTIC = new RegExp(`^(${STATISTIC}|${OF_CLASS}|\\P{L})+$`, "iu");

const LEVEL_HEADING = /^(level|niveau|nivel)$/i;

/** Words that could head a column, but are more often somebody's name. */
const SURNAME = /^(child|schuler|last)$/i;

const CLASS_TITLE =
  /^((class|klasse|clase|year|grade|curso) ?\d|class ?list|roster\b|klassenliste|lista de )/i;

function rowsOf(text: string, delimiter: string): (Row & { width: number })[] {
  return Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data.flatMap((typed, index) => {
    const cells = typed.map((cell) => cell.trim());
    cells.length = cells.findLastIndex(Boolean) + 1;
    return cells.length > 0 ? { number: index + 1, cells, width: typed.length } : [];
  });
}

function shownRow({ number, cells }: Row): string {
  return `row ${number} (${quoted(cells.filter(Boolean).join(" | "))})`;
}

function nameIn({ cells }: Row, { columns }: NameColumns): string {
  return columns.map((column) => cells[column]).filter(Boolean).join(" ");
}

function isLabelled({ cells }: Row): boolean {
  return cells.some((cell) => cell.endsWith(":"));
}

function isTotal({ cells }: Row): boolean {
  const label = cells.find(Boolean)!;
  return HAS_STATISTIC.test(label) && ONLY_STATISTIC.test(label);
}

/** Whether a row above the headings could be a pupil's, and not a title. */
function couldBePupil(row: Row, layout: Layout): boolean {
  const { above, headings } = layout;
  const name = nameIn(row, layout);
  const isSetApart = headings!.number - row.number > above.length - above.indexOf(row);
  return !isSetApart && row.cells.length >= headings!.cells.length && !isLabelled(row) &&
    /^[^\d:]+$/.test(name) && !CLASS_TITLE.test(name) && !guessNameColumns(row.cells);
}

/** The file under one delimiter, parted at the first row that heads a name. */
function headedLayout(text: string, delimiter: string, wanted?: readonly string[]): Layout[] {
  const rows = rowsOf(text, delimiter);
  const found = rows.map(({ cells }) =>
    wanted ? findNameColumns(cells, wanted) : guessNameColumns(cells)
  );
  const headed = [...rows.keys()].filter((at) => found[at]);
  // A title such as "Pupils", or a label such as "Name:", may stand above the real headings.
  const isTitle = (at: number): boolean =>
    isLabelled(rows[at]) || (rows[at].cells.length === 1 && found[at + 1]?.saysName === true);
  const at = headed.find((at) => !isTitle(at)) ?? headed[0];
  if (at === undefined) return [];
  const { width, ...headings } = rows[at];
  const [above, below] = [rows.slice(0, at), rows.slice(at + 1)];
  const layout = { ...found[at]!, above, headings, below, width };
  // "Schuler, B." is a pupil, and so is a "Child" below other pupils.
  const isPupil = /^[^,]+, [^,]+$/.test(text.split("\n")[headings.number - 1]) ||
    above.some((row) => couldBePupil(row, layout));
  return layout.saysName || !isPupil ? [layout] : [];
}

/** With no headings, each line must be one name. */
function bareLayout(text: string, path: string): Layout {
  const rows = text.split("\n").flatMap((typed, index): Row[] => {
    const line = typed.trim().replace(/[,;\t]+$/, "");
    const inQuotes = line.match(/^"((?:[^"]|"")*)"$/)?.[1].replaceAll('""', '"');
    const row = { number: index + 1, cells: [inQuotes ?? line] };
    if (inQuotes !== undefined || !HAS_DELIMITER.test(line)) return row.cells[0] ? [row] : [];
    const cause = "there are several columns and none is headed as a name";
    return refuse(`${path}, ${shownRow(row)}`, `${cause}; put "Name" above one, or ${SET_COLUMNS}`);
  });
  if (rows.length === 1 && /,.*,/.test(rows[0].cells[0])) {
    refuse(path, "put each name on a line of its own");
  }
  // Where later lines are like it, the sheets are for classes.
  const hasTitle = rows.findLastIndex(({ cells }) => CLASS_TITLE.test(cells[0])) === 0;
  const above = rows.splice(0, hasTitle ? 1 : 0);
  return { columns: [0], saysName: false, hasRivals: false, above, below: rows, width: 1 };
}

function layoutOf(text: string, path: string, wanted?: readonly string[]): Layout {
  // The delimiter is the one that makes most headings, and then no cells beyond them.
  const overflows = ({ below, width }: Layout): number =>
    below.filter(({ cells }) => cells.length > width).length;
  const [layout] = DELIMITERS.flatMap((delimiter) => headedLayout(text, delimiter, wanted))
    .sort((a, b) => +b.saysName - +a.saysName || b.width - a.width || overflows(a) - overflows(b));
  if (layout || !wanted) return layout ?? bareLayout(text, path);
  const start = text.trim().split("\n", 3).map(quoted).join(", ");
  const headings = listed(wanted.map(quoted), "and");
  return refuse(path, `no row has ${headings}, as nameColumns asks; the file starts with ${start}`);
}

/** Whether a row at either end of the list is unlike all the others, as titles and notes are. */
function standsOut(row: Row, pupils: readonly Row[], layout: Layout): boolean {
  const others = pupils.filter((other) => other !== row);
  if (others.length < 2) return false;
  const isUnbroken = (rows: readonly Row[]): boolean =>
    rows.at(-1)!.number - rows[0].number < rows.length;
  const areNumbered = others.every(({ cells }) => /\d/.test(cells[0]));
  const traits = [
    (row: Row) => /[\d:]/.test(nameIn(row, layout)),
    ({ cells }: Row) => areNumbered && cells[0] === "",
  ];
  return traits.some((has) => has(row) && !others.some(has)) ||
    (isUnbroken(others) && !isUnbroken(pupils));
}

/** Whether a row among the pupils could be the real headings, with only titles above it. */
function couldBeHeading(row: Row, isFirst: boolean, layout: Layout): boolean {
  const name = nameIn(row, layout);
  const isBare = !layout.headings;
  if (isFirst && isBare && /\b(name[ns]?|nombres?)\b/i.test(name)) return true;
  if ((isFirst || isBare) && guessNameColumns([name]) && !SURNAME.test(name)) return true;
  return guessNameColumns(row.cells)?.saysName === true;
}

/** Why a row may be no pupil's, if there is a doubt. */
function doubtAbout(row: Row, pupils: readonly Row[], layout: Layout): string | undefined {
  const name = nameIn(row, layout);
  const isTop = row === pupils[0] && !layout.headings;
  if (!/\p{L}/u.test(name)) return `${quoted(name)} is no name`;
  if (layout.headings && layout.width === 1 && HAS_DELIMITER.test(name)) {
    return "it has more cells than there are headings";
  }
  if (HAS_STATISTIC.test(name)) return "it could be a pupil or a total";
  if (couldBeHeading(row, row === pupils[0], layout)) return "it could be a pupil or a heading";
  const isEnd = isTop || row === pupils.at(-1);
  return isEnd && standsOut(row, pupils, layout) ? "it could be a pupil or a note" : undefined;
}

/** Why a row cannot be read as a pupil's, if it cannot. */
function faultOf(row: Row, layout: Layout): string | undefined {
  const name = nameIn(row, layout);
  if (row.cells.length > layout.width) return "it has more cells than there are headings";
  if (name === "") return "it has no name; give it one, or delete the row";
  if (name.includes("\n")) return "the name runs over lines: is a quote left open?";
  if (layout.headings && name === nameIn(layout.headings, layout)) {
    return `there are several columns and none is headed as a name; ${SET_COLUMNS}`;
  }
  return undefined;
}

/**
 * Reads a class list. `path` names the file in a message. `nameColumns` are the headings of the
 * name, in order, and with them no row is in doubt.
 */
export function readClassList(
  typed: string,
  path: string,
  nameColumns?: readonly string[],
): ClassList {
  const text = typed.replace(/\r\n?/g, "\n").replace(/^"?sep=."?$/im, "");
  const layout = layoutOf(text, path, nameColumns);
  const { above, headings, below } = layout;
  const refuseRow = (row: Row, cause: string): never => refuse(`${path}, ${shownRow(row)}`, cause);
  if (layout.hasRivals) {
    const seen = listed(headings!.cells.filter(Boolean).map(quoted), "and");
    refuse(path, `of the headings ${seen}, it is not clear which make the name; ${SET_COLUMNS}`);
  }
  const early = headings && !nameColumns && above.find((row) => couldBePupil(row, layout));
  if (early) {
    const cause = `it could be a pupil, but stands above the headings in ${shownRow(headings)}`;
    refuseRow(early, `${cause}; move it below them, or if it is a title ${SET_COLUMNS}`);
  }

  const isPupil = (row: Row): boolean => !isTotal(row) && `${row.cells}` !== `${headings?.cells}`;
  const pupils = below.filter(isPupil);
  if (pupils.length === 0) refuse(path, "it holds no names");
  for (const row of pupils) {
    const fault = faultOf(row, layout);
    if (fault) refuseRow(row, fault);
    const doubt = !nameColumns && doubtAbout(row, pupils, layout);
    if (doubt) refuseRow(row, `${doubt}; delete the row if it is no pupil, or else ${SET_COLUMNS}`);
  }
  const levelColumn = headings?.cells.findIndex((cell) => LEVEL_HEADING.test(cell)) ?? -1;
  return {
    levels: levelColumn < 0 ? undefined : pupils.map(({ cells }) => cells[levelColumn] ?? ""),
    names: pupils.map((row) => nameIn(row, layout)),
    passedOver: [...above, ...below.filter((row) => !isPupil(row))].map(shownRow),
  };
}
