import assert from "node:assert/strict";
import { generateSet } from "../../src/puzzles/generate.ts";
import { ANY_ROBOT, createProblem } from "../../src/kinds/ricochet/rules.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { Bounds, Terrain } from "../../src/kinds/ricochet/search/bounds.ts";
import { countedBudget } from "../../src/kinds/ricochet/search/budget.ts";
import { SketchRoutes } from "../../src/kinds/ricochet/search/follow.ts";
import { differentRoutes } from "../../src/kinds/ricochet/search/routes.ts";
import { findShortestWithin } from "../../src/kinds/ricochet/search/shortest.ts";
import { SketchSearch } from "../../src/kinds/ricochet/search/sketches.ts";
import { CONTEXT, PUBLISHED } from "./boards.ts";
import { randomPuzzle } from "./naive.ts";

// The search over states is held to plain breadth-first search elsewhere. It reaches further than
// that, so here it is the yardstick.

const BUDGET = countedBudget(Infinity);
const { workspace } = CONTEXT;
/** More rounds make a longer sweep. */
const ROUNDS = Number(Deno.env.get("RICOCHET_ROUNDS") ?? 1);

class BoundsWithoutSketches extends Bounds {
  override allowSketches = () => false;
}

function shortestBy(kind: typeof Bounds, problem, most: number, budget = BUDGET) {
  const bounds = new kind(new Terrain(problem.board, new Workspace()), problem.goal.cell);
  const outcome = findShortestWithin(problem, most, budget, workspace, bounds);
  if (outcome?.status === "solved") return differentRoutes(problem, outcome.routes, 1000, BUDGET);
}

Deno.test("sketches alone find every shortest solution, and are never longer than one", () => {
  const seen = { exact: 0, tooShort: 0, long: 0 };
  for (let i = 0; i < 900 * ROUNDS; i++) {
    const puzzle = randomPuzzle(`sketch ${i}`, 3 + i % 3, [10, 8, 6][i % 3]);
    const problem = createProblem({ ...puzzle, mustTurn: i % 4 === 0 });
    const { robots, goal } = problem;
    const expected = shortestBy(BoundsWithoutSketches, problem, [11, 9, 7][i % 3]);
    const length = expected?.[0].length;
    if (!length) continue;
    const bounds = new Bounds(new Terrain(problem.board, new Workspace()), goal.cell);
    const runners = goal.robot === ANY_ROBOT ? [...robots.keys()] : [goal.robot];
    const search = new SketchSearch(bounds, robots, runners, BUDGET, workspace);
    search.raiseTo(length);
    const routes = new SketchRoutes(problem, bounds, search.sketches(Infinity)!, length, BUDGET);
    assert.ok(search.shortest <= length && routes.exist, JSON.stringify(puzzle));
    assert.deepEqual(
      differentRoutes(problem, routes, 1000, BUDGET),
      expected,
      JSON.stringify(puzzle),
    );
    seen[search.shortest === length ? "exact" : "tooShort"]++;
    if (length >= 7) seen.long++;
  }
  assert.ok(Object.values(seen).every((count) => count > 20), JSON.stringify(seen));
});

Deno.test("on the game's boards, sketches change no answer", () => {
  const options = { robots: 4, moves: { min: 9, max: 12 }, count: 8 * ROUNDS };
  for (const puzzle of generateSet({ ...options, kind: "ricochet", seed: "sketch" })) {
    const { row, col } = puzzle.target;
    for (const change of [{}, { target: { row, col }, mustTurn: true }]) {
      const problem = createProblem({ ...puzzle, ...change });
      const expected = shortestBy(BoundsWithoutSketches, problem, Infinity);
      assert.deepEqual(shortestBy(Bounds, problem, Infinity), expected, puzzle.id);
    }
  }
});

Deno.test("sketches save most of the work of a hard search", () => {
  const problem = createProblem(PUBLISHED.find(({ id }) => id === "h011")!);
  assert.ok(shortestBy(Bounds, problem, Infinity, countedBudget(100_000)));
  assert.ok(!shortestBy(BoundsWithoutSketches, problem, Infinity, countedBudget(300_000)));
});
