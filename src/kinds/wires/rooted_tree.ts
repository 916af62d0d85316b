import type { Size } from "../../grid/position.ts";
import { farSideOf, linkAt, linksOf } from "./links.ts";
import { reusedBySize } from "./scratch.ts";
import { isEnd } from "./tiles.ts";

/** A fully joined board with no spare wire, seen from its centre. */
export interface RootedTree {
  /** The tile that is nearest to its farthest tile; of two such, the first in reading order. */
  readonly centre: number;
  /** The longest path, in joins. */
  readonly diameter: number;
  /** For each tile, the side that leads to the centre. The next call overwrites it. */
  readonly inward: Uint8Array;
}

const tablesFor = reusedBySize(({ width, height }) => ({
  inward: new Uint8Array(width * height),
  ends: new Int32Array(width * height + 1),
}));

/**
 * Finds the centre by peeling off the ends, layer by layer. Every wire must meet a wire. The result
 * is `undefined` when the wiring is not one tree.
 */
export function rootTree(size: Size, tiles: Uint8Array): RootedTree | undefined {
  const links = linksOf(size), { inward, ends } = tablesFor(size), cells = tiles.length;
  inward.set(tiles);
  let found = 0, peeled = 0, layers = 0;
  for (let cell = 0; cell < cells; cell++) {
    ends[found] = cell;
    found += isEnd(tiles[cell]);
  }
  for (; cells - peeled > 2 && peeled < found; layers++) {
    for (const layerEnd = found; peeled < layerEnd; peeled++) {
      const side = inward[ends[peeled]];
      if (side === 0) return undefined;
      const link = linkAt(ends[peeled], side), next = links[link];
      ends[found] = next;
      found += isEnd(inward[next] ^= farSideOf(link));
    }
  }
  if (found < cells || peeled === cells) return undefined;
  const centre = Math.min(ends[peeled], ends[cells - 1]);
  inward[centre] = 0;
  return { centre, diameter: 2 * layers + cells - peeled - 1, inward };
}
