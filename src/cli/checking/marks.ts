import { type CheckResult, describeSheet, subjectOf } from "./results.ts";
import type { Sheet } from "./sheets.ts";

/** What one submission, or one sheet, earned. */
export interface Row {
  /** Its first cells in the table. */
  readonly heading: readonly (string | number)[];
  /** The same in a sentence. */
  readonly label: string;
  /** How many puzzles it has, where that is not all of them. */
  readonly total?: number;
  /** Whether it is a sheet that nobody handed in. */
  readonly isMissing?: boolean;
  passed: number;
  score: number;
  /** By column. A puzzle whose answer could not be read has none. */
  readonly scores: number[];
  /** What the marker should know: whatever could not be read, matched or settled. */
  readonly problems: string[];
}

/** The row of a run with no submissions. */
const OWN_KEYS = "(keys)";

/** A score as a report shows it. */
export function rounded(score: number): number {
  return Number(score.toFixed(6));
}

function emptyRow(label: string, heading: Row["heading"]): Row {
  return { label, heading, passed: 0, score: 0, scores: [], problems: [] };
}

/** The table of marks: a row for each submission or sheet, and a column for each puzzle. */
export class Marks {
  /** The titles of each row's first cells. */
  readonly headings: readonly string[];
  /** Each puzzle's id or, where it has none or is on a sheet, its number. */
  readonly columns: string[];
  readonly #rows: ReadonlyMap<string | number, Row>;

  private constructor(headings: string[], columns: string[], rows: [string | number, Row][]) {
    this.headings = headings;
    this.columns = columns;
    this.#rows = new Map(rows);
  }

  /** Its columns are added as the puzzles come. */
  static ofSubmissions(submissions: readonly string[]): Marks {
    const names = submissions.length > 0 ? submissions : [OWN_KEYS];
    return new Marks(["answers"], [], names.map((name) => [name, emptyRow(name, [name])]));
  }

  static ofSheets(sheets: readonly Sheet[], isHandedIn: (sheet: Sheet) => boolean): Marks {
    const length = sheets.reduce((most, { ids }) => Math.max(most, ids.length), 0);
    return new Marks(
      ["sheet", "name"],
      Array.from({ length }, (_, at) => String(at + 1)),
      sheets.map((sheet) => [sheet.sheet, {
        ...emptyRow(describeSheet(sheet), [sheet.sheet, sheet.name ?? ""]),
        total: sheet.ids.length,
        isMissing: !isHandedIn(sheet),
      }]),
    );
  }

  rows(): Row[] {
    return [...this.#rows.values()];
  }

  addColumn(id: string | undefined): void {
    this.columns.push(id || `puzzle ${this.columns.length + 1}`);
  }

  /** A puzzle with no printed number goes in the last column. Its samples share one mark. */
  add(result: CheckResult): void {
    const { outcome, subject, message, line, answers = OWN_KEYS, score = 0 } = result;
    const { sheet, printed = this.columns.length, samples = 1 } = result;
    const row = this.#rows.get(sheet ?? answers);
    if (!row) return;
    if (subject === "file") row.problems.push(message);
    else if (subject === "answer") {
      row.problems.push(`line ${line}: ${subjectOf(result)}: ${message}`);
    } else if (outcome === "error" || outcome === "unknown") {
      row.problems.push(`${subjectOf(result)}: ${message}`);
    } else {
      row.scores[printed - 1] = (row.scores[printed - 1] ?? 0) + score / samples;
      row.score += score / samples;
      if (outcome === "pass") row.passed += 1 / samples;
    }
  }
}
