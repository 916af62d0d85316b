import { Random } from "../../src/core/random.ts";
import { holesFor } from "../lightemall/boards.ts";
import { distances, neighboursOf } from "../lightemall/naive.ts";
import { geometryOf } from "../wires/geometry.ts";

export const EXAMPLE = {
  version: 2,
  kind: "substations",
  width: 3,
  height: 2,
  tiles: ["249", "c11"],
  stations: [{ row: 0, col: 0, radius: 2 }, { row: 1, col: 2, radius: 2 }],
  solution: { tiles: ["81c", "342"] },
};

/**
 * A scrambled random forest that no generator has touched. Each radius is its tree's depth, give or
 * take the `slack`; walls go anywhere, and `swaps` change two tiles' places. So it may have any
 * number of solutions, and a station may have no wire at all.
 */
export function sketched(sketch, seed) {
  const { width, height, grid, wrap = false, slack = 0, swaps = 0 } = sketch;
  const { facing, wallNames, rowsOf, turnsOf } = geometryOf(sketch);
  const random = new Random(`forest ${seed}`);
  const holes = holesFor(sketch, random);
  const neighbours = neighboursOf({ width, height, grid, wrap, holes, tiles: [] });
  const placeOf = (cell) => ({ row: Math.floor(cell / width), col: cell % width });
  const cells = [...neighbours.keys()]
    .filter((cell) => !holes.some(({ row, col }) => row * width + col === cell));
  const roots = random.shuffle([...cells]).slice(0, Math.min(sketch.stations, cells.length - 1));
  const tiles = neighbours.map(() => 0);
  for (
    const [cell, side] of random.shuffle(
      cells.flatMap((cell) => Object.values(wallNames).map((side) => [cell, side])),
    )
  ) {
    const other = neighbours[cell][side];
    if (other === undefined) continue;
    const [own, theirs] = [cell, other].map((at) => distances(neighbours, tiles, at));
    const isFed = (group) => roots.some((root) => group.has(root));
    if (own.has(other) || isFed(own) && isFed(theirs)) continue;
    tiles[cell] |= side;
    tiles[other] |= facing[side];
  }
  const stations = roots.map((root) => {
    const depth = Math.max(...distances(neighbours, tiles, root).values());
    const radius = depth + (random.chance(0.1) ? -Math.min(slack, 1) : random.below(slack + 1));
    return { ...placeOf(root), radius: Math.max(0, radius) };
  });
  for (let i = 0; i < swaps; i++) {
    const a = random.pick(cells);
    const b = random.pick(cells);
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  }
  const walls = Array.from({ length: sketch.walls ?? 0 }, () => ({
    ...placeOf(random.pick(cells)),
    side: random.pick(Object.keys(wallNames)),
  }));
  const dealt = rowsOf(tiles.map((tile) => random.pick(turnsOf(tile))), width);
  const outline = { width, height, wrap, walls, holes, ...(grid && { grid, version: 3 }) };
  return { version: 2, kind: "substations", ...outline, tiles: dealt, stations };
}
