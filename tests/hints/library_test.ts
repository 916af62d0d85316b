import assert from "node:assert/strict";
import { GaveUpError, InputError, UnsolvableError } from "../../src/core/errors.ts";
import { findMistakes, generate, nextStep, type SettledTile } from "../../mod.ts";
import { AMBIGUOUS, generated, manyGenerated, puzzleOf } from "../lightemall/boards.ts";
import { flat, follow, GRADES, neighboursOf, turnsOf } from "../lightemall/naive.ts";

/** Takes one hint for each tile that is left, after which there must be none. */
function* takeHints(puzzle, settled: SettledTile[]) {
  for (let left = puzzle.width * puzzle.height - settled.length; left > 0; left--) {
    const step = nextStep(puzzle, settled);
    assert.ok(step, `no hint with ${left} tiles to go`);
    yield step;
    settled.push(step);
  }
  assert.equal(nextStep(puzzle, settled), undefined);
}

Deno.test("hints lead to the key, each by the weakest rules that settle any tile", () => {
  const levels = new Set();
  for (const puzzle of manyGenerated({ difficulty: "hard" }, 6)) {
    const settled: SettledTile[] = [];
    const options = flat(puzzle.tiles).map(turnsOf);
    for (const step of takeHints(puzzle, settled)) {
      const weakest = GRADES.find((_, level) =>
        follow(neighboursOf(puzzle), options, level)!.filter(({ length }) => length === 1).length >
          settled.length
      );
      assert.equal(step.level, weakest, step.reason);
      assert.equal(step.tile, puzzle.solution!.tiles[step.row][step.col]);
      options[step.row * puzzle.width + step.col] = [parseInt(step.tile, 16)];
      levels.add(step.level);
    }
    assert.equal(settled.length, 49);
  }
  assert.equal(levels.size, 3);
});

Deno.test("a hint passes over what the board already shows", () => {
  const puzzle = generated({ width: 6, height: 6 });
  const key = puzzle.solution!.tiles;
  assert.equal(nextStep(puzzle, [], { shown: key }), undefined);
  const shown = key.with(3, `${key[3].slice(0, 2)}0${key[3].slice(3)}`);
  const { row, col, tile } = nextStep(puzzle, [], { shown })!;
  assert.deepEqual([row, col, tile], [3, 2, key[3][2]]);
});

Deno.test("a wrong turn or a wrong shape is a mistake, and the next step corrects it", () => {
  const puzzle = puzzleOf(["14", "6c"]);
  const right = { row: 1, col: 1, tile: "6" };
  const settled = [right, { row: 1, col: 0, tile: "C" }, { row: 0, col: 0, tile: "7" }];
  assert.deepEqual(findMistakes(puzzle, [right]), []);
  assert.deepEqual(findMistakes(puzzle, settled), [{ row: 1, col: 0 }, { row: 0, col: 0 }]);
  const { row, col, tile, reason } = nextStep(puzzle, settled)!;
  assert.deepEqual([row, col, tile], [1, 0, "3"]);
  assert.match(reason, /No solution has the corner/);
});

Deno.test("on an ambiguous board, hints follow whichever solution the player has begun", () => {
  const puzzle = puzzleOf(AMBIGUOUS);
  for (const [tile, below] of [["1", "d"], ["8", "e"]]) {
    const settled: SettledTile[] = [{ row: 1, col: 1, tile }];
    assert.deepEqual(findMistakes(puzzle, settled), []);
    const steps = [...takeHints(puzzle, settled)];
    assert.equal(steps.find(({ row, col }) => row === 2 && col === 1)!.tile, below);
  }
  const mixed = [{ row: 1, col: 1, tile: "1" }, { row: 2, col: 1, tile: "e" }];
  assert.deepEqual(findMistakes(puzzle, mixed), []);
  assert.equal(nextStep(puzzle, mixed), undefined);
});

Deno.test("hints refuse bad tiles, unsolvable boards and too little time", () => {
  const puzzle = generated({ difficulty: "hard" });
  for (const hint of [nextStep, findMistakes]) {
    assert.throws(() => hint(puzzle, [{ row: 7, col: 0, tile: "1" }]), /row 7 is off the board/);
    assert.throws(() => hint(puzzle, [{ row: 0, col: 0, tile: "x" }]), InputError);
    assert.throws(() => hint(puzzleOf(["11", "11"]), []), UnsolvableError);
    assert.throws(() => hint(puzzle, [], { timeout: 1e-9 }), GaveUpError);
  }
});

Deno.test("a Substations board is hinted too, with each step on its own and in any language", () => {
  const puzzle = generate({ kind: "substations", size: 7, difficulty: "hard", seed: 1 });
  const hints = [...takeHints(puzzle, [])];
  const { row, col, tile } = hints[0];
  for (const { row, col, tile, reason, steps } of hints) {
    assert.equal(tile, puzzle.solution.tiles[row][col]);
    assert.equal(steps.map((step) => step.reason).join(" "), reason);
    for (const step of steps) assert.ok(step.reason.includes(`row ${step.row}, col ${step.col}`));
  }
  const { reason } = hints.find(({ level }) => level === "hard");
  assert.match(reason, /Suppose that .* But then .* So the .* cannot point/);
  const wrong = turnsOf(parseInt(tile, 16)).at(-1).toString(16);
  assert.deepEqual(findMistakes(puzzle, [{ row, col, tile: wrong }]), [{ row, col }]);
  assert.match(nextStep(puzzle, [], { lang: "de" }).reason, /^D.. \S+ in Zeile \d, Spalte \d /);
});

Deno.test("hints refuse a Ricochet, and arguments of the wrong sort", () => {
  const wires = generated({});
  const robots = generate({ kind: "ricochet", size: 6, seed: 1 });
  for (const hint of [nextStep, findMistakes]) {
    for (
      const given of [[robots, []], [null, []], [wires, null], [wires, [null]], [wires, [], null]]
    ) {
      assert.throws(() => hint(...given), InputError);
    }
  }
  assert.throws(() => nextStep(wires, [], { shown: "1234" }), InputError);
});
