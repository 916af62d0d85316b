import { describePositions, type Position, positionOf } from "../../grid/position.ts";
import type { Finding, SearchLimits, Solved, SolveOptions } from "../../core/kind.ts";
import { counted } from "../../core/words.ts";
import { EXPERT_EFFORT } from "../wires/deduction/grade.ts";
import { explain } from "../wires/explain/explain.ts";
import type { LightEmAllAnalysis, LightEmAllPuzzle, LightEmAllStep } from "./model.ts";
import { startDeadline, whyCutShort } from "../wires/deadline.ts";
import { WinSearch } from "./search/wins.ts";
import { encodeTiles } from "../wires/tiles.ts";

/** Looks for two wins, and returns why that is not known if the search is cut short. */
function findTwo(search: WinSearch): string | undefined {
  const why = whyCutShort(() => search.find(2));
  if (why === undefined) return undefined;
  if (search.wins.length > 0) return `${why}, with one solution found and a second not ruled out`;
  return search.spare > 0 ? `${why}; spare wire leaves little to deduce on this board` : why;
}

/** Solves from the board alone, replacing any `solution` and `analysis`. */
export function solve(puzzle: LightEmAllPuzzle, options: SolveOptions): Solved<LightEmAllPuzzle> {
  const { solution: _key, ...board } = puzzle;
  const deadline = startDeadline(options), search = new WinSearch(puzzle, deadline);
  let reason = findTwo(search);
  const { wins } = search;
  if (wins.length === 0) {
    if (reason) return { ...board, analysis: { status: "unknown", reason } };
    const analysis = { status: "unsolvable", reason: search.whyNone, solutions: 0 } as const;
    return { ...board, solution: null, analysis };
  }

  const findings: LightEmAllAnalysis = reason ? {} : {
    solutions: wins.length,
    ...(wins.length === 1 && (search.effort ?? EXPERT_EFFORT)),
  };
  const steps: LightEmAllStep[] = [];
  if (options.explain) {
    const why = whyCutShort(() => {
      const isUnique = findings.solutions === 1;
      for (const step of explain(search, wins[0].tiles, { isUnique, deadline })) {
        steps.push(step);
      }
    });
    reason ??= why && `the steps are incomplete, as ${why}`;
  }
  return {
    ...board,
    solution: {
      tiles: encodeTiles(wins[0].tiles, puzzle.width),
      station: positionOf(puzzle, wins[0].station),
    },
    analysis: {
      status: "solved",
      ...(reason && { reason }),
      ...findings,
      ...(options.explain && { steps }),
    },
  };
}

/** Searches afresh for a second solution, and shows where it differs from the first. */
export function checkUnique(puzzle: LightEmAllPuzzle, limits: SearchLimits): Finding {
  const search = new WinSearch(puzzle, startDeadline(limits)), why = findTwo(search);
  if (why) return { outcome: "unknown", message: `not known to be unique: ${why}` };
  const [first, second] = search.wins;
  if (!first) return { outcome: "fail", message: `unsolvable: ${search.whyNone}` };
  if (!second) return { outcome: "pass", message: "exactly one arrangement wins" };
  const differences: Position[] = [];
  first.tiles.forEach((tile, cell) => {
    if (tile !== second.tiles[cell]) differences.push(positionOf(puzzle, cell));
  });
  return {
    outcome: "fail",
    message: `not unique: two solutions differ in ${counted(differences.length, "tile")}, at ` +
      describePositions(differences, 24),
  };
}
