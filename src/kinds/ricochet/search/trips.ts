import { EACH_BYTE } from "./arithmetic.ts";
import type { Lanes } from "./lanes.ts";

/** More moves than a sketch may have. Two of these still fit in seven bits. */
export const NEVER = 60;
/** Ends a list of stops. */
export const END = -1;

/**
 * Where a robot can go from each cell when only walls stop it. A cell's rows are measured when
 * first asked for, and serve every target on the board.
 */
export class Trips {
  static bytesFor({ cells }: Lanes): number {
    return 7 * (cells + 1) ** 2;
  }

  readonly lanes: Lanes;
  /** The length of a row. The row after the last cell's is scratch space. */
  readonly stride: number;
  /** For each cell in a row: the fewest moves that end on it. */
  readonly moves: Uint8Array;
  /** The cells where moves can end, nearest first, and then `END`. */
  readonly stops: Int16Array;
  /**
   * For each post, a byte for each direction: the fewest moves, of which the last goes that way and
   * bounces off a robot on the post.
   */
  readonly bounces: Int32Array;
  readonly #isMeasured: Uint8Array;
  readonly #around = new Map<number, number>();

  constructor(lanes: Lanes) {
    const stride = this.stride = lanes.cells + 1;
    this.lanes = lanes;
    this.moves = new Uint8Array(stride * stride);
    this.stops = new Int16Array(stride * stride);
    this.bounces = new Int32Array(stride * stride);
    this.#isMeasured = new Uint8Array(stride);
  }

  /** Where the rows for a robot on this cell begin. */
  rowOf(cell: number): number {
    if (this.#isMeasured[cell] === 0) {
      this.#measure(cell * this.stride, cell, END);
      this.#isMeasured[cell] = 1;
    }
    return cell * this.stride;
  }

  /**
   * As `bounces`, where the other robot is known to be on the post already. Either it stays, and
   * the mover has to go around it, or it leaves and comes back, and those moves count too.
   */
  bouncesAround(cell: number, post: number): number {
    const { cells, ends } = this.lanes, pair = cell * cells + post, known = this.#around.get(pair);
    if (known !== undefined) return known;
    let roundTrip = NEVER, costs = 0;
    for (let direction = 0; direction < 4; direction++) {
      const away = ends[post * 4 + direction];
      if (away !== post) roundTrip = Math.min(roundTrip, 1 + this.moves[this.rowOf(away) + post]);
    }
    const spare = cells * this.stride;
    this.#measure(spare, cell, post);
    const around = this.bounces[spare + post], through = this.bounces[this.rowOf(cell) + post];
    for (let shift = 0; shift < 32; shift += 8) {
      costs |= Math.min(around >> shift & 255, (through >> shift & 255) + roundTrip) << shift;
    }
    this.#around.set(pair, costs);
    return costs;
  }

  /** A breadth-first search from `start` that makes no move through `obstacle`. */
  #measure(row: number, start: number, obstacle: number): void {
    const { cells, ends, steps } = this.lanes, { moves, stops, bounces } = this;
    moves.fill(NEVER, row, row + cells)[row + start] = 0;
    bounces.fill(NEVER * EACH_BYTE, row, row + cells);
    stops[row] = start;
    let tail = row + 1;
    for (let head = row; head < tail; head++) {
      const from = stops[head], count = moves[row + from] + 1;
      for (let direction = 0; direction < 4; direction++) {
        const end = ends[from * 4 + direction], step = steps[direction], shift = direction * 8;
        if (end === from) continue;
        let cell = from + step;
        while (cell !== end && cell !== obstacle) {
          cell += step;
          // An earlier slide has been here, and has done the rest of the lane.
          if ((bounces[row + cell] >> shift & 255) <= count) cell = obstacle;
          else bounces[row + cell] -= NEVER - count << shift;
        }
        if (cell === obstacle || moves[row + end] <= count) continue;
        moves[row + end] = count;
        stops[tail++] = end;
      }
    }
    stops[tail] = END;
  }
}
