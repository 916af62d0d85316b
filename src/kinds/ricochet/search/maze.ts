import type { Budget } from "./budget.ts";
import { soloDistances } from "./distances.ts";
import { type Lanes, reverse } from "./lanes.ts";

/** The wrong turnings between one start and the target. */
export interface Turnings {
  /** The cells off every shortest route where the robot can rest in fewer moves than those take. */
  readonly forward: number;
  /** The stops off every shortest route that are nearer the target than the start is. */
  readonly backward: number;
  /** Whether there is just one shortest route. */
  readonly isUnique: boolean;
}

/** The decoys of a puzzle. A solver may work from either end, so the easier way counts. */
export function decoysIn({ forward, backward }: Turnings): number {
  return Math.min(forward, backward);
}

function isStop({ ends }: Lanes, cell: number): boolean {
  for (let direction = 0; direction < 4; direction++) {
    const endsHere = ends[cell * 4 + direction] === cell;
    if (endsHere && ends[cell * 4 + reverse(direction)] !== cell) return true;
  }
  return false;
}

/** A board and its target, as a robot alone finds them from any start. */
export class Maze {
  readonly lanes: Lanes;
  /** For each cell, the fewest moves to the target. */
  readonly toTarget: Int32Array;
  readonly #stopsNearerThan = new Map<number, number>();

  constructor(lanes: Lanes, target: number) {
    this.lanes = lanes;
    this.toTarget = soloDistances(lanes, target);
  }

  /** The wrong turnings from a start that can win. */
  turningsFrom(start: number, budget?: Budget): Turnings {
    const { toTarget, lanes: { ends } } = this;
    const length = toTarget[start];
    const reached = new Set<number>();
    let onRoute = 0;
    let layer = [start];
    for (let moves = 0; moves < length; moves++) {
      const next: number[] = [];
      for (const cell of layer) {
        if (reached.has(cell)) continue;
        reached.add(cell);
        if (moves + toTarget[cell] === length) onRoute++;
        for (let direction = 0; direction < 4; direction++) next.push(ends[cell * 4 + direction]);
      }
      layer = next;
    }
    budget?.spend(reached.size / 2);
    // One way the routes' cells are counted with the start, and the other way with the target.
    return {
      forward: reached.size - onRoute,
      backward: this.#stopsWithin(length) - onRoute,
      isUnique: onRoute === length,
    };
  }

  /** How many stops are fewer than `length` moves from the target. */
  #stopsWithin(length: number): number {
    let stops = this.#stopsNearerThan.get(length);
    if (stops !== undefined) return stops;
    stops = 0;
    for (let cell = 0; cell < this.lanes.cells; cell++) {
      if (this.toTarget[cell] < length && isStop(this.lanes, cell)) stops++;
    }
    this.#stopsNearerThan.set(length, stops);
    return stops;
  }
}
