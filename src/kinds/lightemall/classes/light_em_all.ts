import { isDirection, SIDE } from "../../../grid/direction.ts";
import { InputError } from "../../../core/errors.ts";
import { assertOptions } from "../../../core/options.ts";
import { createGrid, type Grid } from "../../../grid/grid.ts";
import { whyOffBoard } from "../../../core/error_wording.ts";
import { cellAt, positionOf } from "../../../grid/position.ts";
import type { Difficulty } from "../../../core/puzzle.ts";
import type { Layout } from "../model.ts";
import { allLit, walkStation } from "../rules.ts";
import { distancesFrom, isLit } from "../../wires/joins.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import { Workspace } from "../../../core/workspace.ts";
import { drawPuzzle, settleSet } from "../../making.ts";
import { lightEmAllKind } from "../kind.ts";
import { GamePiece, tileOf, wiresOf } from "./game_piece.ts";

/** Options for a {@linkcode LightEmAll} game. */
export interface GameOptions {
  /** Any text. The same seed gives the board that `generate` gives. */
  readonly seed?: string | number;
  /** The pattern of the solved wiring, `fractal` by default. */
  readonly layout?: Layout;
  /** The exact grade, for the `random` layout. */
  readonly difficulty?: Difficulty;
  /** The side of a tile in pixels, 40 by default. */
  readonly tileSize?: number;
}

/**
 * A game in play: clicks turn its pieces, and keys walk its power station.
 *
 * @example
 * ```ts
 * import { LightEmAll } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const game = new LightEmAll(4, 4, { seed: 1 });
 * assert.equal(game.radius, 6);
 * assert.equal(game.allPowered(), false);
 *
 * game.onMouseClicked({ x: 10, y: 10 });
 * game.onKeyEvent("down");
 * assert.ok(game.isPoweredAt(game.powerCol, game.powerRow));
 * ```
 */
export class LightEmAll {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** How many joins the power travels. It comes from the solved wiring. */
  radius: number;
  /** The side of a tile in pixels. */
  tileSize: number;
  /** The row of the power station. */
  powerRow: number;
  /** The column of the power station. */
  powerCol: number;
  /** The pieces by column, then by row: `board[c][r]`. */
  readonly board: GamePiece[][];
  /** Every piece, column by column. */
  readonly nodes: GamePiece[];
  readonly #grid: Grid;
  #distances: Int32Array = new Int32Array();

  /** A scrambled, unsolved game, with its size in tiles. */
  constructor(width: number, height: number, options: GameOptions = {}) {
    assertOptions(options);
    const { tileSize = 40, layout = "fractal", ...rest } = options;
    if (!(tileSize > 0 && Number.isFinite(tileSize))) {
      throw new InputError(`Cannot use tileSize ${tileSize}: give a number of pixels above 0`);
    }
    const wanted = { ...rest, width, height, layout };
    const puzzle = drawPuzzle(
      lightEmAllKind,
      settleSet(lightEmAllKind, wanted),
      0,
      new Workspace(),
    );
    const tiles = decodeTiles(puzzle.tiles);
    const pieceAt = (row: number, col: number): GamePiece =>
      new GamePiece(row, col, ...wiresOf(tiles[cellAt(puzzle, { row, col })]));
    this.width = puzzle.width;
    this.height = puzzle.height;
    this.radius = puzzle.radius!;
    this.tileSize = tileSize;
    this.powerRow = puzzle.station.row;
    this.powerCol = puzzle.station.col;
    this.board = Array.from(
      { length: this.width },
      (_, col) => Array.from({ length: this.height }, (_, row) => pieceAt(row, col)),
    );
    this.nodes = this.board.flat();
    this.#grid = createGrid(puzzle);
    this.updatePower();
  }

  /** Turns the tile under a point, given in pixels. A click outside the board does nothing. */
  onMouseClicked(point: { readonly x: number; readonly y: number }): void {
    const { x, y } = { ...point };
    if (typeof x !== "number" || typeof y !== "number") {
      throw new InputError("Cannot click there: give a point as { x, y }, in pixels");
    }
    const [row, col] = [Math.floor(y / this.tileSize), Math.floor(x / this.tileSize)];
    if (whyOffBoard(this, { row, col })) return;
    this.board[col][row].rotate();
    this.updatePower();
  }

  /** Walks the station `up`, `down`, `left` or `right`, along a join. Other keys do nothing. */
  onKeyEvent(key: string): void {
    if (!isDirection(key)) return;
    const station = walkStation(this.#grid, this.#tiles(), this.#station(), SIDE[key]);
    ({ row: this.powerRow, col: this.powerCol } = positionOf(this, station));
    this.updatePower();
  }

  /** Spreads the power afresh. Call it after setting pieces' wires directly. */
  updatePower(): void {
    this.#distances = distancesFrom(this.#grid, this.#tiles(), this.#station());
    for (const piece of this.board.flat()) piece.powerStation = false;
    this.board[this.powerCol][this.powerRow].powerStation = true;
  }

  /** Whether a tile is lit. A place off the board is not. */
  isPoweredAt(col: number, row: number): boolean {
    if (whyOffBoard(this, { row, col })) return false;
    return isLit(this.#distances[cellAt(this, { row, col })], this.radius);
  }

  /** Whether every tile is lit, which wins the game. */
  allPowered(): boolean {
    return allLit(this.#distances, this.radius);
  }

  #station(): number {
    const station = { row: this.powerRow, col: this.powerCol };
    const cause = whyOffBoard(this, station);
    if (cause) throw new InputError(`Cannot place the power station: ${cause}`);
    return cellAt(this, station);
  }

  #tiles(): Uint8Array {
    return this.#grid.open.map((_, cell) => {
      const { row, col } = positionOf(this, cell);
      return tileOf(this.board[col][row]);
    });
  }
}
