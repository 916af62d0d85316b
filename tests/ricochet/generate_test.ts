import assert from "node:assert/strict";
import { GaveUpError, InputError } from "../../src/core/errors.ts";
import { generateSet } from "../../src/puzzles/generate.ts";
import type { GenerateOptions as Options } from "../../src/kinds/mod.ts";
import { checkUnique } from "../../src/kinds/ricochet/check.ts";
import type { RicochetPuzzle } from "../../src/kinds/ricochet/model.ts";
import { settle } from "../../src/kinds/ricochet/settings.ts";
import { CONTEXT, solved } from "./boards.ts";
import { naiveRoutes, naiveSolution } from "./naive.ts";

function set(count: number, options: Options) {
  return [...generateSet({ seed: "test", ...options, kind: "ricochet", count })];
}

function lengths(puzzles: RicochetPuzzle[]) {
  return puzzles.map(({ solution }) => solution!.moves.length);
}

Deno.test("a key is the first shortest solution, of at least 3 moves by default", () => {
  for (
    const options of [
      {},
      { size: 3 },
      { width: 13, height: 4, walls: 0.1 },
      { robots: 2, size: 9 },
      { robots: 3, size: 6 },
      { robots: 5, size: 4 },
    ]
  ) {
    for (const puzzle of set(20, options)) {
      assert.deepEqual(puzzle.solution!.moves, naiveSolution(puzzle));
      assert.ok(puzzle.solution!.moves.length >= 3);
      assert.deepEqual(solved(puzzle).analysis, puzzle.analysis);
    }
  }
});

Deno.test("a board too small for 3 moves gets as many as it allows", () => {
  assert.deepEqual(lengths(set(2, { width: 2, height: 1 })), [1, 1]);
  assert.deepEqual(lengths(set(2, { size: 2, blocks: 0 })), [2, 2]);
});

Deno.test("a set is spread evenly over the range, from a start that depends on the seed", () => {
  for (const robots of [1, 2, 4]) {
    const made = lengths(set(10, { robots, moves: { min: 8, max: 12 } }));
    assert.deepEqual(made.toSorted((a, b) => a - b), [8, 8, 9, 9, 10, 10, 11, 11, 12, 12]);
  }
  const firsts = [1, 2, 3, 4, 5, 6].flatMap((seed) =>
    lengths(set(1, { seed, moves: { min: 4, max: 9 } }))
  );
  assert.ok(new Set(firsts).size > 2);
});

Deno.test("a range that runs past what the board allows is still met", () => {
  const made = lengths(set(4, { size: 4, moves: { min: 3, max: 500 } }));
  assert.ok(made.every((length) => length >= 3) && new Set(made).size > 1, `${made}`);
});

Deno.test("a difficulty gives its lengths, narrowed by any range", () => {
  const grades = { easy: [1, 4], medium: [5, 8], hard: [9, 13], expert: [14, 99] } as const;
  for (const [difficulty, [min, max]] of Object.entries(grades)) {
    for (const robots of [1, 3]) {
      for (
        const puzzle of set(3, { robots, size: 8, difficulty: difficulty as keyof typeof grades })
      ) {
        const { optimal } = solved(puzzle).analysis;
        assert.ok(optimal! >= min && optimal! <= max);
        assert.equal(puzzle.analysis!.difficulty, difficulty);
      }
    }
  }
  assert.deepEqual(lengths(set(3, { difficulty: "medium", moves: { min: 8, max: 11 } })), [
    8,
    8,
    8,
  ]);
});

Deno.test("one robot gets solutions far longer than chance gives", () => {
  for (const puzzle of set(3, { size: 16, moves: 36 })) {
    assert.equal(naiveSolution(puzzle)!.length, 36);
  }
});

Deno.test("unique makes only puzzles with one shortest solution", () => {
  for (const [robots, moves] of [[1, 7], [2, 6], [3, 4]]) {
    for (const puzzle of set(15, { robots, moves, size: 8, unique: true })) {
      assert.equal(naiveRoutes(puzzle, moves).shortest.length, 1);
    }
  }
  const passes = (unique: boolean) =>
    set(20, { robots: 4, moves: 8, unique }).filter((puzzle) =>
      checkUnique(puzzle, {}, CONTEXT).outcome === "pass"
    ).length;
  assert.equal(passes(true), 20);
  assert.ok(passes(false) < 20);
});

Deno.test("movers makes puzzles in which every shortest solution moves so many robots", () => {
  for (const [robots, movers, moves] of [[2, 2, 3], [4, 2, 3], [3, 3, 5], [4, 3, 6], [4, 4, 7]]) {
    for (const puzzle of set(3, { robots, movers, moves, size: 7, mustTurn: moves === 6 })) {
      assert.deepEqual(puzzle.solution!.moves, naiveSolution(puzzle));
      assert.equal(puzzle.analysis!.movers, naiveRoutes(puzzle, moves).movers);
      assert.ok(puzzle.analysis!.movers! >= movers);
      assert.deepEqual([puzzle.version, puzzle.recipe!.generator], [2, 2]);
      assert.deepEqual(solved(puzzle).analysis, puzzle.analysis);
    }
  }
});

Deno.test("must-turn makes puzzles under that rule, and leaves no trace when it is off", () => {
  let changed = 0;
  for (const options of [{ moves: { min: 1, max: 4 } }, { robots: 3, size: 5, moves: 3 }]) {
    for (const puzzle of set(20, { ...options, mustTurn: true })) {
      assert.deepEqual([puzzle.version, puzzle.mustTurn], [2, true]);
      assert.deepEqual(puzzle.solution!.moves, naiveSolution(puzzle));
      if (naiveSolution({ ...puzzle, mustTurn: false })!.length < puzzle.analysis!.optimal!) {
        changed++;
      }
    }
    assert.deepEqual(set(2, { ...options, mustTurn: false }), set(2, options));
  }
  assert.ok(changed > 0);
});

Deno.test("several robots get the board game's centre, stubs and corners", () => {
  for (const { blocks, walls, target, robots } of set(30, { robots: 4 })) {
    assert.deepEqual(blocks, [[7, 7], [7, 8], [8, 7], [8, 8]].map(([row, col]) => ({ row, col })));
    const has = (row: number, col: number, side: string) =>
      walls.some((wall) => wall.row === row && wall.col === col && wall.side === side);
    const isCorner = (row: number, col: number) =>
      has(row, col, "right") !== has(row, col - 1, "right") &&
      has(row, col, "bottom") !== has(row - 1, col, "bottom");
    assert.ok(isCorner(target.row, target.col));
    for (const edge of [0, 15]) {
      assert.equal(walls.filter(({ row, side }) => row === edge && side === "right").length, 2);
      assert.equal(walls.filter(({ col, side }) => col === edge && side === "bottom").length, 2);
    }
    assert.equal(walls.length, 8 + 2 * 16);
    assert.deepEqual(robots.map(({ name }) => name), ["red", "green", "blue", "yellow"]);
    assert.equal(
      new Set([...robots, target, ...blocks].map(({ row, col }) => `${row} ${col}`)).size,
      9,
    );
  }
});

Deno.test("walls and blocks set the densities", () => {
  const [plain] = set(1, { size: 20 });
  const [dense] = set(1, { size: 20, blocks: 0.3, walls: 0.05 });
  assert.deepEqual([plain.blocks.length, plain.walls.length], [60, 0]);
  assert.deepEqual([dense.blocks.length, dense.walls.length], [120, 40]);
  assert.deepEqual(set(1, { robots: 3, walls: 0 })[0].walls, []);
});

Deno.test("a request that cannot be met gives up and says what to change", () => {
  assert.throws(() => set(1, { size: 4, moves: 12, blocks: 0 }), (error: Error) => {
    assert.ok(error instanceof GaveUpError);
    assert.match(
      error.message,
      /4x4 puzzle of 12 moves with 1 robot.*ask for fewer moves, add blocks or walls/,
    );
    return true;
  });
  assert.throws(() => set(1, { robots: 2, width: 3, height: 1, moves: 9 }), GaveUpError);
});

Deno.test("wrong options are refused with the reason", () => {
  const cases: [Options, RegExp][] = [
    [{ robots: 6 }, /robots 6: give a whole number from 1 to the limit of 5/],
    [{ robots: 2, size: 65 }, /limit is 64 cells a side for several robots/],
    [{ robots: 2, movers: 3 }, /3 robots move when there are only 2: give --robots 3 or more/],
    [{ robots: 2, movers: 0 }, /movers 0: give a whole number from 1/],
    [{ moves: 1, mustTurn: true }, /at most 1 move with the must-turn rule: that takes 2/],
    [{ robots: 5, movers: 5, difficulty: "easy" }, /at most 4 moves with 5 movers: that takes 5/],
    [{ size: 1001 }, /limit is 1000/],
    [{ moves: 0 }, /at least 1 move/],
    [{ moves: 2.5 }, /whole number/],
    [{ moves: { min: 9, max: 4 } }, /smaller number first/],
    [{ moves: 3, difficulty: "hard" }, /that grade is 9 to 13 moves/],
    [{ walls: NaN }, /walls NaN: give a share from 0 to 1/],
    [{ blocks: 1 }, /on 0 free cells/],
    [{ robots: 4, size: 2 }, /4 robots and a target on 4 free cells/],
  ];
  for (const [options, message] of cases) {
    assert.throws(
      () => set(1, options),
      (error) => error instanceof InputError && message.test(error.message),
    );
  }
});

Deno.test("settling settings again changes nothing", () => {
  for (const options of [{}, { robots: 4, moves: 9, difficulty: "hard", unique: true } as const]) {
    assert.equal(JSON.stringify(settle(settle(options))), JSON.stringify(settle(options)));
  }
});

Deno.test("lengths that are rare on a cramped, bare or full board are still found", () => {
  const lengths = (options: Options, count: number) =>
    [...generateSet({ ...options, kind: "ricochet", seed: 1, count })].map(({ solution }) =>
      solution!.moves.length
    );
  assert.deepEqual(lengths({ size: 3, robots: 5, moves: 6 }, 3), [6, 6, 6]);
  assert.deepEqual(lengths({ size: 1000, blocks: 0, moves: 2 }, 1), [2]);
  assert.ok(Math.min(...lengths({ size: 16, blocks: 0.95 }, 8)) >= 3);
});
