import type { Budget } from "./budget.ts";
import type { Lanes } from "./lanes.ts";
import { reverse } from "./moves.ts";
import type { Search } from "./search.ts";
import { HELPERS, packRobots, RECORD, unpack } from "./state.ts";

const PARENTS_PER_STATE = 20;

/** Calls `visit` with each position from which one move leads to `robots`. It reuses the array. */
function forEachParent({ steps, ends }: Lanes, robots: number[], visit: () => void): void {
  robots.forEach((stop, robot) => {
    for (let direction = 0; direction < 4; direction++) {
      const step = steps[direction];
      if (ends[stop * 4 + direction] !== stop && !robots.includes(stop + step)) continue;
      const farEnd = ends[stop * 4 + reverse(direction)];
      while (robots[robot] !== farEnd && !robots.includes(robots[robot] - step)) {
        robots[robot] -= step;
        visit();
      }
      robots[robot] = stop;
    }
  });
}

/**
 * Walks back from the last layer of a search that has won, to find every state on a shortest
 * solution. The result says whether a position is one of them, `depth` moves from the start and
 * with the robot at index `runner` running.
 */
export function backtrack(
  lanes: Lanes,
  { table, layers }: Search,
  budget: Budget,
): (robots: readonly number[], runner: number, depth: number) => boolean {
  const state = new Int32Array(RECORD), cells = new Int32Array(HELPERS + 1);
  const indexOf = (robots: readonly number[], runner: number): number => {
    packRobots(state, robots, runner, lanes.cells);
    return table.indexOf(state[0], state[1]);
  };
  const onRoute = layers.map(() => new Set<number>());
  const length = layers.length - 1, [winners] = layers[length];
  for (let index = winners.from; index < winners.to; index++) onRoute[length].add(index);
  for (let depth = length; depth > 1; depth--) {
    for (const index of onRoute[depth]) {
      budget.spend(PARENTS_PER_STATE);
      unpack(table.records, index * RECORD, cells);
      const robots = [...cells].filter((cell) => cell < lanes.cells);
      forEachParent(lanes, robots, () => {
        const parent = indexOf(robots, 0);
        if (
          parent < 0 || !layers[depth - 1].some(({ from, to }) => from <= parent && parent < to)
        ) return;
        onRoute[depth - 1].add(parent);
      });
    }
  }
  return (robots, runner, depth) => onRoute[depth].has(indexOf(robots, runner));
}
