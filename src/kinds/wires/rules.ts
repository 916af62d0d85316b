// What the wire kinds' rules share: which tiles may answer a board, how one is dealt, and when
// two are the same.
import { InputError } from "../../core/errors.ts";
import type { Random } from "../../core/random.ts";
import { counted, describePosition, describePositions } from "../../core/error_wording.ts";
import type { Workspace } from "../../core/workspace.ts";
import { createGrid } from "../../grid/grid.ts";
import { cellAt, type Position, positionOf, type Size } from "../../grid/position.ts";
import { leastImage } from "../../grid/symmetry.ts";
import { decodeTiles, encodeTiles, hexDigits, shapeOf, turn, type WireBoard } from "./tiles.ts";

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

function whyMisfit(
  { width, height }: Size,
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

function whySwapped(size: Size, dealt: Uint8Array, tiles: Uint8Array): string | undefined {
  const swapped: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++) {
    if (shapeOf(tiles[cell]) !== shapeOf(dealt[cell])) swapped.push(cell);
  }
  if (swapped.length === 0) return undefined;
  const [first, ...others] = swapped.map((cell) => positionOf(size, cell));
  const [given, expected] = [tiles, dealt].map((board) => board[swapped[0]].toString(16));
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

/** The rows of a board with each tile turned at random, dealt again for as long as it `isJoined`. */
export function deal(
  size: Size,
  tiles: Uint8Array,
  random: Random,
  isJoined: (dealt: Uint8Array) => boolean,
  workspace: Workspace,
): string[] {
  const dealt = workspace.tables(dealtTable, size);
  for (let deals = 0; deals < FEWEST_DEALS || deals * tiles.length < MOST_TILES; deals++) {
    for (let cell = 0, bits = 0; cell < tiles.length; cell++, bits >>= 2) {
      if (cell % 16 === 0) bits = random.bits();
      dealt[cell] = turn(shapeOf(tiles[cell]), bits);
    }
    if (!isJoined(dealt)) return encodeTiles(dealt, size.width, workspace);
  }
  throw new InputError(
    "Cannot scramble the board: it stays fully joined however it is dealt; give it less wire",
  );
}

/** The shapes and the open sides, as text. How the tiles lie makes no difference to it. */
export function shapesAndSides(board: WireBoard): string {
  const shapes = decodeTiles(board.tiles).map(shapeOf), { open } = createGrid(board);
  return `${hexDigits(shapes)} ${hexDigits(open)}`;
}

const SHAPE_SHIFT = 4, STATION_SHIFT = 8;

/**
 * The shapes, the open sides and any stations that are fixed, whichever way up the board is. Every
 * shape is its own mirror image, and a hole is a blank with no open side.
 */
export function canonicalWires(
  board: WireBoard,
  stations: readonly (Position & { readonly radius: number })[] = [],
): string {
  const { open } = createGrid(board), tiles = decodeTiles(board.tiles);
  const cells = new Uint32Array(open);
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] |= shapeOf(tiles[cell]) << SHAPE_SHIFT;
  }
  for (const station of stations) {
    // No route is longer than the board has cells, so all greater radii are alike.
    cells[cellAt(board, station)] |= Math.min(station.radius, cells.length) + 1 << STATION_SHIFT;
  }
  return leastImage(board, cells);
}

/** The puzzle with its tiles as its key turns them. */
export function unscramble<
  Puzzle extends WireBoard & { readonly solution?: Pick<WireBoard, "tiles"> | null },
>(puzzle: Puzzle): Puzzle {
  return { ...puzzle, tiles: puzzle.solution!.tiles };
}
