// Places and walls in a link. Lists of them come back in reading order.
import { createGrid, type Outline, type Wall } from "../../grid/grid.ts";
import { cellAt, type Position, positionOf, type Size } from "../../grid/position.ts";
import { type SideName, tilingOf } from "../../grid/tiling.ts";
import type { Packer, Unpacker } from "./packing.ts";

export function packPlace(size: Size, place: Position, packer: Packer): void {
  packer.whole(cellAt(size, place));
}

/** It may be off the board. */
export function unpackPlace(size: Size, unpacker: Unpacker): Position {
  return positionOf(size, unpacker.whole());
}

export function packPlaces(size: Size, places: readonly Position[], packer: Packer): void {
  const cells = new Set(places.map((place) => cellAt(size, place)));
  packer.subset(size.width * size.height, (cell) => cells.has(cell));
}

export function unpackPlaces(size: Size, unpacker: Unpacker): Position[] {
  return unpacker.subset(size.width * size.height, { row: 0, col: 0 })
    .map((cell) => positionOf(size, cell));
}

/** A cell and one of its sides share a number, with this many bits for the side. */
const SIDE_BITS = 6;
const SIDE_MASK = (1 << SIDE_BITS) - 1;

/** Wherever a wall would part two cells of a board. */
function wallSpots(outline: Outline): Uint32Array {
  const { open, tiling: { wallSides } } = createGrid({ ...outline, walls: [] });
  const spots = new Uint32Array(open.length * wallSides.length);
  let count = 0;
  open.forEach((sides, cell) => {
    for (const side of wallSides) if (sides & side) spots[count++] = cell << SIDE_BITS | side;
  });
  return spots.subarray(0, count);
}

export function packWalls(outline: Outline, packer: Packer): void {
  const { open } = createGrid(outline);
  const spots = wallSpots(outline);
  packer.subset(spots.length, (at) => (open[spots[at] >> SIDE_BITS] & spots[at] & SIDE_MASK) === 0);
}

export function unpackWalls(outline: Outline, unpacker: Unpacker): Wall<SideName>[] {
  const spots = wallSpots(outline);
  return unpacker.subset(spots.length, { row: 0, col: 0, side: "right" }).map((at) => {
    const { row, col } = positionOf(outline, spots[at] >> SIDE_BITS);
    return { row, col, side: tilingOf(outline).nameOf(spots[at] & SIDE_MASK) };
  });
}
