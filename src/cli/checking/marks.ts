import { type CheckResult, subjectOf } from "./results.ts";

/** What one submission earned. */
export interface Row {
  readonly answers: string;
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

/** The table of marks: a row for each submission, and a column for each puzzle that could be read. */
export class Marks {
  /** Each puzzle's id or, where it has none, its number among them all. */
  readonly columns: string[] = [];
  readonly #rows: ReadonlyMap<string, Row>;

  constructor(submissions: readonly string[]) {
    const names = submissions.length > 0 ? submissions : [OWN_KEYS];
    this.#rows = new Map(
      names.map((answers) => [answers, { answers, passed: 0, score: 0, scores: [], problems: [] }]),
    );
  }

  rows(): Row[] {
    return [...this.#rows.values()];
  }

  addColumn(id: string | undefined): void {
    this.columns.push(id || `puzzle ${this.columns.length + 1}`);
  }

  /** A result for a puzzle goes in the last column. */
  add(result: CheckResult): void {
    const { outcome, subject, message, line, answers = OWN_KEYS, score = 0 } = result;
    const row = this.#rows.get(answers);
    if (!row) return;
    if (subject === "file") row.problems.push(message);
    else if (subject === "answer") {
      row.problems.push(`line ${line}: ${subjectOf(result)}: ${message}`);
    } else if (outcome === "error" || outcome === "unknown") {
      row.problems.push(`${subjectOf(result)}: ${message}`);
    } else {
      row.scores[this.columns.length - 1] = score;
      row.score += score;
      if (outcome === "pass") row.passed++;
    }
  }
}
