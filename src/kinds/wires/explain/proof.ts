import type { Difficulty } from "../../../core/puzzle.ts";
import { countSides, type Tiling } from "../../../grid/tiling.ts";
import type { Fault } from "../deduction/deduction.ts";
import { allTurns, CERTAIN, isSettled, isStuck, onlyTurn, tilesOf } from "../deduction/turns.ts";
import { narrowing, needed, tileBy, turnsAfter, type TurnTest } from "./causes.ts";
import { type Edge, type HintStep, merged, type Note, settledAs } from "./notes.ts";
import type { Cause, Reason } from "./reasons.ts";
import { type Evidence, faultOf, Snapshot } from "./snapshot.ts";
import type { Recorded, Struck, Trail } from "./trail.ts";

/** What the reader of a hint has before them. */
export interface Reader {
  /** The notes and the locked tiles, by cell. */
  readonly notes: ReadonlyMap<number, Note>;
  /** How a tile lies, if a hint may take it as right with no more said. */
  confirm(cell: number): number | undefined;
}

type Marks = Partial<Omit<HintStep, "cell" | "shape" | "level" | "reason">>;

/** A step with no marks but those given. */
export function hintStep(
  step: Pick<HintStep, "cell" | "shape" | "level" | "reason"> & Marks,
): HintStep {
  return { isSupposed: false, tiles: [], wires: [], gaps: [], finds: [], ...step };
}

/**
 * Works back along a trail from one conclusion to what the reader knows, and keeps only the steps
 * between. The trail says what to state; each step is then drawn from the reader's notes alone, so
 * it cannot rest on anything that only the engine knows. A look-ahead is a proof within a proof.
 */
export class Proof {
  readonly #trail: Trail;
  readonly #tiling: Tiling;
  readonly #tiles: Uint8Array;
  readonly #reader: Reader;
  readonly #outer?: Proof;
  readonly #steps: HintStep[] = [];
  readonly #notes = new Map<number, Note>();
  readonly #confirmed: Note[] = [];
  /** Whether a look-ahead has met its trouble, which may be sooner than the engine did. */
  #isOver = false;

  constructor(trail: Trail, reader: Reader, outer?: Proof) {
    this.#trail = trail;
    this.#tiling = trail.tiling;
    this.#tiles = trail.search.tiles;
    this.#reader = reader;
    this.#outer = outer;
  }

  /** The steps so far. */
  steps(): HintStep[] {
    const finds = this.#confirmed;
    const cells = finds.map(({ cell }) => cell);
    const [cell] = cells;
    if (finds.length === 0) return this.#steps;
    const reason = { rule: "confirmed", cells } as const;
    const shape = this.#tiles[cell];
    const tiles = cells.slice(1);
    return [hintStep({ cell, shape, level: "easy", reason, tiles, finds }), ...this.#steps];
  }

  /** Adds the steps that settle a tile. */
  settle(cell: number): this {
    this.#state(cell, isSettled);
    return this;
  }

  /** Adds the walk through a look-ahead, after the sure steps that it needs. */
  refute(cell: number, supposed: number, ahead: Trail): this {
    const walk = new Proof(ahead, this.#reader, this);
    const { trouble, troubleAt } = ahead.trouble!;
    walk.#add(cell, "hard", { rule: "supposed", supposed }, {
      tile: supposed,
      finds: [settledAs(this.#tiling, cell, supposed)],
    });
    if (trouble === "stuck") walk.#state(troubleAt, isStuck);
    else walk.#showTrouble(trouble);
    this.#steps.push(...walk.#steps);
    this.#add(cell, "hard", { rule: "disproved", supposed }, {
      tried: supposed,
      finds: [this.#without(cell, supposed)],
    });
    return this;
  }

  #noteOn(cell: number): Note {
    const sure = this.#outer ? this.#outer.#noteOn(cell) : this.#reader.notes.get(cell);
    const own = this.#notes.get(cell);
    return sure && own ? merged(sure, own) : own ?? sure ?? { cell, wired: 0, bare: 0, struck: [] };
  }

  #learn(note: Note): void {
    this.#notes.set(note.cell, merged(this.#notes.get(note.cell) ?? note, note));
  }

  #add(cell: number, level: Difficulty, reason: Reason, marks: Marks): void {
    if (this.#isOver) return;
    const isSupposed = this.#outer !== undefined;
    const shape = this.#tiles[cell];
    const step = hintStep({ cell, shape, level, reason, isSupposed, ...marks });
    this.#steps.push(step);
    for (const note of step.finds) this.#learn(note);
    this.#isOver = step.finds.length === 0;
  }

  /** The end of an edge at which the reader knows it to be wired, or bare, if there is one. */
  #noted([cell, side]: Edge, state: "wired" | "bare"): Edge | undefined {
    const ends: Edge[] = [this.#trail.farEnd([cell, side]), [cell, side]];
    return ends.find(([cell, side]) => this.#noteOn(cell)[state] & side);
  }

  /** All that the reader knows to narrow a tile, the plainest first. */
  #knownCauses(cell: number): Cause[] {
    const standing = this.#trail.standingCauses(cell);
    const causes: Cause[] = [...standing];
    const note = this.#noteOn(cell);
    for (const [state, own] of [["wired", "has"], ["bare", "lacks"]] as const) {
      for (const side of this.#tiling.sides) {
        // What a border or a wall shows is not put down to a tile beyond it.
        if (state === "bare" && standing.some((cause) => cause.side === side)) continue;
        const neighbour = this.#trail.across(cell, side);
        const end = this.#noted([cell, side], state);
        if (end) causes.push({ rule: end[0] === cell ? own : state, side, neighbour });
      }
    }
    const ruledOut = (tile: number): Cause => ({ rule: "ruledOut", level: "easy", struck: [tile] });
    return [...causes, ...note.struck.map(ruledOut)];
  }

  #turnsKnown(cell: number): number {
    return turnsAfter(this.#tiling, this.#tiles[cell], this.#knownCauses(cell));
  }

  /** The proof that a fact belongs in: one from before a look-ahead is sure. */
  #proofAt(time: number): Proof {
    return time < this.#trail.start ? this.#outer! : this;
  }

  /** Adds the steps that bring the turns of a tile to an aim, unless that is noted on the way. */
  #state(cell: number, aim: TurnTest, isNoted = (): boolean => false): void {
    this.#confirm(cell);
    const causes = this.#trail.causesOf(cell).flatMap((cause): Recorded[] =>
      "struck" in cause ? cause.struck.map((tile) => ({ ...cause, struck: [tile] })) : [cause]
    );
    for (const cause of needed(this.#turnsKnown(cell), causes, aim)) {
      if (this.#isOver || aim(this.#turnsKnown(cell))) break;
      if ("struck" in cause) this.#proofAt(cause.time).#strike(cause);
      else this.#stateEdge([cell, cause.side], cause.rule === "wired" ? "wired" : "bare");
    }
    if (!this.#isOver && !isNoted()) this.#conclude(cell, aim);
  }

  /** Makes an edge known to the reader, from the tile that was first certain of it. */
  #stateEdge(edge: Edge, state: "wired" | "bare"): void {
    const isNoted = (): boolean => this.#noted(edge, state) !== undefined;
    if (this.#isOver || isNoted()) return;
    const trail = this.#trail;
    const far = trail.farEnd(edge);
    const sign = state === "wired" ? 1 : -1;
    const [{ teller: [cell, side], time }] = [{ teller: far, hearer: edge }, {
      teller: edge,
      hearer: far,
    }]
      .map(({ teller, hearer }) => ({ teller, time: sign * trail.toldAt(...hearer) }))
      .filter(({ time }) => time > 0)
      .sort((a, b) => a.time - b.time);
    if (this.#proofAt(time) !== this) return this.#outer!.#stateEdge(edge, state);
    for (const end of [cell, trail.across(cell, side)]) {
      this.#confirm(end);
      if (isNoted()) return;
    }
    const bit = state === "wired" ? side : side << 8;
    this.#state(cell, (turns) => (CERTAIN[turns] & bit) !== 0, isNoted);
  }

  /** Takes a tile as it lies, if the reader will. */
  #confirm(cell: number): void {
    if (this.#outer) return this.#outer.#confirm(cell);
    const tile = this.#reader.confirm(cell);
    if (tile === undefined || tileBy(this.#tiling, this.#noteOn(cell)) !== undefined) return;
    this.#confirmed.push(settledAs(this.#tiling, cell, tile));
    this.#learn(settledAs(this.#tiling, cell, tile));
  }

  /** The one step from what the reader knows of a tile to the aim. */
  #conclude(cell: number, aim: TurnTest): void {
    const shape = this.#tiles[cell];
    const known = this.#knownCauses(cell);
    const turns = turnsAfter(this.#tiling, shape, known);
    const isEnough = isStuck(turns) ? isStuck : isSettled(turns) ? isSettled : aim;
    const [causes] = [known, [...known].reverse()]
      .map((order) => needed(allTurns(this.#tiling, shape), order, isEnough))
      .sort((a, b) => a.length - b.length);
    causes.sort((a, b) => known.indexOf(a) - known.indexOf(b));
    const marks = this.#marksOf(cell, causes);
    if (isStuck(turns)) return this.#add(cell, "easy", { rule: "stuck", causes }, marks);
    const narrowed = narrowing(this.#tiling, shape, causes);
    const { wired, bare } = narrowed;
    this.#add(cell, "easy", causes.length > 0 ? narrowed : { rule: "unturnable" }, {
      ...marks,
      ...(isSettled(turns) && { tile: wired }),
      finds: [{ cell, wired, bare, struck: [] }],
    });
  }

  #marksOf(cell: number, causes: readonly Cause[]): Marks {
    const tiles: number[] = [];
    const wires: Edge[] = [];
    const gaps: Edge[] = [];
    for (const cause of causes) {
      if ("struck" in cause) continue;
      const { rule, side, neighbour } = cause;
      const isTold = rule === "wired" || rule === "bare";
      if (isTold || rule === "end") tiles.push(neighbour);
      const edges = rule === "wired" || rule === "has" ? wires : gaps;
      edges.push(isTold ? [neighbour, this.#tiling.opposite(side)] : [cell, side]);
    }
    return { tiles, wires, gaps };
  }

  /** The note that a tile cannot have all of these wires. */
  #without(cell: number, wires: number): Note {
    if (countSides(wires) === 1) return { cell, wired: 0, bare: wires, struck: [] };
    const struck = tilesOf(allTurns(this.#tiling, this.#tiles[cell])).filter((tile) =>
      (tile & wires) === wires
    );
    return { cell, wired: 0, bare: 0, struck };
  }

  /** Adds the steps that rule out one turn. */
  #strike({ cell, rule, level, struck: [tile], time, ahead }: Struck): void {
    if (this.#isOver || isStuck(this.#turnsKnown(cell) & onlyTurn(this.#tiling, tile))) return;
    if (rule === "ruledOut") return void this.refute(cell, tile, ahead!);
    const evidence = new Snapshot(this.#trail, time, cell, tile).find(rule)!;
    const { diagram, victim } = evidence;
    const sideAt = ([from, side]: Edge): number =>
      from === cell
        ? side
        : this.#trail.across(from, side) === cell
        ? this.#tiling.opposite(side)
        : 0;
    // A loop or a route needs only the wires on it, so it rules out every turn that has them.
    const own = diagram.wires.filter((edge) => sideAt(edge) && !this.#noted(edge, "wired"));
    const sides = own.reduce((sides, edge) => sides | sideAt(edge), 0);
    const tried = diagram.kind === "island" || sides === 0 ? tile : sides;
    const rest = diagram.wires.filter((edge) => !own.includes(edge));
    this.#add(cell, level, { rule: "faulty", fault: rule, tried, victim }, {
      ...this.#restOn(cell, evidence, rest),
      tried,
      finds: [this.#without(cell, tried)],
    });
  }

  #showTrouble(fault: Fault): void {
    const { cell, ...evidence } = faultOf(this.#trail, fault);
    const { victim, diagram } = evidence;
    const at = victim ?? cell;
    this.#add(
      at,
      "hard",
      { rule: "faulty", fault, victim },
      this.#restOn(at, evidence, diagram.wires),
    );
  }

  /** States the wires and gaps that a diagram needs, and marks them. */
  #restOn(cell: number, { diagram, gaps, victim }: Evidence, wires: readonly Edge[]): Marks {
    for (const edge of wires) this.#stateEdge(edge, "wired");
    for (const edge of gaps) this.#stateEdge(edge, "bare");
    const tiles = victim === undefined ? diagram.cells : [victim];
    return {
      diagram,
      tiles: tiles.filter((other) => other !== cell),
      wires: wires.map((edge) => this.#noted(edge, "wired")!),
      gaps: gaps.map((edge) => this.#noted(edge, "bare")!),
    };
  }
}
