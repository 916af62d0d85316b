import { oneLine } from "../../core/error_wording.ts";
import { csvText } from "../io/csv.ts";
import { type Marks, rounded } from "./marks.ts";

const MOST_PROBLEMS_TOLD = 3;

function describeProblems(problems: readonly string[]): string {
  const untold = problems.length - MOST_PROBLEMS_TOLD;
  const told = problems.slice(0, MOST_PROBLEMS_TOLD);
  return oneLine([...told, ...untold > 0 ? [`and ${untold} more`] : []].join(" | "));
}

/** The marks as CSV, with a last column for problems if there are any. */
export function marksAsCsv(marks: Marks): string {
  const { columns } = marks;
  const rows = marks.rows();
  const hasProblems = rows.some(({ problems }) => problems.length > 0);
  const table = [
    [
      ...marks.headings,
      "passed",
      "total",
      "score",
      ...columns.map(oneLine),
      ...hasProblems ? ["problems"] : [],
    ],
    ...rows.map((
      { heading, passed, total = columns.length, score, scores, problems, isMissing },
    ) => [
      ...heading.map((cell) => oneLine(String(cell))),
      rounded(passed),
      total,
      rounded(score),
      ...columns.map((_, at) => isMissing || at >= total ? "" : rounded(scores[at] ?? 0)),
      ...hasProblems ? [describeProblems(problems)] : [],
    ]),
  ];
  return csvText(table);
}
