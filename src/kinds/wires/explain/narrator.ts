import type { Difficulty } from "../../../core/puzzle.ts";
import type { Tiling } from "../../../grid/tiling.ts";
import { cellOf, certainBy, sideFact, sideIn } from "../deduction/sides.ts";
import { allTurns, CERTAIN, isSettled, tilesOf } from "../deduction/turns.ts";
import { narrowing, needed, tileBy, turnsAfter, type TurnTest } from "./causes.ts";
import type { Cause, Reason, Step, TurnCause } from "./reasons.ts";
import { Snapshot } from "./snapshot.ts";
import type { Recorded, Struck, Trail } from "./trail.ts";

const EVERY_SIDE = 0xffff;

/**
 * Tells a whole trail, for a reader who keeps up in pencil. A step gives no cause that it can do
 * without, and rests only on what earlier steps have stated.
 */
export class Narrator {
  readonly #trail: Trail;
  readonly #tiling: Tiling;
  readonly #tiles: Uint8Array;
  readonly #tell: (step: Step) => void;
  /** Whether to leave out what later steps have made needless. */
  readonly #dropsStale: boolean;
  /** For each tile, the bits of `CERTAIN` that the reader has been told, or all once it is settled. */
  readonly #stated: Uint16Array;
  /** The facts that tiles have told each other since the reader was last caught up. */
  readonly #wiresTold: number[] = [];
  readonly #gapsTold: number[] = [];

  /** The steps of a puzzle of `version` 1 are written as they always were. */
  constructor(trail: Trail, version: number, tell: (step: Step) => void) {
    this.#dropsStale = version > 1;
    this.#trail = trail;
    this.#tiling = trail.tiling;
    this.#tiles = trail.search.tiles;
    this.#tell = tell;
    this.#stated = new Uint16Array(this.#tiles).map((tile) => tile === 0 ? EVERY_SIDE : 0);
  }

  /** Follows the rule that a wire meets a wire, and states the tiles that it settles. */
  followSides(): void {
    this.settle(this.#trail.followSides((cell, side, isWired) => {
      const source = sideFact(this.#trail.across(cell, side), this.#tiling.opposite(side), isWired);
      if (this.#stated[cell] === EVERY_SIDE || this.#isStated(source)) return;
      (isWired ? this.#wiresTold : this.#gapsTold).push(source);
    }));
  }

  /** Tells a step about a tile, which settles it if it has a `tile`. */
  step(cell: number, level: Difficulty, reason: Reason, tile?: number): void {
    if (tile !== undefined) this.#stated[cell] = EVERY_SIDE;
    this.#tell({ cell, shape: this.#tiles[cell], tile, level, reason });
  }

  /**
   * States the tiles, which must be in the order that they were settled in. After each it goes on
   * to any neighbour that now follows, so that the reader's eye need not jump about.
   */
  settle(cells: readonly number[]): void {
    const trail = this.#trail;
    const { open } = trail.search.grid;
    const next: number[] = [];
    for (const first of cells) {
      for (let cell: number | undefined = first; cell !== undefined; cell = next.pop()) {
        if (this.#stated[cell] === EVERY_SIDE) continue;
        let causes = trail.causesOf(cell);
        if (cell !== first) causes = causes.filter((cause) => this.#unstatedSource(cause) < 0);
        if (!isSettled(turnsAfter(this.#tiling, this.#tiles[cell], causes))) continue;
        this.#state(cell, this.#fresh(cell, causes), isSettled);
        for (let side = this.#tiling.sides.at(-1)!; side > 0; side >>= 1) {
          if (open[cell] & side) next.push(trail.across(cell, side));
        }
      }
    }
  }

  /** States all that unsettled tiles have told their neighbours, or only the wires. */
  catchUp(what: "wires" | "all"): void {
    const gaps = what === "all" ? this.#gapsTold.splice(0) : [];
    for (const source of this.#wiresTold.splice(0).concat(gaps)) {
      const side = sideIn(source);
      const neighbour = this.#trail.across(cellOf(source), side);
      const theirs = sideFact(neighbour, this.#tiling.opposite(side), certainBy(source) === side);
      if (!this.#dropsStale || !this.#isStated(theirs)) this.#stateSource(source);
    }
  }

  #isStated(source: number): boolean {
    return (this.#stated[cellOf(source)] & certainBy(source)) !== 0;
  }

  /** The neighbour's certainty that a cause rests on, if the reader has not been told it; or -1. */
  #unstatedSource(cause: Cause): number {
    if ("struck" in cause || cause.rule !== "wired" && cause.rule !== "bare") return -1;
    const source = sideFact(
      cause.neighbour,
      this.#tiling.opposite(cause.side),
      cause.rule === "wired",
    );
    return this.#isStated(source) ? -1 : source;
  }

  #stateSource(source: number): void {
    if (source < 0 || this.#isStated(source)) return;
    const cell = cellOf(source);
    const causes = this.#fresh(cell, this.#trail.causesOf(cell), sideIn(source));
    this.#state(cell, causes, (turns) => (CERTAIN[turns] & certainBy(source)) !== 0);
  }

  /** States what some of the causes prove of a tile, after any steps that they rest on. */
  #state(cell: number, all: readonly Recorded[], isEnough: TurnTest): void {
    const tile = this.#tiles[cell];
    const causes: Cause[] = [];
    let level: Difficulty = "easy";
    for (const cause of needed(allTurns(this.#tiling, tile), all, isEnough)) {
      this.#stateSource(this.#unstatedSource(cause));
      if (!("struck" in cause)) causes.push(cause);
      else {
        causes.push(...this.#named(cause));
        if (cause.level === "medium") level = "medium";
      }
    }
    if (causes.length === 0) return this.step(cell, level, { rule: "unturnable" }, tile);
    const reason = narrowing(this.#tiling, tile, causes);
    this.#stated[cell] |= reason.wired | reason.bare << 8;
    this.step(cell, level, reason, tileBy(this.#tiling, reason));
  }

  /**
   * The causes, with no strike of a turn that a neighbour has since ruled out more plainly. The
   * neighbour on a side that is to be proved has no say.
   */
  #fresh(cell: number, causes: readonly Recorded[], toProve = 0): readonly Recorded[] {
    if (!this.#dropsStale || causes.every((cause) => "side" in cause)) return causes;
    const plain: Recorded[] = this.#trail.standingCauses(cell);
    const { grid, known } = this.#trail.search;
    for (const side of this.#tiling.sides) {
      const neighbour = this.#trail.across(cell, side);
      const facing = this.#tiling.opposite(side & grid.open[cell] & ~toProve);
      const stated = this.#stated[neighbour] & CERTAIN[known!.turns[neighbour]];
      if (stated & facing) plain.push({ rule: "wired", side, neighbour, time: 0 });
      if (stated >> 8 & facing) plain.push({ rule: "bare", side, neighbour, time: 0 });
    }
    const left = tilesOf(turnsAfter(this.#tiling, this.#tiles[cell], plain));
    const isLeft = (tile: number): boolean => left.includes(tile);
    return plain.concat(
      causes.map((cause) =>
        "side" in cause ? cause : { ...cause, struck: cause.struck.filter(isLeft) }
      ),
    );
  }

  /** A reader can trace a loop or an island, but must be told which tile another fault harms. */
  #named({ cell, rule, level, struck, time }: Struck): TurnCause[] {
    if (!this.#trail.search.ownRules[rule]?.hasVictim) return [{ rule, level, struck }];
    const turnsBy = new Map<number | undefined, number[]>();
    for (const tile of struck) {
      const { victim } = new Snapshot(this.#trail, time, cell, tile).find(rule)!;
      turnsBy.set(victim, [...turnsBy.get(victim) ?? [], tile]);
    }
    return [...turnsBy].map(([victim, struck]) => ({ rule, level, struck, victim }));
  }
}
