import { ALL_SIDES, DOWN, LEFT, RIGHT, UP } from "../../grid/direction.ts";
import type { Grid } from "../../grid/grid.ts";
import type { Random } from "../../grid/random.ts";
import { farSideOf, linksOf, sideOf } from "../links.ts";
import { reusedBySize } from "../scratch.ts";
import { separate, unite } from "../union_find.ts";

/** A set of tiles, with bit `t` standing for tile `t`. */
export type TileSet = number;

export const CROSSES: TileSet = 1 << ALL_SIDES;
export const STRAIGHTS: TileSet = 1 << (LEFT | RIGHT) | 1 << (UP | DOWN);

const tablesFor = reusedBySize(({ width, height }) => ({
  edges: new Int32Array(2 * width * height),
  parent: new Int32Array(width * height),
}));

/**
 * Fills `tiles` with a random spanning tree, by Kruskal's method: edges are taken in random order
 * unless they close a loop. Unlike growth from a seed, it favours no place and no direction.
 *
 * An edge that would make a tile in the first of the `shunned` sets is put off to a second pass,
 * which shuns the second set, and so on. A last pass shuns nothing, so the tree is always whole.
 */
export function growTree(
  grid: Grid,
  tiles: Uint8Array,
  random: Random,
  shunned: readonly TileSet[],
): void {
  const { open } = grid, links = linksOf(grid), { edges, parent } = tablesFor(grid);
  tiles.fill(0);
  separate(parent);
  let count = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (open[cell] & 1) edges[count++] = 4 * cell;
    if (open[cell] & 8) edges[count++] = 4 * cell + 3;
  }
  for (let i = 1; i < count; i++) {
    const pick = random.below(i + 1), edge = edges[pick];
    edges[pick] = edges[i];
    edges[i] = edge;
  }
  for (let pass = 0, missing = tiles.length - 1; missing > 0; pass++) {
    const avoided = pass < shunned.length ? shunned[pass] : 0;
    let putOff = 0;
    for (let i = 0; i < count && missing > 0; i++) {
      const edge = edges[i], cell = edge >> 2, next = links[edge];
      const side = sideOf(edge), back = farSideOf(edge);
      const isShunned = (avoided >> (tiles[cell] | side) | avoided >> (tiles[next] | back)) & 1;
      edges[putOff] = edge;
      putOff += isShunned;
      // A shunned edge unites its cell with itself, which spares a branch.
      const joins = unite(parent, cell, next + Math.imul(cell - next, isShunned));
      tiles[cell] |= side * joins;
      tiles[next] |= back * joins;
      missing -= joins;
    }
    count = putOff;
  }
}
