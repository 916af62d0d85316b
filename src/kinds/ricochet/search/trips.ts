import type { Size } from "../../../grid/position.ts";
import { EACH_BYTE, leastBytes } from "./arithmetic.ts";
import type { Lanes } from "./lanes.ts";

/** More moves than a sketch may have. Two of these still fit in seven bits. */
export const NEVER = 60;

type TripTables = Pick<Trips, "moves" | "stops" | "bounces">;

/** The memory of trips, for a workspace to keep. */
export function createTripTables({ width, height }: Size): TripTables {
  const pairs = (width * height) ** 2;
  return {
    moves: new Uint8Array(pairs),
    stops: new Int16Array(pairs),
    bounces: new Int32Array(pairs),
  };
}

/**
 * Where a robot can go from each cell when only walls stop it. A cell's rows are measured when
 * first asked for, and serve every target on the board.
 */
export class Trips {
  static bytesFor({ cells }: Lanes): number {
    return 7 * cells * cells;
  }

  readonly lanes: Lanes;
  /** For each cell in a row: the fewest moves that end on it. */
  readonly moves: Uint8Array;
  /** The cells where moves can end, nearest first. */
  readonly stops: Int16Array;
  /** For each row, how many those are. It is 0 until the row is measured. */
  readonly stopCounts: Int16Array;
  /**
   * For each post, a byte for each direction: the fewest moves, of which the last goes that way and
   * bounces off a robot on the post.
   */
  readonly bounces: Int32Array;
  /** Where each row starts. They lie in the order of their making, so that a short search stays in the cache. */
  readonly #rows: Int32Array;
  #used = 0;
  readonly #around = new Map<number, number>();
  readonly #queue: Int16Array;
  /** For each cell in the queue, the number of the move that leaves it. Otherwise 0. */
  readonly #queuedAt: Uint8Array;

  constructor(lanes: Lanes, { moves, stops, bounces }: TripTables) {
    const { cells } = this.lanes = lanes;
    this.moves = moves;
    this.stops = stops;
    this.stopCounts = new Int16Array(cells);
    this.bounces = bounces;
    this.#rows = new Int32Array(cells);
    this.#queue = new Int16Array(cells);
    this.#queuedAt = new Uint8Array(cells);
  }

  /** Where the rows for a robot on this cell begin. */
  rowOf(cell: number): number {
    if (this.stopCounts[cell] === 0) this.#measure(cell);
    return this.#rows[cell];
  }

  /**
   * As `bounces`, where the other robot is known to be on the post already. Either it stays, and
   * the mover has to go around it, or it leaves and comes back, and those moves count too.
   */
  bouncesAround(cell: number, post: number): number {
    const { cells, ends } = this.lanes;
    const pair = cell * cells + post;
    const known = this.#around.get(pair);
    if (known !== undefined) return known;
    let roundTrip = NEVER;
    for (let direction = 0; direction < 4; direction++) {
      const away = ends[post * 4 + direction];
      if (away !== post) roundTrip = Math.min(roundTrip, 1 + this.moves[this.rowOf(away) + post]);
    }
    const through = this.bounces[this.rowOf(cell) + post] + Math.imul(roundTrip, EACH_BYTE) | 0;
    const costs = leastBytes(this.#measureAround(cell, post), through);
    this.#around.set(pair, costs);
    return costs;
  }

  #measure(start: number): void {
    const { cells, ends, steps } = this.lanes;
    const { moves, stops, bounces } = this;
    const row = this.#rows[start] = this.#used;
    this.#used += cells;
    moves.fill(NEVER, row, row + cells)[row + start] = 0;
    bounces.fill(NEVER * EACH_BYTE, row, row + cells);
    stops[row] = start;
    let tail = row + 1;
    for (let head = row; head < tail; head++) {
      const from = stops[head];
      const count = moves[row + from] + 1;
      for (let direction = 0; direction < 4; direction++) {
        const end = ends[from * 4 + direction];
        const step = steps[direction];
        const shift = direction * 8;
        if (end === from) continue;
        for (let post = from + step; post !== end;) {
          post += step;
          // Where an earlier slide has been, it has done the rest of the lane too.
          if ((bounces[row + post] >> shift & 255) <= count) break;
          bounces[row + post] -= NEVER - count << shift;
        }
        if (moves[row + end] <= count) continue;
        moves[row + end] = count;
        stops[tail++] = end;
      }
    }
    this.stopCounts[start] = tail - row;
  }

  /** The costs of bouncing off a robot that stays on the post, by a search that avoids it. */
  #measureAround(start: number, post: number): number {
    const { ends, steps } = this.lanes;
    const queue = this.#queue;
    const moves = this.#queuedAt;
    let costs = NEVER * EACH_BYTE;
    let tail = 1;
    moves[queue[0] = start] = 1;
    for (let head = 0; head < tail; head++) {
      const from = queue[head];
      const count = moves[from];
      for (let direction = 0; direction < 4; direction++) {
        const end = ends[from * 4 + direction];
        const step = steps[direction];
        const shift = direction * 8;
        if (end === ends[post * 4 + direction] && (post - from) * step > 0) {
          const isFirst = from + step !== post && (costs >> shift & 255) === NEVER;
          if (isFirst) costs -= NEVER - count << shift;
        } else if (moves[end] === 0 && count < NEVER) moves[queue[tail++] = end] = count + 1;
      }
    }
    for (let head = 0; head < tail; head++) moves[queue[head]] = 0;
    return costs;
  }
}
