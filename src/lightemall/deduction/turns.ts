// The turns that a tile may still take, as one byte: its shape in the high four bits, and in the
// low four a bit for each quarter turn of that shape. Turns that look the same share one bit.
import { ALL_SIDES } from "../../grid/direction.ts";
import { shapeOf, turn } from "../tiles.ts";

export const SHAPE_BITS = 0xf0;
export const TURN_BITS = 0x0f;

/** The tile that one turn bit stands for. */
export function tileOf(turns: number, bit: number): number {
  return turn(turns >> 4, 31 - Math.clz32(bit));
}

/** The bits of the turns that are left. */
export function turnBits(turns: number): number[] {
  return [1, 2, 4, 8].filter((bit) => turns & bit);
}

/** The tiles that are still possible. */
export function tilesOf(turns: number): number[] {
  return turnBits(turns).map((bit) => tileOf(turns, bit));
}

/** Every distinct turn of a tile. */
export function allTurns(tile: number): number {
  const shape = shapeOf(tile);
  const distinct = turn(shape, 1) === shape ? 0b1 : turn(shape, 2) === shape ? 0b11 : 0b1111;
  return shape << 4 | distinct;
}

/** Those of the turns that have a wire on every `wired` side and on no `bare` one. */
export function turnsWith(turns: number, wired: number, bare: number): number {
  for (let bit = 1; bit <= 8; bit <<= 1) {
    if ((tileOf(turns, bit) & (wired | bare)) !== wired) turns &= ~bit;
  }
  return turns;
}

/** The one turn that looks like the tile. */
export function onlyTurn(tile: number): number {
  return turnsWith(allTurns(tile), tile, 0);
}

/** Whether at most one turn is left. */
export function isSettled(turns: number): boolean {
  return (turns & (turns - 1) & TURN_BITS) === 0;
}

/** The sides that are wired in every turn left (low four bits) and in none (high four bits). */
export const CERTAIN: Uint8Array = new Uint8Array(256).map((_, turns) => {
  if ((turns & TURN_BITS) === 0) return 0;
  let wired = ALL_SIDES, bare = ALL_SIDES;
  for (let bit = 1; bit <= 8; bit <<= 1) {
    if (!(turns & bit)) continue;
    wired &= tileOf(turns, bit);
    bare &= ~tileOf(turns, bit);
  }
  return bare << 4 | wired;
});

/** The sides that have a wire however the tile ends up. */
export function wiredSides(turns: number): number {
  return CERTAIN[turns] & ALL_SIDES;
}

/** The sides that have no wire however the tile ends up. */
export function bareSides(turns: number): number {
  return CERTAIN[turns] >> 4;
}

/** The sides that may go either way. */
export function doubtfulSides(turns: number): number {
  const certain = CERTAIN[turns];
  return ALL_SIDES & ~(certain | certain >> 4);
}

/** The cells that have more than one turn left, in reading order. */
export function unsettledCells(turns: Uint8Array): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < turns.length; cell++) if (!isSettled(turns[cell])) cells.push(cell);
  return cells;
}

/** The wires that may be there: once every tile is settled, the arrangement. */
export function possibleWiring(turns: Uint8Array): Uint8Array {
  const tiles = new Uint8Array(turns.length);
  for (let cell = 0; cell < turns.length; cell++) tiles[cell] = ALL_SIDES & ~bareSides(turns[cell]);
  return tiles;
}
