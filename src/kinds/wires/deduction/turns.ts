// The turns that a tile may still take, as one byte: its shape in the high four bits, and in the
// low four a bit for each quarter turn of that shape. Turns that look the same share one bit.
import { ALL_SIDES } from "../../../grid/direction.ts";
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

/** For a shape (high four bits) and some sides, the turns whose wires there are as `wanted`. */
function tableTurns(wanted: number): Uint8Array {
  const table = new Uint8Array(256).fill(SHAPE_BITS);
  for (let index = 0; index < 256; index++) {
    for (let quarters = 0; quarters < 4; quarters++) {
      if (((turn(index >> 4, quarters) ^ wanted) & index & 0x0f) === 0) {
        table[index] |= 1 << quarters;
      }
    }
  }
  return table;
}

const WITH_WIRES = tableTurns(ALL_SIDES);
const WITHOUT_WIRES = tableTurns(0);

/** Those of the turns that have a wire on every `wired` side and on no `bare` one. */
export function turnsWith(turns: number, wired: number, bare: number): number {
  const shape = turns & 0xf0;
  return turns & WITH_WIRES[shape | wired] & WITHOUT_WIRES[shape | bare];
}

/** The turn bits of those turns that have a wire on one side. */
export function turnsToward(turns: number, side: number): number {
  return turns & WITH_WIRES[turns & 0xf0 | side] & 0x0f;
}

/** The one turn that looks like the tile. */
export function onlyTurn(tile: number): number {
  return turnsWith(allTurns(tile), tile, 0);
}

/** Whether at most one turn is left. */
export function isSettled(turns: number): boolean {
  return (turns & (turns - 1) & 0x0f) === 0;
}

/** Whether no turn is left. */
export function isStuck(turns: number): boolean {
  return (turns & 0x0f) === 0;
}

/** The sides that are wired in every turn left (low four bits) and in none (high four bits). */
export const CERTAIN: Uint8Array = new Uint8Array(256).map((_, turns) => {
  let certain = 0;
  for (let side = 1; side <= 8; side <<= 1) {
    if (turnsWith(turns, side, 0) === turns) certain |= side;
    if (turnsWith(turns, 0, side) === turns) certain |= side << 4;
  }
  return certain;
});

/** The sides that have a wire however the tile ends up. */
export function wiredSides(turns: number): number {
  return CERTAIN[turns] & 0x0f;
}

/** The sides that have no wire however the tile ends up. */
export function bareSides(turns: number): number {
  return CERTAIN[turns] >> 4;
}

/** The sides that may go either way. */
export function doubtfulSides(turns: number): number {
  const certain = CERTAIN[turns];
  return ~(certain | certain >> 4) & 0x0f;
}

/** The cells that have more than one turn left, in reading order. */
export function unsettledCells(turns: Uint8Array): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < turns.length; cell++) if (!isSettled(turns[cell])) cells.push(cell);
  return cells;
}

/** How many tiles have more than one turn left. */
export function countUnsettled(turns: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < turns.length; cell++) {
    count += ((turns[cell] & (turns[cell] - 1) & 0x0f) + 0x0f) >> 4;
  }
  return count;
}

/** The wires that may be there: once every tile is settled, the arrangement. */
export function possibleWiring(turns: Uint8Array): Uint8Array {
  const tiles = new Uint8Array(turns.length);
  for (let cell = 0; cell < turns.length; cell++) tiles[cell] = bareSides(turns[cell]) ^ 0x0f;
  return tiles;
}
