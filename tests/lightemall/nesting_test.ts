import assert from "node:assert/strict";
import { Random } from "../../src/core/random.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { generate } from "../../src/kinds/lightemall/generator.ts";
import { nextStep } from "../../mod.ts";
import { settle } from "../../src/kinds/lightemall/settings.ts";
import { LightEmAllSearch } from "../../src/kinds/lightemall/solve.ts";
import { explain } from "../../src/kinds/wires/explain/explain.ts";
import { decodeTiles } from "../../src/kinds/wires/tiles.ts";
import { generated, kind, sketched } from "./boards.ts";

// All boards have one size, so any table that is kept by size would be shared.
const SIZE = { width: 7, height: 7 };
const HARD = { ...SIZE, difficulty: "hard", walls: 0.1 } as const;

/** Uses every part of the engine, outside the workspace under test. */
function interrupt() {
  const puzzle = generated({ ...SIZE, walls: 0.1 }, 99);
  assert.equal(kind.replay(puzzle, kind.solve(puzzle, {}).solution!).outcome, "pass");
  assert.ok(nextStep(puzzle));
}

Deno.test("a search can run between the steps of an explanation", () => {
  const puzzle = generated(HARD);
  const tiles = decodeTiles(puzzle.solution.tiles, puzzle);
  const [alone, interrupted] = [() => {}, interrupt].map((between) => {
    const search = new LightEmAllSearch(puzzle, {}, new Workspace());
    const steps = [];
    explain(search, { tiles, isUnique: true }, 1, (step) => steps.push(step) && between());
    return steps;
  });
  assert.deepEqual(interrupted, alone);
});

Deno.test("a search can run within each look-ahead and guess of another", () => {
  const spare = sketched({ ...SIZE, extraWires: 2, radius: 30 }, 1);
  const ambiguous = Array.from({ length: 50 }, (_, seed) => sketched(SIZE, seed))
    .find((puzzle) => kind.solve(puzzle, {}).analysis.solutions === 2)!;
  for (const puzzle of [generated(HARD), ambiguous, spare]) {
    const [alone, outer] = [1, 2].map(() => new LightEmAllSearch(puzzle, {}, new Workspace()));
    let calls = 0;
    Object.assign(outer, {
      deadline() {
        assert.ok(++calls < 2000, "the outer search has lost its way");
        interrupt();
      },
    });
    assert.deepEqual([outer.find(2), outer.effort], [alone.find(2), alone.effort]);
    assert.ok(calls > 0);
  }
});

Deno.test("a board can be made and solved between the draws for another", () => {
  class Interrupted extends Random {
    override below(bound: number) {
      interrupt();
      return super.below(bound);
    }
  }
  const settings = settle({ ...SIZE, difficulty: "easy", walls: 0.1 });
  const make = (random) => generate(settings, random, new Workspace());
  assert.deepEqual(make(new Interrupted("1")), make(new Random("1")));
});
