import type { Lanes } from "./lanes.ts";
import { reverse } from "./moves.ts";

const NEVER = 255;

/** A search backwards over the games for two in which the helper stops the runner at some point. */
export class PairGames {
  /** For each pair, at `runner * (cells + 1) + helper`: the fewest moves found so far. */
  readonly lengths: Uint8Array;
  readonly #lanes: Lanes;
  readonly #marks: Int32Array;
  readonly #byLength: number[][];

  constructor(lanes: Lanes, marks: Int32Array, solo: Int32Array, longest: number) {
    this.#marks = marks;
    this.#byLength = Array.from({ length: longest + 1 }, () => []);
    const { cells, steps, ends } = this.#lanes = lanes;
    this.lengths = new Uint8Array(cells * (cells + 1)).fill(NEVER);
    for (let stop = 0; stop < cells; stop++) {
      if (solo[stop] >= longest) continue;
      for (let direction = 0; direction < 4; direction++) {
        if (ends[stop * 4 + direction] === stop) continue;
        const step = steps[direction];
        for (let from = ends[stop * 4 + reverse(direction)]; from !== stop; from += step) {
          this.#reach(from * (cells + 1) + stop + step, solo[stop] + 1);
        }
      }
    }
  }

  /**
   * Takes back one move from each game of this length. If neither a wall nor the other of the pair
   * can have ended the move, a second helper did, and the mark of its post is added to `posts`.
   */
  stepBack(length: number, posts: Int32Array): void {
    const stride = this.#lanes.cells + 1;
    for (const pair of this.#byLength[length]) {
      if (this.lengths[pair] !== length) continue;
      const helper = pair % stride, runner = (pair - helper) / stride;
      this.#takeBack(pair, runner, helper, stride, posts);
      this.#takeBack(pair, helper, runner, 1, posts);
    }
  }

  /** `weight` is what the mover's cell is multiplied by in a pair. */
  #takeBack(pair: number, mover: number, other: number, weight: number, posts: Int32Array): void {
    const { steps, ends } = this.#lanes, length = this.lengths[pair] + 1;
    for (let direction = 0; direction < 4; direction++) {
      const step = steps[direction], farEnd = ends[mover * 4 + reverse(direction)];
      const isUnaided = ends[mover * 4 + direction] === mover || mover + step === other;
      for (let from = mover; from !== farEnd && from - step !== other;) {
        from -= step;
        const earlier = pair + (from - mover) * weight;
        if (isUnaided) this.#reach(earlier, length);
        else posts[earlier] |= this.#marks[mover + step];
      }
    }
  }

  #reach(pair: number, length: number): void {
    if (length >= this.lengths[pair]) return;
    this.lengths[pair] = length;
    this.#byLength[length].push(pair);
  }
}
