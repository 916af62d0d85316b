import type { Budget } from "./budget.ts";
import { axisOf, type Lanes, reverse } from "./lanes.ts";
import type { Search, Span } from "./search.ts";
import { HELPERS, packRobots, RECORD, unpack } from "./state.ts";

const PARENTS_PER_STATE = 20;

function keyOf(words: Int32Array, at: number): string {
  return `${words[at]} ${words[at + 1]}`;
}

function holds(layer: readonly Span[], index: number): boolean {
  return layer.some(({ from, to }) => from <= index && index < to);
}

/** Calls `visit` with each move that leads to `robots`, while that array holds where it starts. */
function forEachParent(
  { steps, ends }: Lanes,
  robots: number[],
  visit: (move: number) => void,
): void {
  robots.forEach((stop, robot) => {
    for (let direction = 0; direction < 4; direction++) {
      const step = steps[direction];
      if (ends[stop * 4 + direction] !== stop && !robots.includes(stop + step)) continue;
      const farEnd = ends[stop * 4 + reverse(direction)];
      while (robots[robot] !== farEnd && !robots.includes(robots[robot] - step)) {
        robots[robot] -= step;
        visit(robot * 4 + direction);
      }
      robots[robot] = stop;
    }
  });
}

/**
 * Walks back from the last layer of a search that has won, to find every state on a shortest
 * solution. The result says whether a position is one of them, `depth` moves from the start and
 * with the robot at index `runner` running and owing those axes. It outlives the search's table.
 */
export function backtrack(
  lanes: Lanes,
  { table, layers }: Search,
  mustTurn: boolean,
  budget: Budget,
): (robots: readonly number[], runner: number, owed: number, depth: number) => boolean {
  const state = new Int32Array(RECORD);
  const cells = new Int32Array(HELPERS + 1);
  const depths = new Map<string, number>();
  const [winners] = layers[layers.length - 1];
  let onRoute = new Set<number>();
  for (let index = winners.from; index < winners.to; index++) onRoute.add(index);
  for (let depth = layers.length - 1; depth > 0; depth--) {
    const parents = new Set<number>();
    for (const index of onRoute) {
      budget.spend(PARENTS_PER_STATE);
      depths.set(keyOf(table.records, index * RECORD), depth);
      const owed = unpack(table.records, index * RECORD, cells);
      const robots: number[] = [];
      for (const cell of cells) if (cell < lanes.cells) robots.push(cell);
      const look = (owedBefore: number): void => {
        packRobots(state, robots, 0, owedBefore, lanes.cells);
        const parent = table.indexOf(state[0], state[1]);
        if (parent >= 0 && holds(layers[depth - 1], parent)) parents.add(parent);
      };
      forEachParent(lanes, robots, (move) => {
        const axis = mustTurn && move >> 2 === 0 ? axisOf(move & 3) : 0;
        if (owed & axis) return;
        look(owed);
        if (axis !== 0) look(owed | axis);
      });
    }
    onRoute = parents;
  }
  return (robots, runner, owed, depth) => {
    packRobots(state, robots, runner, owed, lanes.cells);
    return depths.get(keyOf(state, 0)) === depth;
  };
}
