// The turns that a tile may still take, as one number: which shape it has, and in the low six bits
// one for each step that the shape may be turned. Turns that look the same share one bit. Shapes
// are numbered through all tilings, so the number says all, and one set of tables serves.
import { placeOf, type Tiling, TILINGS } from "../../../grid/tiling.ts";

export const TURN_BITS = 63;
export const SHAPE_BITS = ~TURN_BITS;

/** Each shape of each tiling, with the tiles that it can be turned to. */
const SHAPES = Object.values(TILINGS).flatMap((tiling) =>
  [...new Set(tiling.shapes)].map((shape) => ({ tiling, tiles: tiling.turnsOf(shape) }))
);

/** Every number of this kind is below it. */
export const TURNS_LIMIT: number = SHAPES.length << 6;

/** A number below 128 for each tile of each tiling. */
export function tileCode({ allSides }: Tiling, tile: number): number {
  return allSides + 1 | tile;
}

/** By a tile's code, every turn of its shape, and the one that looks like it. */
const ALL_TURNS = new Uint16Array(128);
const ONLY_TURN = new Uint16Array(128);
/** By a shape and the place of a turn's bit, the tile. */
const TILES = new Uint8Array(TURNS_LIMIT);
/** By a shape and some sides, the turns that have a wire on each of them, or on none. */
const WITH_WIRES = new Uint16Array(TURNS_LIMIT);
const WITHOUT_WIRES = new Uint16Array(TURNS_LIMIT);
/** The sides that are wired in every turn left (low eight bits) and in none (high eight bits). */
export const CERTAIN: Uint16Array = new Uint16Array(TURNS_LIMIT);
const DOUBTFUL = new Uint8Array(TURNS_LIMIT);

SHAPES.forEach(({ tiling, tiles }, index) => {
  const { allSides } = tiling;
  const shape = index << 6;
  const all = shape | (1 << tiles.length) - 1;
  TILES.set(tiles, shape);
  WITH_WIRES.fill(shape, shape, shape + 64);
  WITHOUT_WIRES.fill(shape, shape, shape + 64);
  CERTAIN[shape] = allSides << 8 | allSides;
  tiles.forEach((tile, steps) => {
    const bit = 1 << steps;
    ALL_TURNS[tileCode(tiling, tile)] = all;
    ONLY_TURN[tileCode(tiling, tile)] = shape | bit;
    for (let sides = 0; sides <= allSides; sides++) {
      if ((tile & sides) === sides) WITH_WIRES[shape | sides] |= bit;
      if ((tile & sides) === 0) WITHOUT_WIRES[shape | sides] |= bit;
    }
    for (let turns = shape; turns < shape + bit; turns++) {
      const certain = CERTAIN[turns | bit] = CERTAIN[turns] & (~tile << 8 | tile);
      DOUBTFUL[turns | bit] = allSides & ~(certain | certain >> 8);
    }
  });
});

/** The tile's shape, as the least of its turns. */
export function shapeIn(turns: number): number {
  return TILES[turns & ~63];
}

/** The tile that one turn bit stands for. */
export function tileOf(turns: number, bit: number): number {
  return TILES[turns & ~63 | placeOf(bit)];
}

/** The bits of the turns that are left. */
export function turnBits(turns: number): number[] {
  const bits: number[] = [];
  for (let left = turns & 63; left !== 0; left &= left - 1) bits.push(left & -left);
  return bits;
}

/** The tiles that are still possible. */
export function tilesOf(turns: number): number[] {
  return turnBits(turns).map((bit) => tileOf(turns, bit));
}

/** Every distinct turn of a tile. */
export function allTurns(tiling: Tiling, tile: number): number {
  return ALL_TURNS[tileCode(tiling, tile)];
}

/** The one turn that looks like the tile. */
export function onlyTurn(tiling: Tiling, tile: number): number {
  return ONLY_TURN[tileCode(tiling, tile)];
}

/** Those of the turns that have a wire on every `wired` side and on no `bare` one. */
export function turnsWith(turns: number, wired: number, bare: number): number {
  const shape = turns & ~63;
  return turns & WITH_WIRES[shape | wired] & WITHOUT_WIRES[shape | bare];
}

/** Those of the turns that have no wire on any of these sides. */
export function turnsAvoiding(turns: number, sides: number): number {
  return turns & WITHOUT_WIRES[turns & ~63 | sides];
}

/** The turn bits of those turns that have a wire on one side. */
export function turnsToward(turns: number, side: number): number {
  return turns & WITH_WIRES[turns & ~63 | side] & 63;
}

/** Whether at most one turn is left. */
export function isSettled(turns: number): boolean {
  return (turns & (turns - 1) & 63) === 0;
}

/** Whether no turn is left. */
export function isStuck(turns: number): boolean {
  return (turns & 63) === 0;
}

/** The sides that have a wire however the tile ends up. */
export function wiredSides(turns: number): number {
  return CERTAIN[turns] & 0xff;
}

/** The sides that have no wire however the tile ends up. */
export function bareSides(turns: number): number {
  return CERTAIN[turns] >> 8;
}

/** The sides that may go either way. */
export function doubtfulSides(turns: number): number {
  return DOUBTFUL[turns];
}

/** The sides that have a wire in some turn. */
export function possibleSides(turns: number): number {
  return wiredSides(turns) | DOUBTFUL[turns];
}

/** The cells that have more than one turn left, in reading order. */
export function unsettledCells(turns: Uint16Array): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < turns.length; cell++) if (!isSettled(turns[cell])) cells.push(cell);
  return cells;
}

/** How many tiles have more than one turn left. */
export function countUnsettled(turns: Uint16Array): number {
  let count = 0;
  for (let cell = 0; cell < turns.length; cell++) {
    count += ((turns[cell] & (turns[cell] - 1) & 63) + 63) >> 6;
  }
  return count;
}

/** The wires that may be there: once every tile is settled, the arrangement. */
export function possibleWiring(turns: Uint16Array): Uint8Array {
  const tiles = new Uint8Array(turns.length);
  for (let cell = 0; cell < turns.length; cell++) tiles[cell] = possibleSides(turns[cell]);
  return tiles;
}
