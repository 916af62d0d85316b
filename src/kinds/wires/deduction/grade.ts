import { countTiles, type Grid } from "../../../grid/grid.ts";
import { DIFFICULTIES, type Difficulty } from "../../../core/puzzle.ts";
import type { Deduction } from "./deduction.ts";
import { cellOf } from "./sides.ts";
import { countUnsettled, isSettled, TURN_BITS, unsettledCells } from "./turns.ts";

/** One turn of one tile. */
export interface Supposition {
  readonly cell: number;
  readonly turn: number;
}

/**
 * The hard rule: suppose one turn of one tile, follow the other rules, and strike it if they
 * contradict. Tiles are tried in reading order, round and round, each time from the last strike.
 */
export class Lookahead {
  readonly #known: Deduction;
  readonly #cells: readonly number[];
  readonly #onSuppose: () => void;
  #next = 0;
  /** Turns that follow from a supposition that held. Until more is known, they would hold too. */
  readonly #cleared: Uint8Array;
  readonly #clearedCells: number[] = [];

  /** The rules must be at rest. `onSuppose` may throw, to end a long search. */
  constructor(known: Deduction, onSuppose: () => void = () => {}) {
    this.#known = known;
    this.#cells = unsettledCells(known.turns);
    this.#onSuppose = onSuppose;
    this.#cleared = new Uint8Array(known.turns.length);
  }

  /** The next turn that leads to a contradiction and is accepted, if there is any. */
  findRefuted(accept?: (refuted: Supposition) => boolean): Supposition | undefined {
    const { turns } = this.#known;
    const cells = this.#cells;
    while (this.#clearedCells.length > 0) this.#cleared[this.#clearedCells.pop()!] = 0;
    for (let tried = 0; tried < cells.length; tried++) {
      const cell = cells[this.#next];
      for (let turn = 1; turn <= (turns[cell] & TURN_BITS) && !isSettled(turns[cell]); turn <<= 1) {
        const isOpen = turns[cell] & turn & ~this.#cleared[cell];
        if (!isOpen || this.#holds(cell, turn)) continue;
        if (!accept || accept({ cell, turn })) return { cell, turn };
      }
      this.#next = (this.#next + 1) % cells.length;
    }
    return undefined;
  }

  #holds(cell: number, turn: number): boolean {
    this.#onSuppose();
    const known = this.#known;
    const { facts } = known.sides;
    const mark = known.mark();
    known.keep(cell, turn);
    const holds = known.follow();
    for (let i = mark.facts; holds && i < known.sides.applied; i++) {
      const other = cellOf(facts[i]);
      const left = known.turns[other];
      if (!isSettled(left)) continue;
      if (this.#cleared[other] === 0) this.#clearedCells.push(other);
      this.#cleared[other] |= left & TURN_BITS;
    }
    known.undo(mark);
    return holds;
  }

  /** Strikes turns until none is refuted, and counts them; -1 on a contradiction. */
  follow(): number {
    let strikes = 0;
    for (let refuted; (refuted = this.findRefuted()); strikes++) {
      this.#known.keep(refuted.cell, ~refuted.turn);
      if (!this.#known.follow()) return -1;
    }
    return strikes;
  }
}

/** A grade that has rules of its own. */
export type Rules = Exclude<Difficulty, "expert">;

/** How much reasoning a board took. */
export interface Effort {
  readonly difficulty: Difficulty;
  readonly chain: number;
  readonly lookaheads: number;
  readonly score: number;
}

const STALL_POINTS = 5;
const LOOKAHEAD_POINTS = 25;
const GRADE_POINTS = 100_000;

/** The effort of a board on which the rules get nowhere. */
export const EXPERT_EFFORT: Effort = {
  difficulty: "expert",
  chain: 0,
  lookaheads: 0,
  score: GRADE_POINTS * DIFFICULTIES.indexOf("expert"),
};

function effortOf(
  { sides, stalls }: Deduction,
  difficulty: Difficulty,
  lookaheads: number,
): Effort {
  const points = sides.waves + STALL_POINTS * stalls + LOOKAHEAD_POINTS * lookaheads;
  const score = GRADE_POINTS * DIFFICULTIES.indexOf(difficulty) +
    Math.min(points, GRADE_POINTS - 1);
  return { difficulty, chain: sides.waves, lookaheads, score };
}

/**
 * Goes on from a start by the weakest rules that will do, up to the `strongest`. The grade is
 * `expert` if they leave tiles unsettled, and the result is `undefined` if they contradict.
 * `onStall` is called with the rules below each grade at rest, for as far as the board needs it.
 */
export function deduce(
  known: Deduction,
  strongest: Rules,
  onSuppose?: () => void,
  onStall?: () => void,
): Effort | undefined {
  if (known.rulesBelow.easy) {
    if (!known.followRules(known.rulesBelow.easy)) return undefined;
    onStall?.();
  }
  if (!known.followRules("easy")) return undefined;
  if (known.isFinished()) return effortOf(known, "easy", 0);
  onStall?.();
  if (strongest === "easy") return effortOf(known, "expert", 0);
  if (!known.followRules("medium")) return undefined;
  if (known.isFinished()) return effortOf(known, "medium", 0);
  onStall?.();
  if (strongest === "medium") return effortOf(known, "expert", 0);
  const lookaheads = new Lookahead(known, onSuppose).follow();
  if (lookaheads < 0) return undefined;
  if (known.isFinished()) return effortOf(known, "hard", lookaheads);
  onStall?.();
  return effortOf(known, "expert", lookaheads);
}

/** Grades a board that has a solution, and leaves what the rules find in `known`. */
export function grade(known: Deduction, grid: Grid, tiles: Uint8Array, strongest: Rules): Effort {
  known.start(grid, tiles);
  return deduce(known, strongest)!;
}

/** The share of a board's tiles that are not settled. */
export function unsettledShare({ turns }: Deduction, grid: Grid): number {
  return countUnsettled(turns) / countTiles(grid);
}

/** As {@linkcode grade}, with the share of the tiles that any rules below its grade leave. */
export function gradeWithDepth(
  known: Deduction,
  grid: Grid,
  tiles: Uint8Array,
): Effort & { readonly depth?: number } {
  let depth: number | undefined;
  known.start(grid, tiles);
  const effort = deduce(known, "hard", undefined, () => depth = unsettledShare(known, grid))!;
  return depth === undefined ? effort : { ...effort, depth };
}
