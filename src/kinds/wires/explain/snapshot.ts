// Finds the loop, the island or the like behind a strike. The engine knows only that there is one,
// as it keeps counts and not paths.
import { countSides } from "../../../grid/tiling.ts";
import type { Fault } from "../deduction/deduction.ts";
import type { Diagram, Edge } from "./notes.ts";
import type { Trail } from "./trail.ts";

/** A fault as it can be shown. It rests on the diagram's wires, and on the gaps. */
export interface Evidence {
  readonly diagram: Diagram;
  readonly gaps: readonly Edge[];
  /** The cell that suffers, where a rule has such. */
  readonly victim?: number;
}

/** How a flood came to a cell: the edge that it left the cell before by, if there is one. */
interface Arrival {
  readonly by?: Edge;
  readonly distance: number;
}

type Flood = ReadonlyMap<number, Arrival>;

/** The edges from the start of a flood to one of its cells. */
export function pathTo(flood: Flood, cell: number): Edge[] {
  const path: Edge[] = [];
  for (let { by } = flood.get(cell)!; by; { by } = flood.get(by[0])!) path.push(by);
  return path.reverse();
}

function sidesIn(mask: number): number[] {
  const sides: number[] = [];
  for (let side = 1; side <= mask; side <<= 1) if (mask & side) sides.push(side);
  return sides;
}

/** The board as the rules knew it at one time, perhaps with one turn tried on the tile in focus. */
export class Snapshot {
  readonly trail: Trail;
  readonly time: number;
  readonly focus: number;
  readonly #tried?: number;

  constructor(trail: Trail, time: number, focus: number, tried?: number) {
    this.trail = trail;
    this.time = time;
    this.focus = focus;
    this.#tried = tried;
  }

  /** A fault of one sort at the tile in focus, or near it. */
  find(fault: Fault): Evidence | undefined {
    if (fault === "loop") return this.#loop();
    return fault === "island" ? this.#island() : this.trail.search.ownRules[fault].find(this);
  }

  /** All that certain wires join to a cell. */
  groupOf(start: number): Flood {
    return this.flood(start, (cell) => this.#wired(cell));
  }

  /** The sides of a tile that the tried turn makes wired, or bare. */
  sidesTried(cell: number, state: "wired" | "bare"): number {
    if (this.#tried === undefined) return 0;
    const focus = this.focus;
    const { open } = this.trail.search.grid;
    const sides = (state === "wired" ? this.#tried : ~this.#tried) & open[focus];
    if (cell === focus) return sides;
    return sidesIn(sides)
      .reduce(
        (all, side) =>
          this.trail.across(focus, side) === cell ? all | this.trail.opposite(side) : all,
        0,
      );
  }

  #wired(cell: number): number {
    return this.trail.sidesBefore(this.time, cell, "wired") | this.sidesTried(cell, "wired");
  }

  /** Spreads breadth first from a cell, by the sides that `exits` gives. */
  flood(start: number, exits: (cell: number, distance: number) => number): Flood {
    const flood = new Map<number, Arrival>([[start, { distance: 0 }]]);
    for (const [cell, { distance }] of flood) {
      for (const side of sidesIn(exits(cell, distance))) {
        const next = this.trail.across(cell, side);
        if (!flood.has(next)) flood.set(next, { by: [cell, side], distance: distance + 1 });
      }
    }
    return flood;
  }

  /** The way that a flood took to one of its cells. */
  route(flood: Flood, end: number): Diagram {
    const wires = pathTo(flood, end);
    return { kind: "route", cells: [...wires.map(([cell]) => cell), end], wires };
  }

  /** The shortest loop through the tile in focus. */
  #loop(): Evidence | undefined {
    const focus = this.focus;
    let shortest: Edge[] | undefined;
    for (const side of sidesIn(this.#wired(focus))) {
      const last = this.trail.across(focus, side);
      let isClosed = false;
      const flood = this.flood(focus, (cell) => {
        isClosed ||= cell === last;
        return isClosed ? 0 : this.#wired(cell) & ~(cell === focus ? side : 0);
      });
      if (!isClosed) continue;
      const wires: Edge[] = [...pathTo(flood, last), [last, this.trail.opposite(side)]];
      if (!shortest || wires.length < shortest.length) shortest = wires;
    }
    return shortest &&
      {
        diagram: { kind: "loop", cells: shortest.map(([cell]) => cell), wires: shortest },
        gaps: [],
      };
  }

  #island(): Evidence | undefined {
    const { grid, tiles, known } = this.trail.search;
    const group = this.groupOf(this.focus);
    if (known!.anchors.some((cell) => group.has(cell))) return undefined;
    const cells = [...group.keys()];
    const wires: Edge[] = [];
    for (const cell of cells) {
      const wired = this.#wired(cell);
      if (countSides(wired) !== countSides(tiles[cell])) return undefined;
      for (const side of sidesIn(wired & grid.tiling.forwardSides)) wires.push([cell, side]);
    }
    const isWholeBoard = tiles.every((tile, cell) => tile === 0 || group.has(cell));
    return isWholeBoard ? undefined : { diagram: { kind: "island", cells, wires }, gaps: [] };
  }
}

/** The fault that a branch ended in, and the tile at which it is found. */
export function faultOf(ahead: Trail, fault: Fault): Evidence & { readonly cell: number } {
  for (const cell of [ahead.trouble!.troubleAt, ...ahead.touched()]) {
    const evidence = cell >= 0 && new Snapshot(ahead, Infinity, cell).find(fault);
    if (evidence) return { ...evidence, cell };
  }
  throw new Error(`The rules found a fault (${fault}) that cannot be shown`);
}
