import { createGrid } from "../../grid/grid.ts";
import {
  cellAt,
  describePosition,
  describePositions,
  type Position,
  positionOf,
  whyOffBoard,
} from "../../grid/position.ts";
import type { Finding } from "../../core/kind.ts";
import { counted } from "../../core/words.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "./model.ts";
import { CUT_OFF, distancesFrom, isLit, radiusInPlay, winsFrom } from "./rules.ts";
import { reusedBySize } from "../wires/scratch.ts";
import { decodeTiles, shapeOf } from "../wires/tiles.ts";

const tablesFor = reusedBySize(({ width, height }) => ({
  dealt: new Uint8Array(width * height),
  answer: new Uint8Array(width * height),
}));

function fail(message: string): Finding {
  return { outcome: "fail", message };
}

/** Judges an answer by the rules, on the puzzle's own board and radius. */
export function replay(puzzle: LightEmAllPuzzle, answer: LightEmAllSolution): Finding {
  const misfit = whyMisfit(puzzle, answer.tiles);
  if (misfit) return fail(misfit);
  const tiles = decodeTiles(answer.tiles, tablesFor(puzzle).answer);
  const swapped = whySwapped(puzzle, tiles);
  if (swapped) return fail(swapped);
  const offBoard = whyOffBoard(puzzle, answer.station);
  if (offBoard) return fail(`the station's ${offBoard}`);

  const grid = createGrid(puzzle), station = cellAt(puzzle, answer.station);
  const radius = radiusInPlay(puzzle.radius, grid, tiles, station);
  const source = `the station at ${describePosition(answer.station)}`;
  if (!winsFrom(grid, tiles, station, radius)) {
    return fail(describeDark(puzzle, distancesFrom(grid, tiles, station), radius, source));
  }
  return {
    outcome: "pass",
    message: `all ${tiles.length} tiles are turns of those dealt and are lit from ${source}, ` +
      `within radius ${radius}`,
  };
}

function whyMisfit(
  { width, height }: LightEmAllPuzzle,
  rows: readonly string[],
): string | undefined {
  if (rows.length !== height) {
    return `the answer has ${counted(rows.length, "row")}, but the board has ${height}`;
  }
  const row = rows.findIndex((text) => text.length !== width);
  if (row < 0) return undefined;
  return `row ${row} of the answer has ${counted(rows[row].length, "tile")}, but the board has ` +
    counted(width, "column");
}

function whySwapped(puzzle: LightEmAllPuzzle, tiles: Uint8Array): string | undefined {
  const dealt = decodeTiles(puzzle.tiles, tablesFor(puzzle).dealt);
  const swapped: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++) {
    if (shapeOf(tiles[cell]) !== shapeOf(dealt[cell])) swapped.push(cell);
  }
  if (swapped.length === 0) return undefined;
  const [first, ...others] = swapped.map((cell) => positionOf(puzzle, cell));
  const [given, expected] = [tiles, dealt].map((board) => board[swapped[0]].toString(16));
  return `the tile at ${describePosition(first)} is "${given}", which is not a turn of the ` +
    `"${expected}" dealt there` +
    (others.length > 0 ? `; the same goes for ${describePositions(others)}` : "");
}

function describeDark(
  puzzle: LightEmAllPuzzle,
  distances: Int32Array,
  radius: number,
  source: string,
): string {
  const cutOff: Position[] = [], outOfRange: Position[] = [];
  distances.forEach((distance, cell) => {
    if (isLit(distance, radius)) return;
    (distance === CUT_OFF ? cutOff : outOfRange).push(positionOf(puzzle, cell));
  });
  const causes = [
    { dark: cutOff, cause: "cut off" },
    { dark: outOfRange, cause: `out of range, beyond radius ${radius}` },
  ].filter(({ dark }) => dark.length > 0)
    .map(({ dark, cause }) => `${dark.length} ${cause}, at ${describePositions(dark)}`);
  const count = counted(cutOff.length + outOfRange.length, "tile is", "tiles are");
  return `${count} dark with ${source}: ${causes.join("; ")}`;
}
