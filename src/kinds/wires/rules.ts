// What the wire kinds' rules share: which tiles may answer a board, how one is dealt, and when
// two are the same.
import { InputError } from "../../core/errors.ts";
import type { Random } from "../../core/random.ts";
import { counted, describePosition, describePositions } from "../../core/error_wording.ts";
import type { Workspace } from "../../core/workspace.ts";
import { createGrid } from "../../grid/grid.ts";
import { positionOf, type Size } from "../../grid/position.ts";
import { leastImage } from "../../grid/symmetry.ts";
import { type Tiled, tilingOf } from "../../grid/tiling.ts";
import { decodeTiles, encodeTiles, sidesAsText, type WireBoard } from "./tiles.ts";

function answerTables({ width, height }: Size) {
  return { dealt: new Uint8Array(width * height), answer: new Uint8Array(width * height) };
}

/** An answer's tiles, which live in the workspace, or why they are not turns of those dealt. */
export function readAnswer(
  board: WireBoard,
  rows: readonly string[],
  workspace: Workspace,
): Uint8Array | string {
  const misfit = whyMisfit(board, rows);
  if (misfit) return misfit;
  const { dealt, answer } = workspace.tables(answerTables, board);
  return whySwapped(
    board,
    decodeTiles(board.tiles, board, dealt),
    decodeTiles(rows, board, answer),
  ) ?? answer;
}

function whyMisfit(board: Tiled, rows: readonly string[]): string | undefined {
  const { width, height } = board;
  const { digits, gap } = tilingOf(board);
  const tilesIn = (text: string): number => (text.length + gap.length) / (digits + gap.length);
  if (rows.length !== height) {
    return `the answer has ${counted(rows.length, "row")}, but the board has ${height}`;
  }
  const row = rows.findIndex((text) => tilesIn(text) !== width);
  if (row < 0) return undefined;
  return `row ${row} of the answer has ${
    counted(Math.ceil(tilesIn(rows[row])), "tile")
  }, but the board has ` +
    counted(width, "column");
}

function whySwapped(board: Tiled, dealt: Uint8Array, tiles: Uint8Array): string | undefined {
  const tiling = tilingOf(board);
  const { shapes } = tiling;
  const swapped: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++) {
    if (shapes[tiles[cell]] !== shapes[dealt[cell]]) swapped.push(cell);
  }
  if (swapped.length === 0) return undefined;
  const [first, ...others] = swapped.map((cell) => positionOf(board, cell));
  const [given, expected] = [tiles, dealt].map((each) => tiling.digitsOf(each[swapped[0]]));
  return `the tile at ${describePosition(first)} is "${given}", which is not a turn of the ` +
    `"${expected}" dealt there` +
    (others.length > 0 ? `; the same goes for ${describePositions(others)}` : "");
}

/** How many tiles are dark, and where they are for each cause. `circumstance` follows "dark". */
export function describeDark(
  size: Size,
  cellsByCause: Readonly<Record<string, readonly number[]>>,
  circumstance: string = "",
): string {
  const groups = Object.entries(cellsByCause).filter(([, cells]) => cells.length > 0);
  const causes = groups.map(([cause, cells]) =>
    `${cells.length} ${cause}, at ${describePositions(cells.map((cell) => positionOf(size, cell)))}`
  );
  const count = groups.reduce((sum, [, cells]) => sum + cells.length, 0);
  return `${counted(count, "tile is", "tiles are")} dark${circumstance}: ${causes.join("; ")}`;
}

// A tree is broken by nearly every deal. Only a board with much spare wire needs many.
const MOST_TILES = 10_000_000;
const FEWEST_DEALS = 32;

function dealtTable({ width, height }: Size): Uint8Array {
  return new Uint8Array(width * height);
}

/** Each turn is a few random bits, which are passed over if they count more steps than sides. */
function turnAtRandom(board: Tiled, tiles: Uint8Array, dealt: Uint8Array, random: Random): void {
  const { sideCount, allSides, shapes } = tilingOf(board);
  const bitsATurn = Math.ceil(Math.log2(sideCount));
  for (let cell = 0; cell < tiles.length;) {
    let bits = random.bits();
    for (let left = 32; left >= bitsATurn && cell < tiles.length; left -= bitsATurn) {
      const steps = bits & (1 << bitsATurn) - 1;
      const shape = shapes[tiles[cell]];
      dealt[cell] = (shape | shape << sideCount) >> steps & allSides;
      cell += steps - sideCount >>> 31;
      bits >>= bitsATurn;
    }
  }
}

/** The rows of a board with each tile turned at random, dealt again for as long as it `isJoined`. */
export function deal(
  board: Tiled,
  tiles: Uint8Array,
  random: Random,
  isJoined: (dealt: Uint8Array) => boolean,
  workspace: Workspace,
): string[] {
  const dealt = workspace.tables(dealtTable, board);
  for (let deals = 0; deals < FEWEST_DEALS || deals * tiles.length < MOST_TILES; deals++) {
    turnAtRandom(board, tiles, dealt, random);
    if (!isJoined(dealt)) return encodeTiles(dealt, board, workspace);
  }
  throw new InputError(
    "Cannot scramble the board: it stays fully joined however it is dealt; give it less wire",
  );
}

/** The shapes and the open sides, as text. How the tiles lie makes no difference to it. */
export function shapesAndSides(board: WireBoard): string {
  const { open, tiling } = createGrid(board);
  const shapes = decodeTiles(board.tiles, board).map((tile) => tiling.shapeOf(tile));
  return `${sidesAsText(shapes)} ${sidesAsText(open)}`;
}

/**
 * The shapes, the open sides and a kind's own numbers on some cells, whichever way up the board is.
 * A hole is a blank with no open side.
 */
export function canonicalWires(
  board: WireBoard,
  numbers: Iterable<readonly [cell: number, number: number]> = [],
): string {
  const { open, tiling } = createGrid(board);
  const { sideCount, shapes, mirrorShapes } = tiling;
  const tiles = decodeTiles(board.tiles, board);
  const cells = new Uint32Array(open);
  for (const [cell, number] of numbers) cells[cell] |= number << 2 * sideCount;
  const mirrored = mirrorShapes === shapes ? cells : cells.slice();
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] |= shapes[tiles[cell]] << sideCount;
    mirrored[cell] |= mirrorShapes[tiles[cell]] << sideCount;
  }
  return leastImage(board, cells, mirrored);
}

/** The puzzle with its tiles as its key turns them. */
export function unscramble<
  Puzzle extends WireBoard & { readonly solution?: Pick<WireBoard, "tiles"> | null },
>(puzzle: Puzzle): Puzzle {
  return { ...puzzle, tiles: puzzle.solution!.tiles };
}
