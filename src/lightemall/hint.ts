import { describePosition, type Position } from "../grid/position.ts";
import { lightEmAllKind } from "./kind.ts";
import type { LightEmAllPuzzle, LightEmAllStep } from "./puzzle.ts";

/** A tile that the player has fixed. */
export interface SettledTile extends Position {
  /** Its hex digit, as turned. */
  readonly tile: string;
}

/** The settled tiles that differ from the solution. */
export function findMistakes(
  puzzle: LightEmAllPuzzle,
  settled: readonly SettledTile[],
): Position[] {
  const { solution } = lightEmAllKind.solve(puzzle, {});
  return settled.filter(({ row, col, tile }) => solution?.tiles[row][col] !== tile)
    .map(({ row, col }) => ({ row, col }));
}

/** The next tile to settle. */
export function nextStep(
  puzzle: LightEmAllPuzzle,
  settled: readonly SettledTile[] = [],
): LightEmAllStep | undefined {
  const { solution } = lightEmAllKind.solve(puzzle, {});
  if (!solution) return undefined;
  const done = new Set(settled.map(describePosition));
  const all = solution.tiles.flatMap((text, row) => [...text].map((_, col) => ({ row, col })));
  const next = findMistakes(puzzle, settled)[0] ??
    all.find((at) => !done.has(describePosition(at)));
  return next && {
    ...next,
    tile: solution.tiles[next.row][next.col],
    level: "expert",
    reason: "A search of the whole board gives this turn.",
  };
}
