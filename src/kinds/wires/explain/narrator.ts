import { ALL_SIDES, DOWN, opposite, RIGHT } from "../../../grid/direction.ts";
import type { Grid } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import type { Difficulty } from "../../../core/puzzle.ts";
import { allTurns, CERTAIN, isSettled, SHAPE_BITS, wiredSides } from "../deduction/turns.ts";
import { linkAt, linksOf } from "../links.ts";
import type { LightEmAllStep } from "../../lightemall/model.ts";
import { type Cause, clausesOf, standingCauses } from "./causes.ts";
import { conclusion, pointing, sideClaim, tileName } from "./wording.ts";

/** What a tile is certain of: a bit of its `CERTAIN`. */
type Certainty = readonly [cell: number, bit: number];

const EVERY_SIDE = 0xff;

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

  constructor(grid: Grid, tiles: Uint8Array) {
    this.#grid = grid;
    this.#tiles = tiles;
    this.#links = linksOf(grid);
    this.#stated = new Uint8Array(tiles.length);
  }

  #causesOf(cell: number): Cause[] {
    return this.#causes.get(cell) ?? standingCauses(this.#grid, this.#tiles, cell);
  }

  /** Takes note of something that narrows a tile. */
  note(cell: number, cause: Cause): void {
    if (this.#stated[cell] === EVERY_SIDE) return;
    this.#causes.set(cell, [...this.#causesOf(cell), cause]);
    const source = this.#unstatedSource(cell, cause);
    if (source) (cause.why === "wired" ? this.#wiresTold : this.#gapsTold).push(source);
  }

  /** Takes it that the reader knows how a tile lies. */
  takeAsRead(cell: number): void {
    this.#stated[cell] = EVERY_SIDE;
    this.#causes.delete(cell);
  }

  /** A step about a tile, which settles it if it has a `tile`. */
  step(cell: number, level: Difficulty, reason: string, tile?: number): LightEmAllStep {
    const settled = tile === undefined ? {} : { tile: tile.toString(16) };
    if (tile !== undefined) this.takeAsRead(cell);
    return { ...positionOf(this.#grid, cell), ...settled, level, reason };
  }

  /**
   * States the tiles, which must be in the order that they were settled in. After each it goes on
   * to any neighbour that now follows, so that the reader's eye need not jump about.
   */
  *settle(cells: readonly number[]): Generator<LightEmAllStep> {
    for (const first of cells) {
      for (const next = [first]; next.length > 0;) {
        const cell = next.pop()!;
        if (this.#stated[cell] === EVERY_SIDE) continue;
        const causes = this.#causesOf(cell)
          .filter((cause) => cell === first || !this.#unstatedSource(cell, cause));
        if (!isSettled(this.#turnsAfter(cell, causes))) continue;
        yield* this.#state(cell, causes, isSettled);
        for (let side = DOWN; side >= RIGHT; side >>= 1) {
          if (this.#grid.open[cell] & side) next.push(this.#links[linkAt(cell, side)]);
        }
      }
    }
  }

  /** States all that unsettled tiles have told their neighbours, or only the wires. */
  *catchUp(what: "wires" | "all"): Generator<LightEmAllStep> {
    for (const source of this.#wiresTold.splice(0)) yield* this.#stateSource(source);
    if (what === "all") {
      for (const source of this.#gapsTold.splice(0)) yield* this.#stateSource(source);
    }
  }

  #turnsAfter(cell: number, causes: readonly Cause[]): number {
    const all = allTurns(this.#tiles[cell]);
    return causes.reduce((turns, { keeps }) => turns & (SHAPE_BITS | keeps), all);
  }

  /** The neighbour's certainty that a cause rests on, if the reader has not been told of it. */
  #unstatedSource(cell: number, { why, side }: Cause): Certainty | undefined {
    if (why !== "wired" && why !== "bare") return undefined;
    const source = this.#links[linkAt(cell, side)],
      bit = opposite(side) << (why === "bare" ? 4 : 0);
    return this.#stated[source] & bit ? undefined : [source, bit];
  }

  *#stateSource([cell, bit]: Certainty): Generator<LightEmAllStep> {
    if (this.#stated[cell] & bit) return;
    yield* this.#state(cell, this.#causesOf(cell), (turns) => (CERTAIN[turns] & bit) !== 0);
  }

  /** States what some of the causes prove of a tile, after any steps that they rest on. */
  *#state(
    cell: number,
    causes: Cause[],
    isEnough: (turns: number) => boolean,
  ): Generator<LightEmAllStep> {
    // Later causes are dropped first, so no step comes to rest on one of its own consequences.
    for (const cause of causes.toReversed()) {
      const others = causes.filter((other) => other !== cause);
      if (isEnough(this.#turnsAfter(cell, others))) causes = others;
    }
    for (const cause of causes) {
      const source = this.#unstatedSource(cell, cause);
      if (source) yield* this.#stateSource(source);
    }

    const turns = this.#turnsAfter(cell, causes);
    const name = tileName(this.#grid, cell, this.#tiles[cell]);
    const clauses = clausesOf(causes);
    const level = causes.some(({ why }) => typeof why === "object" && why.isMedium)
      ? "medium"
      : "easy";
    if (isSettled(turns)) {
      const tile = wiredSides(turns);
      yield this.step(
        cell,
        level,
        conclusion(name, `must point ${pointing(tile)}`, clauses),
        tile,
      );
    } else {
      const premises = causes.reduce((sides, { side }) => sides | side, 0);
      const news = CERTAIN[turns] & ~(premises | premises << 4);
      this.#stated[cell] |= news;
      yield this.step(
        cell,
        level,
        conclusion(name, sideClaim(news & ALL_SIDES, news >> 4), clauses),
      );
    }
  }
}
