import type { Difficulty } from "../../../core/puzzle.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { countSides, type Tiled } from "../../../grid/tiling.ts";
import { countTiles, type Grid } from "../../../grid/grid.ts";
import { type Links, linksOf } from "../links.ts";
import { type Flaw, Groups } from "./groups.ts";
import { cellOf, Sides } from "./sides.ts";
import { isSettled, isStuck, onlyTurn, SHAPE_BITS, shapeIn, TURN_BITS, turnBits } from "./turns.ts";

/** What a turn may not make, by name: a flaw, or a breach of one of a kind's own rules. */
export type Fault = string;

/** A contradiction: a fault, or `stuck` for a tile with no turn left. */
export type Trouble = Fault;

/** The rules of a grade short of a look-ahead, or the `wiring` rules, without a kind's own. */
export type PlainRules = "wiring" | "easy" | "medium";

/** The tile that some cells must have. */
export type FixedTiles = ReadonlyMap<number, number>;

/** Turns of one tile that a rule strikes. */
export interface Strike {
  readonly cell: number;
  readonly rule: Fault;
  /** The weakest grade that has the rule. */
  readonly level: "easy" | "medium";
  /** The turns struck, with their shape. */
  readonly turns: number;
}

/** A state to come back to. */
export interface Mark {
  readonly facts: number;
  readonly groups: number;
  readonly waves: number;
  readonly stalls: number;
}

/**
 * What the easy and medium rules know about a board with exactly the wire that it needs. There
 * a win has no loose wire and no loop, so the rules never strike a winning turn. More knowledge
 * never disables a rule, so where they come to rest does not depend on their order.
 *
 * Grading, look-ahead, search, generation and explanation are all handed one of these, and apply rules
 * only through `followRules`, `strikeAs` and `listStrikes`. A kind with more rules extends those.
 *
 * Each method that returns a boolean returns false on a contradiction.
 */
export class Deduction {
  readonly sides: Sides;
  readonly groups: Groups;
  /** The turns that each tile may still take. */
  readonly turns: Uint16Array;
  /** How many times the sides have come to rest and a stronger rule has got them going. */
  stalls = 0;
  /** The latest contradiction. */
  trouble: Trouble = "stuck";
  /** The tile at which it showed, or -1 if it belongs to none. */
  troubleAt = -1;
  /** For each grade, the strongest plain rules below it. */
  readonly rulesBelow: Partial<Record<Difficulty, PlainRules>> = { medium: "easy", hard: "medium" };
  /** The weakest grade that has the rules against flaws. */
  protected readonly flawLevel: Strike["level"] = "medium";
  /** What a kind calls each flaw. */
  protected readonly faults: Readonly<Record<Flaw, Fault>> = {
    loop: "loop",
    island: "island",
    bridge: "bridge",
  };
  /** Where the wiring is a forest, the cell that each of its trees grows from. */
  anchors: readonly number[] = [];
  #tileCount = 0;
  /** How many facts the groups have taken in, or -1 until they are first needed. */
  #grouped = -1;

  constructor(links: Links) {
    this.sides = new Sides(links);
    this.turns = this.sides.turns;
    this.groups = new Groups(this.turns, links);
  }

  /** Starts afresh on a board. Only the shapes of the tiles matter. */
  start(grid: Grid, tiles: Uint8Array): boolean {
    this.#grouped = -1;
    this.stalls = 0;
    this.#tileCount = countTiles(grid);
    return this.sides.start(grid, tiles, this.anchors) ||
      this.fail("stuck", this.turns.findIndex(isStuck));
  }

  protected fail(trouble: Trouble, cell: number): false {
    this.trouble = trouble;
    this.troubleAt = cell;
    return false;
  }

  /** Whether every tile is settled. */
  isFinished(): boolean {
    if (this.#grouped === this.sides.applied) return this.groups.count === this.groups.trees;
    const { turns } = this;
    for (let cell = 0; cell < turns.length; cell++) if (!isSettled(turns[cell])) return false;
    return true;
  }

  /** Limits a tile to these turns when the rules are next followed. */
  keep(cell: number, turns: number): void {
    this.sides.keep(cell, turns);
  }

  /** Settles these tiles when the rules are next followed. */
  fix(fixed: FixedTiles): void {
    for (const [cell, tile] of fixed) this.keep(cell, onlyTurn(this.sides.links.tiling, tile));
  }

  /** The turn bits left to a tile. */
  choices(cell: number): number[] {
    return turnBits(this.turns[cell]);
  }

  /** Follows the rules of sides, that a wire meets a wire, until nothing changes. */
  followEasy(): boolean {
    const { sides } = this;
    return sides.spread() || this.fail("stuck", cellOf(sides.facts[sides.applied - 1]));
  }

  /** With the sides at rest, queues a strike of every turn that makes a flaw. */
  strikeFlaws(): boolean {
    if (!this.#updateGroups()) return false;
    this.#trySuspects();
    if (this.hasStruck()) this.stalls++;
    return true;
  }

  /**
   * With the sides at rest, queues the strikes of the weakest rules that have any, and tells which
   * rule struck each turn, for an explanation. There are none to tell on a contradiction.
   */
  listStrikes(): Strike[] | undefined {
    if (!this.strikeFlaws()) return undefined;
    const { facts, applied, told } = this.sides;
    const level = this.flawLevel;
    const { loop, island, bridge } = this.faults;
    return Array.from(facts.subarray(applied, told), cellOf).flatMap((cell) => {
      const flawed = this.groups.flawedTurns(cell);
      const shape = this.turns[cell] & SHAPE_BITS;
      const others = ~flawed & TURN_BITS;
      const strikes: Strike[] = [
        { cell, rule: loop, level, turns: shape | flawed & TURN_BITS },
        { cell, rule: island, level, turns: shape | flawed >> 8 & others },
        { cell, rule: bridge, level, turns: shape | flawed >> 16 & others },
      ];
      return strikes.filter(({ turns }) => !isStuck(turns));
    });
  }

  #trySuspects(): void {
    const { groups, sides } = this;
    for (let cell = groups.takeSuspect(); cell >= 0; cell = groups.takeSuspect()) {
      const flawed = groups.flawedTurns(cell);
      if (flawed !== 0) sides.keep(cell, ~(flawed | flawed >> 8 | flawed >> 16));
    }
  }

  #updateGroups(): boolean {
    const { groups, sides } = this;
    const from = this.#grouped;
    this.#grouped = sides.applied;
    if (from < 0) {
      const flaw = groups.gather(this.#tileCount, this.anchors);
      return flaw === undefined || this.fail(this.faults[flaw], -1);
    }
    for (let i = from; i < sides.applied; i++) {
      const side = sides.joinBy(i);
      if (side === 0) continue;
      const cell = cellOf(sides.facts[i]);
      const flaw = groups.join(cell, sides.links.beside(cell, side));
      if (flaw !== undefined) return this.fail(this.faults[flaw], cell);
    }
    return true;
  }

  /** Follows every rule short of a look-ahead until nothing changes. */
  follow(): boolean {
    return this.followRules("medium");
  }

  protected followWiring(): boolean {
    do {
      if (!this.followEasy() || !this.strikeFlaws()) return false;
    } while (this.hasStruck());
    return true;
  }

  /** Follows the rules of one grade until nothing changes. */
  followRules(rules: PlainRules): boolean {
    return rules === "easy" ? this.followEasy() : this.followWiring();
  }

  /** With the rules below a grade at rest, queues the strikes of that grade's own rule. */
  strikeAs(_grade: "easy" | "medium"): boolean {
    return this.strikeFlaws();
  }

  /** Whether any facts wait to be followed. */
  hasStruck(): boolean {
    return this.sides.told > this.sides.applied;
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
    const { sides, turns } = this;
    const isGrouped = this.#grouped >= 0;
    sides.told = sides.applied = 0;
    if (isGrouped) this.#grouped = 0;
    for (const cell of cells) {
      if (isGrouped) {
        this.groups.reshape(cell, countSides(tiles[cell]) - countSides(shapeIn(turns[cell])));
      }
      sides.reshape(cell, tiles);
    }
  }
}

function createDeduction(board: Tiled, workspace: Workspace): Deduction {
  return new Deduction(linksOf(board, workspace));
}

/** The workspace's engine for boards of a size, knowing whatever it was last told. */
export function deductionIn(workspace: Workspace, board: Tiled): Deduction {
  return workspace.tables(createDeduction, board);
}
