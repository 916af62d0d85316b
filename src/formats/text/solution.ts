import { describePosition } from "../../grid/position.ts";
import type { Solved } from "../../core/kind.ts";
import { counted, oneLine } from "../../core/words.ts";
import type { LightEmAllPuzzle } from "../../kinds/lightemall/model.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import type { RicochetPuzzle } from "../../kinds/ricochet/model.ts";
import { drawWires, writeTextGrid } from "./write.ts";

/** A key that an unfinished search has kept has no grade. */
function gradeNote({ analysis }: Puzzle): string {
  return analysis?.difficulty ? ` (${analysis.difficulty})` : "";
}

function wireAnswer(puzzle: LightEmAllPuzzle): string[] {
  const { solution, analysis: { solutions } = {} } = puzzle;
  if (!solution) return [];
  const count = solutions === 1
    ? "One solution"
    : solutions
    ? "One of several solutions"
    : "A solution";
  return [
    `${count}${gradeNote(puzzle)}, with the station at ${describePosition(solution.station)}:`,
    ...drawWires(puzzle, solution.tiles),
  ];
}

function robotAnswer(puzzle: RicochetPuzzle): string[] {
  const { robots, solution } = puzzle;
  if (!solution) return [];
  const moves = solution.moves.map(({ robot, direction }) =>
    robots.length > 1 ? `${oneLine(robot)} ${direction}` : direction
  );
  const route = moves.join(", ") || "the robot starts on the target";
  return [`${counted(moves.length, "move")}${gradeNote(puzzle)}: ${route}`];
}

/** A solved puzzle for a person to read: the board, its solution and any steps. */
export function writeSolutionText(puzzle: Solved<Puzzle>): string {
  const { status, reason, steps = [] } = puzzle.analysis;
  const verdict = { solved: "Note", unsolvable: "No solution", unknown: "Not known" }[status];
  const digits = String(steps.length).length;
  return [
    writeTextGrid(puzzle),
    "",
    ...(puzzle.kind === "lightemall" ? wireAnswer(puzzle) : robotAnswer(puzzle)),
    ...(reason === undefined ? [] : [`${verdict}: ${oneLine(reason)}`]),
    ...steps.map((step, index) => `${String(index + 1).padStart(digits)}. ${oneLine(step.reason)}`),
  ].join("\n");
}
