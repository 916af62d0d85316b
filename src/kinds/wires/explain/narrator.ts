import type { Difficulty } from "../../../core/puzzle.ts";
import { ALL_SIDES, DOWN, LEFT, opposite, RIGHT, UP } from "../../../grid/direction.ts";
import type { Grid } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import { sidesFacingEnds, sidesFacingSelf } from "../deduction/sides.ts";
import {
  allTurns,
  bareSides,
  CERTAIN,
  isSettled,
  onlyTurn,
  TURN_BITS,
  turnsWith,
  wiredSides,
} from "../deduction/turns.ts";
import { linkAt } from "../links.ts";
import type { Cause, Reason, SideCause, Step } from "./reasons.ts";

/** What a tile is certain of: a bit of its `CERTAIN`. */
type Certainty = readonly [cell: number, bit: number];

const EVERY_SIDE = 0xff;

/** The turns that a cause leaves. */
function narrowBy(turns: number, cause: Cause): number {
  if ("struck" in cause) {
    return cause.struck.reduce((left, tile) => left & ~(onlyTurn(tile) & TURN_BITS), turns);
  }
  const wired = cause.rule === "wired" ? cause.side : 0;
  return turnsWith(turns, wired, cause.side ^ wired);
}

function borderSides(grid: Grid, cell: number): number {
  if (grid.wrap) return 0;
  const { row, col } = positionOf(grid, cell);
  return (row === 0 ? UP : 0) | (row === grid.height - 1 ? DOWN : 0) |
    (col === 0 ? LEFT : 0) | (col === grid.width - 1 ? RIGHT : 0);
}

/**
 * Turns the causes that narrowed each tile into steps. A step gives no cause that it can do
 * without, and rests only on what earlier steps have stated.
 */
export class Narrator {
  readonly #grid: Grid;
  readonly #tiles: Uint8Array;
  readonly #links: Int32Array;
  /** For each tile that is not yet stated in full, its causes in the order that they arose. */
  readonly #causes = new Map<number, Cause[]>();
  /** For each tile, the bits of `CERTAIN` that the reader has been told. */
  readonly #stated: Uint8Array;
  /** What tiles have told each other since the reader was last caught up. */
  readonly #wiresTold: Certainty[] = [];
  readonly #gapsTold: Certainty[] = [];

  constructor(grid: Grid, tiles: Uint8Array, links: Int32Array) {
    this.#grid = grid;
    this.#tiles = tiles;
    this.#links = links;
    this.#stated = new Uint8Array(tiles.length);
  }

  #causesOf(cell: number): Cause[] {
    return this.#causes.get(cell) ?? this.#standingCauses(cell);
  }

  /** The causes that can be seen on the board as dealt: those that `Sides` starts from, by name. */
  #standingCauses(cell: number): Cause[] {
    const bars = [
      { rule: "border", sides: borderSides(this.#grid, cell) },
      { rule: "wall", sides: ~this.#grid.open[cell] },
      { rule: "itself", sides: sidesFacingSelf(this.#grid) },
      { rule: "end", sides: sidesFacingEnds(this.#links, this.#tiles, cell) },
    ] as const;
    return [RIGHT, UP, LEFT, DOWN].flatMap((side) => {
      const bar = bars.find(({ sides }) => sides & side);
      return bar ? [this.#sideCause(cell, bar.rule, side)] : [];
    });
  }

  #sideCause(cell: number, rule: SideCause["rule"], side: number): SideCause {
    return { rule, side, neighbour: this.#links[linkAt(cell, side)] };
  }

  /** Takes note of what a neighbour has told a tile, given as a bit of the tile's `CERTAIN`. */
  noteTold(cell: number, bit: number): void {
    const side = (bit | bit >> 4) & ALL_SIDES;
    this.note(cell, this.#sideCause(cell, bit === side ? "wired" : "bare", side));
  }

  /** Takes note of something that narrows a tile. */
  note(cell: number, cause: Cause): void {
    if (this.#stated[cell] === EVERY_SIDE) return;
    this.#causes.set(cell, [...this.#causesOf(cell), cause]);
    const source = this.#unstatedSource(cause);
    if (source) (cause.rule === "wired" ? this.#wiresTold : this.#gapsTold).push(source);
  }

  /** Takes it that the reader knows how a tile lies. */
  takeAsRead(cell: number): void {
    this.#stated[cell] = EVERY_SIDE;
    this.#causes.delete(cell);
  }

  /** A step about a tile, which settles it if it has a `tile`. */
  step(cell: number, level: Difficulty, reason: Reason, tile?: number): Step {
    if (tile !== undefined) this.takeAsRead(cell);
    return { cell, shape: this.#tiles[cell], tile, level, reason };
  }

  /**
   * States the tiles, which must be in the order that they were settled in. After each it goes on
   * to any neighbour that now follows, so that the reader's eye need not jump about.
   */
  *settle(cells: readonly number[]): Generator<Step> {
    for (const first of cells) {
      for (const next = [first]; next.length > 0;) {
        const cell = next.pop()!;
        if (this.#stated[cell] === EVERY_SIDE) continue;
        const causes = this.#causesOf(cell)
          .filter((cause) => cell === first || !this.#unstatedSource(cause));
        if (!isSettled(this.#turnsAfter(cell, causes))) continue;
        yield* this.#state(cell, causes, isSettled);
        for (let side = DOWN; side >= RIGHT; side >>= 1) {
          if (this.#grid.open[cell] & side) next.push(this.#links[linkAt(cell, side)]);
        }
      }
    }
  }

  /** States all that unsettled tiles have told their neighbours, or only the wires. */
  *catchUp(what: "wires" | "all"): Generator<Step> {
    for (const source of this.#wiresTold.splice(0)) yield* this.#stateSource(source);
    if (what === "all") {
      for (const source of this.#gapsTold.splice(0)) yield* this.#stateSource(source);
    }
  }

  #turnsAfter(cell: number, causes: readonly Cause[]): number {
    return causes.reduce(narrowBy, allTurns(this.#tiles[cell]));
  }

  /** The neighbour's certainty that a cause rests on, if the reader has not been told of it. */
  #unstatedSource(cause: Cause): Certainty | undefined {
    if (cause.rule !== "wired" && cause.rule !== "bare") return undefined;
    const bit = opposite(cause.side) << (cause.rule === "bare" ? 4 : 0);
    return this.#stated[cause.neighbour] & bit ? undefined : [cause.neighbour, bit];
  }

  *#stateSource([cell, bit]: Certainty): Generator<Step> {
    if (this.#stated[cell] & bit) return;
    yield* this.#state(cell, this.#causesOf(cell), (turns) => (CERTAIN[turns] & bit) !== 0);
  }

  /** States what some of the causes prove of a tile, after any steps that they rest on. */
  *#state(
    cell: number,
    causes: Cause[],
    isEnough: (turns: number) => boolean,
  ): Generator<Step> {
    // Later causes are dropped first, so no step comes to rest on one of its own consequences.
    for (const cause of causes.toReversed()) {
      const others = causes.filter((other) => other !== cause);
      if (isEnough(this.#turnsAfter(cell, others))) causes = others;
    }
    for (const cause of causes) {
      const source = this.#unstatedSource(cause);
      if (source) yield* this.#stateSource(source);
    }
    yield this.#conclude(cell, causes);
  }

  #conclude(cell: number, causes: readonly Cause[]): Step {
    const turns = this.#turnsAfter(cell, causes), tile = wiredSides(turns);
    if (causes.length === 0) return this.step(cell, "easy", { rule: "unturnable" }, tile);
    const isMedium = causes.some((cause) => "level" in cause && cause.level === "medium");
    const level = isMedium ? "medium" : "easy", rule = "narrowed";
    if (isSettled(turns)) {
      return this.step(cell, level, { rule, causes, wired: tile, bare: bareSides(turns) }, tile);
    }
    const premises = causes.reduce(
      (sides, cause) => "side" in cause ? sides | cause.side : sides,
      0,
    );
    const news = CERTAIN[turns] & ~(premises | premises << 4);
    this.#stated[cell] |= news;
    return this.step(cell, level, { rule, causes, wired: news & ALL_SIDES, bare: news >> 4 });
  }
}
