// Finds the loop, island or route behind a strike. The engine knows only that there is one, as it
// keeps counts and not paths.
import { countSides, DOWN, opposite, RIGHT } from "../../../grid/direction.ts";
import type { Fault } from "../deduction/deduction.ts";
import { isEnd } from "../tiles.ts";
import type { Diagram, Edge } from "./notes.ts";
import type { Trail } from "./trail.ts";

/** A fault as it can be shown. It rests on the figure's wires, and on the gaps. */
export interface Evidence {
  readonly figure: Diagram;
  readonly gaps: readonly Edge[];
  /** The cell that is out of reach, or has no power left to pass on. */
  readonly starved?: number;
}

/** How a flood came to a cell: the edge that it left the cell before by, if there is one. */
interface Arrival {
  readonly by?: Edge;
  readonly distance: number;
}

type Flood = ReadonlyMap<number, Arrival>;

const STARVED_COMPARED = 8;

/** The edges from the start of a flood to one of its cells. */
function pathTo(flood: Flood, cell: number): Edge[] {
  const path: Edge[] = [];
  for (let { by } = flood.get(cell)!; by; { by } = flood.get(by[0])!) path.push(by);
  return path.reverse();
}

function sidesIn(mask: number): number[] {
  const sides: number[] = [];
  for (let side = RIGHT; side <= DOWN; side <<= 1) if (mask & side) sides.push(side);
  return sides;
}

/** The board as the rules knew it at one time, perhaps with one turn tried on the tile in focus. */
export class Moment {
  readonly #trail: Trail;
  readonly #time: number;
  readonly #focus: number;
  readonly #tried?: number;

  constructor(trail: Trail, time: number, focus: number, tried?: number) {
    this.#trail = trail;
    this.#time = time;
    this.#focus = focus;
    this.#tried = tried;
  }

  /** A fault of one sort at the tile in focus, or near it. */
  find(fault: Fault): Evidence | undefined {
    if (fault === "reach") return this.#outOfReach();
    if (fault === "loop") return this.#loop();
    const group = this.#flood(this.#focus, (cell) => this.#sides(cell, "wired"));
    const stations = [...group.keys()].filter((cell) => this.#trail.radii.has(cell));
    if (fault === "island") return stations.length === 0 ? this.#island(group) : undefined;
    if (stations.length === 0) return undefined;
    return fault === "far" ? this.#tooFar(stations[0]) : this.#twoStations(stations);
  }

  /** The sides of a tile that the tried turn makes wired, or bare. */
  #sidesTried(cell: number, state: "wired" | "bare"): number {
    if (this.#tried === undefined) return 0;
    const focus = this.#focus, { open } = this.#trail.search.grid;
    const sides = (state === "wired" ? this.#tried : ~this.#tried) & open[focus];
    if (cell === focus) return sides;
    return sidesIn(sides)
      .reduce(
        (all, side) => this.#trail.across(focus, side) === cell ? all | opposite(side) : all,
        0,
      );
  }

  #sides(cell: number, state: "wired" | "bare"): number {
    return this.#trail.sidesBefore(this.#time, cell, state) | this.#sidesTried(cell, state);
  }

  /** Spreads breadth first from a cell, by the sides that `exits` gives. */
  #flood(start: number, exits: (cell: number, distance: number) => number): Flood {
    const flood = new Map<number, Arrival>([[start, { distance: 0 }]]);
    for (const [cell, { distance }] of flood) {
      for (const side of sidesIn(exits(cell, distance))) {
        const next = this.#trail.across(cell, side);
        if (!flood.has(next)) flood.set(next, { by: [cell, side], distance: distance + 1 });
      }
    }
    return flood;
  }

  #route(flood: Flood, end: number): Diagram {
    const wires = pathTo(flood, end);
    return { kind: "route", cells: [...wires.map(([cell]) => cell), end], wires };
  }

  /** The shortest loop through the tile in focus. */
  #loop(): Evidence | undefined {
    const focus = this.#focus;
    let shortest: Edge[] | undefined;
    for (const side of sidesIn(this.#sides(focus, "wired"))) {
      const last = this.#trail.across(focus, side);
      let isClosed = false;
      const flood = this.#flood(focus, (cell) => {
        isClosed ||= cell === last;
        return isClosed ? 0 : this.#sides(cell, "wired") & ~(cell === focus ? side : 0);
      });
      if (!isClosed) continue;
      const wires: Edge[] = [...pathTo(flood, last), [last, opposite(side)]];
      if (!shortest || wires.length < shortest.length) shortest = wires;
    }
    return shortest &&
      {
        figure: { kind: "loop", cells: shortest.map(([cell]) => cell), wires: shortest },
        gaps: [],
      };
  }

  #island(group: Flood): Evidence | undefined {
    const { tiles } = this.#trail.search, cells = [...group.keys()], wires: Edge[] = [];
    for (const cell of cells) {
      const wired = this.#sides(cell, "wired");
      if (countSides(wired) !== countSides(tiles[cell])) return undefined;
      for (const side of sidesIn(wired & (RIGHT | DOWN))) wires.push([cell, side]);
    }
    const isWholeBoard = tiles.every((tile, cell) => tile === 0 || group.has(cell));
    return isWholeBoard ? undefined : { figure: { kind: "island", cells, wires }, gaps: [] };
  }

  #twoStations([first, second]: readonly number[]): Evidence | undefined {
    if (second === undefined) return undefined;
    const flood = this.#flood(first, (cell) => this.#sides(cell, "wired"));
    return { figure: this.#route(flood, second), gaps: [] };
  }

  /** Any route that is too long has a tile at the full radius that is no end, so it stops there. */
  #tooFar(station: number): Evidence | undefined {
    const { tiles } = this.#trail.search, radius = this.#trail.radii.get(station)!;
    const flood = this.#flood(station, (cell) => this.#sides(cell, "wired"));
    for (const [cell, { distance }] of flood) {
      if (distance === radius && !isEnd(tiles[cell])) {
        return { figure: this.#route(flood, cell), gaps: [], starved: cell };
      }
    }
    return undefined;
  }

  /** Of the nearest few tiles that no station can reach, the one that takes the fewest gaps. */
  #outOfReach(): Evidence | undefined {
    const { open } = this.#trail.search.grid, longest = this.#trail.longestRadius;
    const near = this.#flood(this.#focus, (cell, distance) => distance <= longest ? open[cell] : 0);
    const found: Evidence[] = [];
    for (const cell of near.keys()) {
      const evidence = this.#cutOff(cell, longest);
      if (evidence && (found.push(evidence) === STARVED_COMPARED || evidence.gaps.length === 0)) {
        break;
      }
    }
    return found.sort((a, b) => a.gaps.length - b.gaps.length)[0];
  }

  /** Blocks one route from a tile to a station after another, each at its oldest gap. */
  #cutOff(starved: number, longest: number): Evidence | undefined {
    const trail = this.#trail, { grid, tiles } = trail.search;
    const gaps: Edge[] = [], blocked = new Map<number, number>();
    const block = (cell: number, side: number) =>
      blocked.set(cell, (blocked.get(cell) ?? 0) | side);
    const age = ([cell, side]: Edge): number =>
      Math.abs(trail.toldAt(cell, side) || trail.toldAt(trail.across(cell, side), opposite(side)));
    for (;;) {
      trail.search.deadline();
      const flood = this.#flood(starved, (cell, distance) => {
        const isDeadEnd = cell !== starved && (isEnd(tiles[cell]) || this.#trail.radii.has(cell));
        if (isDeadEnd || distance === longest) return 0;
        const barred = trail.standingCauses(cell).reduce((sides, { side }) => sides | side, 0);
        return grid.open[cell] &
          ~(barred | this.#sidesTried(cell, "bare") | (blocked.get(cell) ?? 0));
      });
      const fed = [...flood].find(([cell, { distance }]) =>
        distance <= (this.#trail.radii.get(cell) ?? -1)
      );
      if (!fed) {
        return {
          figure: { kind: "reach", cells: [...flood.keys()], wires: [] },
          gaps,
          starved,
        };
      }
      const [gap] = pathTo(flood, fed[0])
        .filter(([cell, side]) => trail.sidesBefore(this.#time, cell, "bare") & side)
        .sort((a, b) => age(a) - age(b));
      if (!gap) return undefined;
      gaps.push(gap);
      block(...gap);
      block(trail.across(...gap), opposite(gap[1]));
    }
  }
}

/** The fault that a branch ended in, and the tile at which it is found. */
export function faultOf(ahead: Trail, fault: Fault): Evidence & { readonly cell: number } {
  for (const cell of [ahead.trouble!.troubleAt, ...ahead.touched()]) {
    const evidence = cell >= 0 && new Moment(ahead, Infinity, cell).find(fault);
    if (evidence) return { ...evidence, cell };
  }
  throw new Error(`The rules found a fault (${fault}) that cannot be shown`);
}
