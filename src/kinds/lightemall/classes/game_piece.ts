import { InputError } from "../../../core/errors.ts";
import { CELL, FIRST_CELL, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { stationShapes, tileShapes, wireColours } from "../../wires/drawing/wires.ts";
import { GAME_PALETTE } from "../../../toolkit/graphics/palette.ts";
import { group } from "../../../toolkit/graphics/shapes.ts";
import { svgDocument } from "../../../toolkit/graphics/svg.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../../grid/direction.ts";
import { SQUARE } from "../../../grid/tiling.ts";

/**
 * One tile of a {@linkcode LightEmAll} game.
 *
 * @example
 * ```ts
 * import { GamePiece } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const piece = new GamePiece(0, 0, true, false, false, false);
 * piece.rotate();
 * assert.deepEqual([piece.left, piece.top], [false, true]);
 * assert.match(piece.tileImage(40, 5, "gold", false), /<svg/);
 * ```
 */
export class GamePiece {
  /** Counted from 0 at the top. */
  row: number;
  /** Counted from 0 at the left. */
  col: number;
  /** Whether it has a wire toward the left. */
  left: boolean;
  /** Whether it has a wire toward the right. */
  right: boolean;
  /** Whether it has a wire toward the top. */
  top: boolean;
  /** Whether it has a wire toward the bottom. */
  bottom: boolean;
  /** Whether the power station stands on it. */
  powerStation: boolean = false;

  /** A piece at a place, with a wire toward each side that is `true`. */
  constructor(
    row: number,
    col: number,
    left: boolean,
    right: boolean,
    top: boolean,
    bottom: boolean,
  ) {
    this.row = row;
    this.col = col;
    this.left = left;
    this.right = right;
    this.top = top;
    this.bottom = bottom;
  }

  /** Turns it a quarter clockwise, in place. */
  rotate(): void {
    setWires(this, SQUARE.turn(tileOf(this)));
  }

  /** The piece as an SVG document, `size` pixels square. `wireColor` is any CSS colour. */
  tileImage(size: number, wireWidth: number, wireColor: string, hasPowerStation: boolean): string {
    return tileSvg(tileOf(this), size, wireWidth, wireColor, hasPowerStation);
  }
}

/** A piece's wires as the engine's mask of sides. */
export function tileOf({ left, right, top, bottom }: GamePiece): number {
  return (left ? LEFT : 0) | (right ? RIGHT : 0) | (top ? UP : 0) | (bottom ? DOWN : 0);
}

/** The inverse of {@linkcode tileOf}. */
export function setWires(piece: GamePiece, tile: number): void {
  [piece.left, piece.right, piece.top, piece.bottom] = [LEFT, RIGHT, UP, DOWN]
    .map((side) => (tile & side) !== 0);
}

/** One tile as an SVG document, `size` pixels square. The wire may have any CSS colour. */
function tileSvg(
  tile: number,
  size: number,
  wireWidth: number,
  wireColor: string,
  hasStation: boolean,
): string {
  for (const [name, pixels] of [["size", size], ["wire width", wireWidth]] as const) {
    if (Number.isFinite(pixels) && pixels > 0) continue;
    throw new InputError(`Cannot draw a tile with ${name} ${pixels}: give a number above 0`);
  }
  if (typeof wireColor !== "string") {
    throw new InputError("Cannot draw a tile in that colour: give text");
  }
  const scale = size / CELL;
  const look = {
    background: wireColours(GAME_PALETTE).darkTile,
    colour: wireColor,
    width: wireWidth / scale,
  };
  const shapes = [
    ...tileShapes(geometryOf({ grid: "square" }), tile, look),
    ...hasStation ? stationShapes(geometryOf({ grid: "square" }), FIRST_CELL, GAME_PALETTE) : [],
  ];
  const title = hasStation ? "Tile with the power station" : "Tile";
  return svgDocument([group(shapes, { x: 0, y: 0 }, scale)], { width: size, height: size, title });
}
