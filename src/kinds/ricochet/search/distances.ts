import { least, leastBytes } from "./arithmetic.ts";
import { axisOf, EAST, type Lanes, NORTH, reverse, SOUTH, WEST } from "./lanes.ts";
import { type Rows, strideFor } from "./rows.ts";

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
    const stop = lanes.ends[cell * 4 + direction];
    const still = owed & ~axisOf(direction);
    if (stop === cell || (mustPay && still === owed)) continue;
    fewest = Math.min(fewest, 1 + soloDistanceOwing(lanes, solo, stop, still, still === owed));
  }
  return fewest;
}

/** A row of distances holds bytes, and a larger distance is cut to this. */
export const FARTHEST_IN_ROW = 127;

/**
 * Distances for a robot that may stop anywhere, as a rook does. Every real move is a rook's move,
 * so these never overestimate, whatever the other robots do. They are the same in both directions.
 */
export class Rook {
  /** The bytes in a row. */
  readonly stride: number;
  /** For each cell, once `rowOf` has measured it: its distance from every cell. Lanes come after. */
  rows: Uint8Array = new Uint8Array(0);
  /** The same, four to a word. */
  words: Int32Array = new Int32Array(0);
  readonly #lanes: Lanes;
  readonly #memory: () => Rows;
  readonly #isMeasured: Uint8Array;
  /** For each lane, the word where its row starts, or 0. */
  readonly #laneRows: Int32Array;
  #rowCount: number;
  /** Lanes, each as its first cell `* 2`, plus 1 if it is in a row. */
  readonly #queue: Int32Array;
  /** For each lane, 1 once it has been queued. */
  readonly #queued: Uint8Array;
  readonly #scratch: Int32Array;

  constructor(lanes: Lanes, memory: () => Rows) {
    this.stride = strideFor(lanes.cells);
    this.#lanes = lanes;
    this.#memory = memory;
    this.#isMeasured = new Uint8Array(lanes.cells);
    this.#laneRows = new Int32Array(lanes.cells * 2);
    this.#rowCount = lanes.cells;
    this.#queue = new Int32Array(lanes.cells * 2 + 1);
    this.#queued = new Uint8Array(lanes.cells * 2);
    this.#scratch = new Int32Array(lanes.cells);
  }

  /** Where a cell's row starts. Only boards small enough for several robots need rows. */
  rowOf(source: number): number {
    if (this.#isMeasured[source] === 0) this.#makeRow(source);
    return source * this.stride;
  }

  /** The moves between each cell and `source`. */
  measure(source: number): Int32Array {
    const { cells, ends } = this.#lanes;
    const distances = new Int32Array(cells);
    this.#spread(ends[source * 4 + NORTH] * 2, ends[source * 4 + WEST] * 2 + 1, distances);
    distances[source] = 0;
    return distances;
  }

  /** A first move is along one of two lanes, and there are far fewer lanes than cells to search from. */
  #makeRow(source: number): void {
    if (this.rows.length === 0) ({ bytes: this.rows, words: this.words } = this.#memory().rook);
    const { words, stride } = this;
    const { ends } = this.#lanes;
    const upright = this.#rowOfLane(ends[source * 4 + NORTH] * 2);
    const sideways = this.#rowOfLane(ends[source * 4 + WEST] * 2 + 1);
    const first = source * stride >> 2;
    for (let word = 0; word < stride >> 2; word++) {
      words[first + word] = leastBytes(words[upright + word], words[sideways + word]);
    }
    this.rows[source * stride + source] = 0;
    this.#isMeasured[source] = 1;
  }

  #rowOfLane(lane: number): number {
    if (this.#laneRows[lane] !== 0) return this.#laneRows[lane];
    const { rows } = this;
    const distances = this.#scratch;
    const row = this.#rowCount++ * this.stride;
    this.#spread(lane, lane, distances);
    for (let cell = 0; cell < distances.length; cell++) {
      rows[row + cell] = least(distances[cell], FARTHEST_IN_ROW);
    }
    return this.#laneRows[lane] = row >> 2;
  }

  /** Fills `distances` with the moves to each cell, when the first is along either of two lanes. */
  #spread(one: number, other: number, distances: Int32Array): void {
    const { steps, ends } = this.#lanes;
    const queue = this.#queue;
    const queued = this.#queued.fill(0);
    distances.fill(FAR);
    queued[queue[0] = one] = 1;
    queued[queue[1] = other] = 1;
    for (let head = 0, tail = one === other ? 1 : 2, moves = 1; head < tail; moves++) {
      for (const end = tail; head < end; head++) {
        const isInRow = queue[head] & 1;
        const first = queue[head] >> 1;
        const along = isInRow ? EAST : SOUTH;
        const across = isInRow ? NORTH : WEST;
        const last = ends[first * 4 + along];
        const step = steps[along];
        for (let cell = first; cell <= last; cell += step) {
          distances[cell] = least(distances[cell], moves);
          const lane = queue[tail] = ends[cell * 4 + across] * 2 + 1 - isInRow;
          tail += 1 - queued[lane];
          queued[lane] = 1;
        }
      }
    }
  }
}
