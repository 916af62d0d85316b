import type { Lanes } from "./lanes.ts";
import { reverse } from "./moves.ts";

/** The distance of a cell that cannot be reached. Adding a few to it does not overflow. */
export const FAR = 2 ** 29;

/** For each cell, the fewest moves in which a robot alone on the board comes to rest on `goal`. */
export function soloDistances({ cells, steps, ends }: Lanes, goal: number): Int32Array {
  const distances = new Int32Array(cells).fill(FAR);
  distances[goal] = 0;
  const queue = [goal];
  for (const stop of queue) {
    for (let direction = 0; direction < 4; direction++) {
      if (ends[stop * 4 + direction] !== stop) continue;
      const farEnd = ends[stop * 4 + reverse(direction)];
      for (let cell = farEnd; cell !== stop; cell += steps[direction]) {
        if (distances[cell] !== FAR) continue;
        distances[cell] = distances[stop] + 1;
        queue.push(cell);
      }
    }
  }
  return distances;
}

/**
 * Distances for a robot that may stop anywhere, as a rook does. Every real move is a rook's move,
 * so these never overestimate, whatever the other robots do. They are the same in both directions.
 */
export class Rook {
  readonly #lanes: Lanes;
  readonly #queue: Int32Array;
  /** For each lane, at its first cell `* 2 + axis`: whether it has been run through. */
  readonly #crossed: Uint8Array;

  constructor(lanes: Lanes) {
    this.#lanes = lanes;
    this.#queue = new Int32Array(lanes.cells);
    this.#crossed = new Uint8Array(lanes.cells * 2);
  }

  /** Fills `distances` with the moves between each cell and `source`. */
  measure(source: number, distances: Int32Array): Int32Array {
    distances.fill(FAR)[source] = 0;
    return this.spread(distances, [source]);
  }

  /**
   * Lowers each cost to the least of any source's cost plus the moves from there. The sources are
   * the cells that have a cost, cheapest first.
   */
  spread(costs: Int32Array, sources: readonly number[]): Int32Array {
    const { steps, ends } = this.#lanes;
    const queue = this.#queue, crossed = this.#crossed.fill(0);
    let head = 0, tail = 0, next = 0;
    while (head < tail || next < sources.length) {
      const isSourceFirst = next < sources.length &&
        (head === tail || costs[sources[next]] <= costs[queue[head]]);
      const from = isSourceFirst ? sources[next++] : queue[head++];
      const cost = costs[from] + 1;
      for (let axis = 0; axis < 2; axis++) {
        const forward = axis + 1;
        const first = ends[from * 4 + reverse(forward)];
        if (crossed[first * 2 + axis]) continue;
        crossed[first * 2 + axis] = 1;
        const last = ends[from * 4 + forward], step = steps[forward];
        for (let cell = first; cell <= last; cell += step) {
          if (costs[cell] <= cost) continue;
          costs[cell] = cost;
          queue[tail++] = cell;
        }
      }
    }
    return costs;
  }
}
