import { countSides } from "../../../grid/direction.ts";
import type { Grid } from "../../../grid/grid.ts";
import type { Size } from "../../../grid/position.ts";
import { linkAt } from "../links.ts";
import { reusedBySize } from "../scratch.ts";
import { cellOf } from "./facts.ts";
import { type Flaw, Groups } from "./groups.ts";
import { Sides } from "./sides.ts";
import { isSettled, isStuck, turnBits } from "./turns.ts";

/** A state to come back to. */
export interface Mark {
  readonly facts: number;
  readonly groups: number;
  readonly waves: number;
  readonly stalls: number;
}

/**
 * What the easy and medium rules know about a board with exactly the wire that a tree needs. There
 * a win has no loose wire and no loop, so the rules never strike a winning turn. More knowledge
 * never disables a rule, so where they come to rest does not depend on their order.
 *
 * Each method that returns a boolean returns false on a contradiction.
 */
export class Deduction {
  readonly size: Size;
  readonly sides: Sides;
  readonly groups: Groups;
  /** The turns that each tile may still take. */
  readonly turns: Uint8Array;
  /** How many times the easy rules have come to rest and the medium rules have got them going. */
  stalls = 0;
  /** The latest contradiction: a tile with no turn left, or a flaw. */
  trouble: Flaw | "stuck" = "stuck";
  /** The tile at which it showed, or -1 if it belongs to none. */
  troubleAt = -1;
  /** How many facts the groups have taken in, or -1 until they are first needed. */
  #grouped = -1;

  constructor(size: Size) {
    this.size = size;
    this.sides = new Sides(size);
    this.turns = this.sides.turns;
    this.groups = new Groups(this.turns, this.sides.links);
  }

  /** Starts afresh on a board. Only the shapes of the tiles matter. */
  start(grid: Grid, tiles: Uint8Array): boolean {
    this.#grouped = -1;
    this.stalls = 0;
    return this.sides.start(grid, tiles) ||
      this.#fail("stuck", this.turns.findIndex(isStuck));
  }

  #fail(trouble: Flaw | "stuck", cell: number): false {
    this.trouble = trouble;
    this.troubleAt = cell;
    return false;
  }

  /** Whether every tile is settled. */
  isFinished(): boolean {
    if (this.#grouped === this.sides.applied) return this.groups.count === 1;
    const { turns } = this;
    for (let cell = 0; cell < turns.length; cell++) if (!isSettled(turns[cell])) return false;
    return true;
  }

  /** Limits a tile to these turns when the rules are next followed. */
  keep(cell: number, turns: number): void {
    this.sides.keep(cell, turns);
  }

  /** The turn bits left to a tile. */
  choices(cell: number): number[] {
    return turnBits(this.turns[cell]);
  }

  /** Follows the easy rules until nothing changes. */
  followEasy(): boolean {
    const { sides } = this;
    return sides.spread() || this.#fail("stuck", cellOf(sides.facts[sides.applied - 1]));
  }

  /** With the easy rules at rest, queues a strike of every turn that makes a loop or an island. */
  strikeFlaws(): boolean {
    if (!this.#updateGroups()) return false;
    this.#trySuspects();
    if (this.sides.told > this.sides.applied) this.stalls++;
    return true;
  }

  #trySuspects(): void {
    const { groups, sides } = this;
    for (let cell = groups.takeSuspect(); cell >= 0; cell = groups.takeSuspect()) {
      const flawed = groups.flawedTurns(cell);
      if (flawed !== 0) sides.keep(cell, ~(flawed | flawed >> 4));
    }
  }

  #updateGroups(): boolean {
    const { groups, sides } = this, from = this.#grouped;
    this.#grouped = sides.applied;
    if (from < 0) {
      const flaw = groups.gather();
      return flaw === undefined || this.#fail(flaw, -1);
    }
    for (let i = from; i < sides.applied; i++) {
      const side = sides.joinBy(i);
      if (side === 0) continue;
      const cell = cellOf(sides.facts[i]);
      const flaw = groups.join(cell, sides.links[linkAt(cell, side)]);
      if (flaw !== undefined) return this.#fail(flaw, cell);
    }
    return true;
  }

  /** Follows the easy and medium rules until nothing changes. */
  follow(): boolean {
    do {
      if (!this.followEasy() || !this.strikeFlaws()) return false;
    } while (this.sides.told > this.sides.applied);
    return true;
  }

  /** Follows the rules of one grade until nothing changes. */
  followRules(rules: "easy" | "medium"): boolean {
    return rules === "easy" ? this.followEasy() : this.follow();
  }

  /** Marks the state, in which the rules must be at rest. */
  mark(): Mark {
    const { sides, groups, stalls } = this;
    return { facts: sides.applied, groups: groups.count, waves: sides.waves, stalls };
  }

  /** Takes back all that has been deduced since the mark. */
  undo(mark: Mark): void {
    this.sides.undo(mark.facts);
    this.groups.undo(mark.groups);
    this.#grouped = Math.min(this.#grouped, mark.facts);
    this.sides.waves = mark.waves;
    this.stalls = mark.stalls;
  }

  /**
   * With the rules at rest, gives unsettled tiles their shapes in `tiles`, which must agree with
   * every side that is known. Nothing is forgotten, and earlier marks become void.
   */
  reshape(cells: readonly number[], tiles: Uint8Array): void {
    const { sides, turns } = this, isGrouped = this.#grouped >= 0;
    sides.told = sides.applied = 0;
    if (isGrouped) this.#grouped = 0;
    for (const cell of cells) {
      if (isGrouped) {
        this.groups.reshape(cell, countSides(tiles[cell]) - countSides(turns[cell] >> 4));
      }
      sides.reshape(cell, tiles);
    }
  }
}

/** The one engine that boards of a size share. */
export const deductionFor: (size: Size) => Deduction = reusedBySize((size) => new Deduction(size));
