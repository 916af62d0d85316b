import { whyOffBoard } from "../../../core/error_wording.ts";
import { InputError } from "../../../core/errors.ts";
import { assertIsOptions, assertOptions, UNCHECKED } from "../../../core/options.ts";
import type { Difficulty } from "../../../core/puzzle.ts";
import { isDirection } from "../../../grid/direction.ts";
import { cellAt, positionOf } from "../../../grid/position.ts";
import { SQUARE, tilingOf } from "../../../grid/tiling.ts";
import { isLit } from "../../wires/joins.ts";
import type { Power, TurnAction } from "../../wires/play/game.ts";
import { encodeTiles } from "../../wires/tiles.ts";
import type { Layout, LightEmAllPuzzle } from "../model.ts";
import { LightEmAllGame, type WalkAction } from "../play/game.ts";
import { GamePiece, setWires, tileOf } from "./game_piece.ts";
import { dealtPuzzle, givenPuzzle } from "./puzzles.ts";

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
  powerRow!: number;
  /** The column of the power station. */
  powerCol!: number;
  /** The pieces by column, then by row: `board[c][r]`. */
  readonly board: GamePiece[][];
  /** Every piece, column by column. */
  readonly nodes: GamePiece[];
  readonly #puzzle: LightEmAllPuzzle;
  #power!: Power;

  /** A scrambled, unsolved game, with its size in tiles. */
  constructor(width: number, height: number, options?: GameOptions);
  /** The game of a LightEmAll on squares, from `generate` or `parsePuzzles`. */
  constructor(puzzle: LightEmAllPuzzle, options?: Pick<GameOptions, "tileSize">);
  /** Starts from a size or from a puzzle. */
  constructor(
    first: number | LightEmAllPuzzle,
    second: number | GameOptions = {},
    third: GameOptions = {},
  ) {
    const isGiven = typeof first === "object" && first !== null;
    const options = isGiven ? second as GameOptions : third;
    assertIsOptions(options);
    const { tileSize = 40, ...rest } = options;
    if (!(tileSize > 0 && Number.isFinite(tileSize))) {
      throw new InputError(`Cannot use tileSize ${tileSize}: give a number of pixels above 0`);
    }
    if (isGiven) assertOptions(options, { tileSize: UNCHECKED });
    const puzzle = this.#puzzle = isGiven
      ? givenPuzzle(first)
      : dealtPuzzle(first, second as number, rest);
    if (tilingOf(puzzle) !== SQUARE) {
      throw new InputError("Cannot play on that grid, as a GamePiece is a square: use createGame");
    }
    this.width = puzzle.width;
    this.height = puzzle.height;
    this.radius = puzzle.radius!;
    this.tileSize = tileSize;
    this.board = Array.from(
      { length: this.width },
      (_, col) =>
        Array.from(
          { length: this.height },
          (_, row) => new GamePiece(row, col, false, false, false, false),
        ),
    );
    this.nodes = this.board.flat();
    this.#show(new LightEmAllGame(puzzle));
  }

  /** Turns the tile under a point, given in pixels. A click outside the board does nothing. */
  onMouseClicked(point: { readonly x: number; readonly y: number }): void {
    const { x, y } = { ...point };
    if (typeof x !== "number" || typeof y !== "number") {
      throw new InputError("Cannot click there: give a point as { x, y }, in pixels");
    }
    const [row, col] = [Math.floor(y / this.tileSize), Math.floor(x / this.tileSize)];
    if (!whyOffBoard(this, { row, col })) this.#act({ type: "turn", row, col });
  }

  /** Walks the station `up`, `down`, `left` or `right`, along a join. Other keys do nothing. */
  onKeyEvent(key: string): void {
    if (isDirection(key)) this.#act({ type: "walk", direction: key });
  }

  /** Spreads the power afresh. Call it after setting pieces' wires directly. */
  updatePower(): void {
    this.#show(this.#game());
  }

  /** Whether a tile is lit. A place off the board is not. */
  isPoweredAt(col: number, row: number): boolean {
    if (whyOffBoard(this, { row, col })) return false;
    return isLit(this.#power.distances[cellAt(this, { row, col })], this.radius);
  }

  /** Whether every tile is lit, which wins the game. */
  allPowered(): boolean {
    const { distances, tiles } = this.#power;
    return distances.filter((distance) => isLit(distance, this.radius)).length === tiles;
  }

  #act(action: TurnAction | WalkAction): void {
    const game = this.#game();
    game.act(action);
    this.#show(game);
  }

  /** A program may have set any field, so the game is taken up afresh from them. */
  #game(): LightEmAllGame {
    const { width, height, radius } = this;
    const station = { row: this.powerRow, col: this.powerCol };
    const cause = whyOffBoard(this, station);
    if (cause) throw new InputError(`Cannot place the power station: ${cause}`);
    const tiles = new Uint8Array(width * height).map((_, cell) => tileOf(this.#pieceAt(cell)));
    return new LightEmAllGame({
      ...this.#puzzle,
      tiles: encodeTiles(tiles, this),
      station,
      radius,
    });
  }

  #show(game: LightEmAllGame): void {
    const { tiles, station } = game.history.state;
    tiles.forEach((tile, cell) => {
      const piece = this.#pieceAt(cell);
      setWires(piece, tile);
      piece.powerStation = cell === station;
    });
    ({ row: this.powerRow, col: this.powerCol } = positionOf(this, station));
    this.#power = game.power();
  }

  #pieceAt(cell: number): GamePiece {
    const { row, col } = positionOf(this, cell);
    return this.board[col][row];
  }
}
