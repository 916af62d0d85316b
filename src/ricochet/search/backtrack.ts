import type { Budget } from "./budget.ts";
import type { Layers } from "./deepen.ts";
import type { Lanes } from "./lanes.ts";
import { reverse } from "./moves.ts";
import { packRobots, robotsOf, runnerOf } from "./state.ts";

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
 * Walks back from the winning states to find all that lie on a shortest solution. The result says
 * whether a position does, `depth` moves from the start, with the robot at index `runner` running.
 */
export function backtrack(
  lanes: Lanes,
  goal: number,
  { table, starts }: Layers,
  budget: Budget,
): (robots: readonly number[], runner: number, depth: number) => boolean {
  const { words } = table;
  const state = new Int32Array(2);
  const indexOf = (robots: readonly number[], runner: number): number => {
    packRobots(state, robots, runner, lanes.cells);
    return table.indexOf(state[0], state[1]);
  };
  const length = starts.length - 2;
  const onRoute = Array.from({ length: length + 1 }, () => new Set<number>());
  for (let index = starts[length]; index < table.size; index++) {
    if (runnerOf(words[index * 2], words[index * 2 + 1]) === goal) onRoute[length].add(index);
  }
  for (let depth = length; depth > 1; depth--) {
    for (const index of onRoute[depth]) {
      budget.spend(1);
      const robots = robotsOf(words[index * 2], words[index * 2 + 1], lanes.cells);
      forEachParent(lanes, robots, () => {
        const parent = indexOf(robots, 0);
        if (parent >= starts[depth - 1] && parent < starts[depth]) onRoute[depth - 1].add(parent);
      });
    }
  }
  return (robots, runner, depth) => onRoute[depth].has(indexOf(robots, runner));
}
