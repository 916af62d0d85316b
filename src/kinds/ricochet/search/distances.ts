import { least } from "./arithmetic.ts";
import { axisOf, EAST, type Lanes, NORTH, reverse, SOUTH, WEST } from "./lanes.ts";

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
 * The solo distance from a cell for a robot that must first move along the axes in `owed`. A move
 * that pays nothing only changes ends in a lane, so two in a row are never needed.
 */
export function soloDistanceOwing(
  lanes: Lanes,
  solo: Int32Array,
  cell: number,
  owed: number,
  mustPay: boolean = false,
): number {
  if (owed === 0) return solo[cell];
  let fewest = FAR;
  for (let direction = 0; direction < 4; direction++) {
    const stop = lanes.ends[cell * 4 + direction], still = owed & ~axisOf(direction);
    if (stop === cell || (mustPay && still === owed)) continue;
    fewest = Math.min(fewest, 1 + soloDistanceOwing(lanes, solo, stop, still, still === owed));
  }
  return fewest;
}

/**
 * Distances for a robot that may stop anywhere, as a rook does. Every real move is a rook's move,
 * so these never overestimate, whatever the other robots do. They are the same in both directions.
 */
export class Rook {
  readonly #lanes: Lanes;
  /** Lanes, each as its first cell `* 2`, plus 1 if it is in a row. */
  readonly #queue: Int32Array;
  /** For each lane, 1 once it has been queued. */
  readonly #queued: Uint8Array;

  constructor(lanes: Lanes) {
    this.#lanes = lanes;
    this.#queue = new Int32Array(lanes.cells * 2 + 1);
    this.#queued = new Uint8Array(lanes.cells * 2);
  }

  /** Fills `distances` with the moves between each cell and `source`. */
  measure(source: number, distances: Int32Array): Int32Array {
    distances.fill(FAR)[source] = 0;
    return this.spread(distances, [source], 0);
  }

  /**
   * Lowers each cost to the least of any source's cost plus the moves from there. The sources are
   * all within reach of each other, and the cheapest costs `cheapest`.
   */
  spread(costs: Int32Array, sources: readonly number[], cheapest: number): Int32Array {
    const { steps, ends } = this.#lanes, queue = this.#queue, queued = this.#queued.fill(0);
    let head = 0, tail = 0;
    for (let cost = cheapest; cost === cheapest || head < tail; cost++) {
      for (const source of sources) {
        if (costs[source] !== cost) continue;
        for (let isInRow = 0; isInRow < 2; isInRow++) {
          const lane = queue[tail] = ends[source * 4 + (isInRow ? WEST : NORTH)] * 2 + isInRow;
          tail += 1 - queued[lane];
          queued[lane] = 1;
        }
      }
      for (const end = tail; head < end; head++) {
        const isInRow = queue[head] & 1, first = queue[head] >> 1;
        const along = isInRow ? EAST : SOUTH, across = isInRow ? NORTH : WEST;
        const last = ends[first * 4 + along], step = steps[along];
        for (let cell = first; cell <= last; cell += step) {
          costs[cell] = least(costs[cell], cost + 1);
          const lane = queue[tail] = ends[cell * 4 + across] * 2 + 1 - isInRow;
          tail += 1 - queued[lane];
          queued[lane] = 1;
        }
      }
    }
    return costs;
  }
}
