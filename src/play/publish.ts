import { GaveUpError, UnsolvableError } from "../core/errors.ts";
import type { SearchLimits } from "../core/kind.ts";
import { fixedRadius } from "../kinds/lightemall/radius.ts";
import { KINDS, type Puzzle } from "../kinds/mod.ts";
import { nameInSet } from "../puzzles/names.ts";
import { createContext, solve } from "../puzzles/solve.ts";
import type { PagePuzzle } from "./page_data.ts";

/**
 * Proves a puzzle fit to play, and keeps of it what the page needs. Fields are named one by one, so
 * that nothing else in the file, such as a seed or a LightEmAll's key, can reach the page.
 */
export function publish(puzzle: Puzzle, index: number, limits: SearchLimits): PagePuzzle {
  const { version, id, width, height } = puzzle;
  const refusal = `Cannot play puzzle ${nameInSet(puzzle, index)}`;
  const key = puzzle.solution &&
    KINDS[puzzle.kind].replay(puzzle, puzzle.solution, createContext());
  if (key && key.outcome !== "pass") {
    throw new UnsolvableError(
      `${refusal}: its key does not win: ${key.message}. The solve command writes a new key`,
    );
  }

  const solved = solve(puzzle, limits);
  const { status, reason, difficulty } = solved.analysis;
  if (status === "unsolvable") {
    throw new UnsolvableError(`${refusal}: it has no solution: ${reason}`);
  }
  // A winning key is proof enough of a LightEmAll, but a Ricochet shows its fewest moves.
  if (status === "unknown" && !(key && solved.kind === "lightemall")) {
    throw new GaveUpError(`${refusal}: ${reason}. Raise the timeout, or leave the puzzle out`);
  }

  const common = { version, id, width, height, difficulty };
  if (solved.kind === "lightemall") {
    const { kind, wrap, walls, tiles, station } = solved;
    // Left to the page, the radius would come from the wiring in hand and change with every turn.
    const radius = fixedRadius(solved);
    return { ...common, kind, wrap, walls, tiles, station, radius };
  }
  const { kind, blocks, walls, robots, target, solution } = solved;
  return { ...common, kind, blocks, walls, robots, target, shortest: solution!.moves };
}
