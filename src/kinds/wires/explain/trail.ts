import { placeOf, type Tiling } from "../../../grid/tiling.ts";
import { isHole, outerHoles } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import type { Deduction } from "../deduction/deduction.ts";
import type { Supposition } from "../deduction/grade.ts";
import { cellOf, certainBy, narrow, sideIn } from "../deduction/sides.ts";
import { isSettled, isStuck, tileOf, tilesOf } from "../deduction/turns.ts";
import type { WinSearch } from "../search/wins.ts";
import type { Edge } from "./notes.ts";
import type { Cause, SideCause, TurnCause } from "./reasons.ts";

/** A cause, and when it arose. What the board shows as dealt has time 0. */
type Timed<Some extends Cause> = Some & { readonly time: number };

/** A strike of one tile's turns. That of a look-ahead may keep the trail that it took. */
export interface Struck extends Timed<TurnCause> {
  readonly cell: number;
  readonly ahead?: Trail;
}

export type Recorded = Timed<SideCause> | Struck;

/** The cells that the facts from one index on have settled, in order. */
export function settledSince({ sides }: Deduction, from: number): number[] {
  const { facts, before, applied } = sides;
  const cells: number[] = [];
  for (let i = from; i < applied; i++) {
    const left = narrow(before[i], facts[i]);
    if (left !== before[i] && !isStuck(left) && isSettled(left)) cells.push(cellOf(facts[i]));
  }
  return cells;
}

/**
 * Drives the engine that grades, and records what narrowed each tile and when. Explanations and
 * hints are both read from this record. A look-ahead has a trail of its own, which branches off.
 */
export class Trail {
  readonly search: WinSearch;
  readonly tiling: Tiling;
  /** The time at which this trail branched off, or 0. All that is earlier is sure. */
  readonly start: number;
  /** The latest time. */
  now: number;
  /** Where a branch came to grief. */
  trouble?: Pick<Deduction, "trouble" | "troubleAt">;
  readonly #known: Deduction;
  readonly #trunk?: Trail;
  readonly #outside: ReadonlySet<number>;
  /** For each side of each cell, when the neighbour across it told of a wire, or minus when it told of none. */
  readonly #told: Record<number, number>;
  readonly #strikes = new Map<number, Struck[]>();

  /** The search must have rules, and they must have been started. */
  constructor(search: WinSearch, trunk?: Trail) {
    this.search = search;
    this.#known = search.known!;
    this.#trunk = trunk;
    this.#outside = trunk ? trunk.#outside : outerHoles(search.grid);
    this.tiling = search.grid.tiling;
    this.now = this.start = trunk ? ++trunk.now : 0;
    this.#told = trunk ? {} : new Int32Array(this.tiling.sideCount * search.tiles.length);
  }

  /** The cell across one side. */
  across(cell: number, side: number): number {
    return this.#known.sides.links.beside(cell, side);
  }

  opposite(side: number): number {
    return this.tiling.opposite(side);
  }

  /** An edge as the neighbour sees it. */
  farEnd([cell, side]: Edge): Edge {
    return [this.across(cell, side), this.opposite(side)];
  }

  #slot(cell: number, side: number): number {
    return this.tiling.sideCount * cell + placeOf(side);
  }

  /**
   * Follows the rule that a wire meets a wire, and returns the cells that it settles. `onTold`
   * hears of each side that a neighbour has decided.
   */
  followSides(onTold?: (cell: number, side: number, isWired: boolean) => void): number[] {
    const known = this.#known;
    const { facts, applied: from } = known.sides;
    if (!known.followEasy()) this.#fail();
    for (let i = from; i < known.sides.applied; i++) {
      const bit = certainBy(facts[i]);
      const side = sideIn(facts[i]);
      const cell = cellOf(facts[i]);
      if (bit === 0) continue;
      this.#told[this.#slot(cell, side)] = bit === side ? ++this.now : -++this.now;
      onTold?.(cell, side, bit === side);
    }
    return settledSince(known, from);
  }

  /** Strikes the turns that the weakest of the other rules can, and returns those strikes. */
  strikeFaults(): Struck[] {
    const strikes = this.#known.listStrikes();
    const time = ++this.now;
    if (!strikes) this.#fail();
    return (strikes ?? []).map(({ cell, rule, level, turns }) =>
      this.#record({ cell, rule, level, struck: tilesOf(turns), time })
    );
  }

  /** Strikes a turn that a look-ahead has refuted. */
  ruleOut({ cell, turn }: Supposition, ahead?: Trail): void {
    const struck = [tileOf(this.#known.turns[cell], turn)];
    this.#record({ cell, rule: "ruledOut", level: "easy", struck, time: ++this.now, ahead });
    this.#known.keep(cell, ~turn);
  }

  /** Follows a turn that is known to be refuted as far as its trouble, and takes it back. */
  branch({ cell, turn }: Supposition): Trail {
    const ahead = new Trail(this.search, this);
    const mark = this.#known.mark();
    this.#known.keep(cell, turn);
    do ahead.followSides(); while (!ahead.trouble && ahead.strikeFaults().length > 0);
    this.#known.undo(mark);
    return ahead;
  }

  #fail(): void {
    const { trouble, troubleAt } = this.#known;
    this.trouble = { trouble, troubleAt };
  }

  #record(strike: Struck): Struck {
    this.#strikes.set(strike.cell, [...this.#strikes.get(strike.cell) ?? [], strike]);
    return strike;
  }

  /** When the neighbour told a tile of a wire on one side, minus when it told of none, or 0. */
  toldAt(cell: number, side: number): number {
    const own = this.#told[this.#slot(cell, side)];
    if (own || !this.#trunk) return own;
    const earlier = this.#trunk.toldAt(cell, side);
    return Math.abs(earlier) < this.start ? earlier : 0;
  }

  /** The sides of a tile that either neighbour knew to be wired, or bare, before some time. */
  sidesBefore(time: number, cell: number, state: "wired" | "bare"): number {
    const sign = state === "wired" ? 1 : -1;
    let sides = 0;
    for (const side of this.tiling.sides) {
      const heard = sign * this.toldAt(cell, side);
      const said = sign * this.toldAt(this.across(cell, side), this.opposite(side));
      if (heard > 0 && heard < time || said > 0 && said < time) sides |= side;
    }
    return sides;
  }

  /** The cells that have been told something on a branch. */
  touched(): number[] {
    const cellAt = (slot: string): number => Math.floor(Number(slot) / this.tiling.sideCount);
    return [...new Set(Object.keys(this.#told).map(cellAt))];
  }

  /** What closes a side. */
  #barrier(cell: number, side: number): "border" | "hole" | "wall" {
    const { grid } = this.search;
    const neighbour = this.across(cell, side);
    const isEdge = !grid.wrap && side & this.tiling.edgeSides(grid, positionOf(grid, cell));
    if (isEdge || this.#outside.has(neighbour)) return "border";
    return isHole(grid, neighbour) ? "hole" : "wall";
  }

  /** The causes that can be seen on the board as dealt: those that `Sides` starts from, by name. */
  standingCauses(cell: number): Timed<SideCause>[] {
    const causes: Timed<SideCause>[] = [];
    const closed = ~this.search.grid.open[cell];
    const itself = this.#known.sides.links.selfSides;
    const barred = closed | itself | this.#known.sides.facingEnds(cell);
    for (const side of this.tiling.sides) {
      if (!(barred & side)) continue;
      const neighbour = this.across(cell, side);
      let rule: SideCause["rule"] = itself & side ? "itself" : "end";
      if (closed & side) rule = this.#barrier(cell, side);
      causes.push({ rule, side, neighbour, time: 0 });
    }
    return causes;
  }

  #strikesOf(cell: number): Struck[] {
    const own = this.#strikes.get(cell) ?? [];
    if (!this.#trunk) return own;
    return [...this.#trunk.#strikesOf(cell).filter(({ time }) => time < this.start), ...own];
  }

  /** All that has narrowed a tile, in the order that it arose. */
  causesOf(cell: number): Recorded[] {
    const causes: Recorded[] = this.standingCauses(cell);
    const insert = (cause: Recorded): void => {
      let at = causes.length;
      for (; at > 0 && causes[at - 1].time > cause.time; at--) causes[at] = causes[at - 1];
      causes[at] = cause;
    };
    for (const side of this.tiling.sides) {
      const told = this.toldAt(cell, side);
      const neighbour = this.across(cell, side);
      if (told) {
        insert({ rule: told > 0 ? "wired" : "bare", side, neighbour, time: Math.abs(told) });
      }
    }
    this.#strikesOf(cell).forEach(insert);
    return causes;
  }
}
