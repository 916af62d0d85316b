import assert from "node:assert/strict";
import { GaveUpError, InputError } from "../../src/core/errors.ts";
import { Random } from "../../src/core/random.ts";
import { settle } from "../../src/kinds/lightemall/settings.ts";
import { settleOptions } from "../../src/puzzles/sets.ts";
import type { LightEmAllOptions, LightEmAllPuzzle } from "../../src/kinds/lightemall/model.ts";
import { generated, kind, manyGenerated, puzzleOf } from "./boards.ts";
import { countJoined, flat, naiveGrade, neighboursOf, reaches, turnsOf } from "./naive.ts";

function assertSound(puzzle: LightEmAllPuzzle) {
  const neighbours = neighboursOf(puzzle);
  const { tiles, station } = puzzle.solution!;
  const key = flat(tiles);
  const reach = reaches(neighbours, key)!;
  assert.equal(puzzle.radius, Math.floor(Math.max(...reach) / 2) + 1);
  assert.ok(reach[station.row * puzzle.width + station.col] <= puzzle.radius!);
  assert.ok(flat(puzzle.tiles).every((tile, cell) => turnsOf(tile).includes(key[cell])));
  assert.equal(reaches(neighbours, flat(puzzle.tiles)), undefined, "dealt fully joined");
  assert.deepEqual(kind.solve(puzzle, {}), puzzle);
}

const OUTLINES: LightEmAllOptions[] = [
  { width: 7, height: 7 },
  { width: 11, height: 7 },
  { width: 7, height: 8, walls: 0.3 },
  { width: 7, height: 7, walls: 0.9 },
  { width: 5, height: 4, wrap: true },
  { width: 4, height: 5, wrap: true, walls: 0.2 },
];

for (const difficulty of ["easy", "medium", "hard"] as const) {
  Deno.test(`a board made ${difficulty} is sound, and ${difficulty} to the naive grader`, () => {
    for (const outline of OUTLINES) {
      for (const puzzle of manyGenerated({ ...outline, difficulty }, 8)) {
        assertSound(puzzle);
        assert.equal(puzzle.analysis!.difficulty, difficulty);
        assert.equal(naiveGrade(puzzle), difficulty, JSON.stringify(puzzle));
      }
    }
  });
}

Deno.test("a default board has one joined arrangement, and is easy or medium as it comes", () => {
  const grades = new Set();
  for (
    const outline of [...OUTLINES, { width: 14, height: 14 }, { width: 3, height: 3, wrap: true }]
  ) {
    for (const puzzle of manyGenerated(outline, 8)) {
      assertSound(puzzle);
      assert.equal(countJoined(puzzle), 1);
      grades.add(naiveGrade(puzzle));
    }
  }
  assert.deepEqual([...grades].sort(), ["easy", "medium"]);
});

Deno.test("every small size can be made, strips too, with and without wrap", () => {
  for (let width = 1; width <= 6; width++) {
    for (let height = width === 1 ? 2 : 1; height <= 6; height++) {
      for (const wrap of width === 2 || height === 2 ? [false] : [false, true]) {
        manyGenerated({ width, height, wrap, walls: width % 2 / 2 }, 3).forEach(assertSound);
      }
    }
  }
});

Deno.test("a large board gets the same key and grade from the solver", () => {
  for (const difficulty of ["easy", "medium", "hard"] as const) {
    const puzzle = generated({
      width: 300,
      height: 230,
      wrap: difficulty === "medium",
      difficulty,
    });
    assert.deepEqual(kind.solve(puzzle, {}), puzzle);
    assert.equal(kind.replay(puzzle, puzzle.solution!).outcome, "pass");
  }
});

Deno.test("walls stand on the share asked for of the edges that the key leaves unwired", () => {
  for (const wrap of [false, true]) {
    for (const walls of [0.25, 0.5, 1]) {
      const puzzle = generated({ width: 9, height: 7, wrap, walls });
      const key = flat(puzzle.solution!.tiles);
      assert.equal(puzzle.walls!.length, walls * (wrap ? 64 : 48));
      for (const { row, col, side } of puzzle.walls!) {
        assert.equal(key[row * 9 + col] & (side === "right" ? 1 : 8), 0);
      }
    }
  }
});

Deno.test("a puzzle depends on its stream alone, not on what was made or solved before", () => {
  const options = { width: 12, height: 12, difficulty: "hard", walls: 0.1 } as const;
  const first = generated(options, 3);
  kind.solve(puzzleOf(Array(12).fill("3".repeat(12)).with(0, "113333333333")), {});
  generated({ ...options, wrap: true }, 4);
  assert.deepEqual(generated(options, 3), first);
});

Deno.test("settings that cannot be met say what to change", () => {
  const refusals: [LightEmAllOptions, RegExp][] = [
    [{ width: 1, height: 1 }, /single cell/],
    [{ width: 2, height: 2, difficulty: "hard" }, /every board of that size is easy.*7x7/],
    [{ width: 1, height: 9, wrap: true, difficulty: "medium" }, /every board of that size is easy/],
    [{ width: 2, height: 9, wrap: true }, /make each side 3 or more, or leave out wrap/],
    [{ walls: 1, difficulty: "medium" }, /use fewer walls/],
    [{ walls: 1.5 }, /a share from 0 to 1/],
    [{ difficulty: "expert" }, /only imported.*easy, medium or hard/],
    [{ layout: "fractal", wrap: true }, /wrap with the fractal layout/],
    [{ layout: "vertical", walls: 0 }, /walls with the vertical layout/],
    [{ layout: "horizontal", difficulty: "easy" }, /difficulty with the horizontal layout/],
  ];
  for (const [options, message] of refusals) {
    assert.throws(() => settleOptions(options), InputError);
    assert.throws(() => settleOptions(options), message);
  }
  assert.throws(
    () => generated({ width: 3, height: 3, difficulty: "hard" }),
    (error) => error instanceof GaveUpError && /3x3.*hard.*7x7 or more/.test(error.message),
  );
});

Deno.test("settling twice changes nothing", () => {
  for (
    const options of [{}, { layout: "fractal" }, { difficulty: "hard", unique: true }] as const
  ) {
    const settings = settle(options);
    assert.equal(JSON.stringify(settle(settings)), JSON.stringify(settings));
  }
});

Deno.test("a scramble keeps all but the turns, and never leaves the board joined", () => {
  const puzzle = generated({ width: 2, height: 1 });
  const deals = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const dealt = kind.scramble(puzzle, new Random(String(seed)));
    assert.deepEqual({ ...dealt, tiles: puzzle.tiles }, puzzle);
    assert.equal(kind.fingerprint(dealt), kind.fingerprint(puzzle));
    deals.add(dealt.tiles[0]);
  }
  assert.equal(deals.size, 15);
  assert.ok(!deals.has("14"));
});

Deno.test("a board that no turning can break is refused, but not one that few turns break", () => {
  const scramble = (tiles: string[]) =>
    kind.scramble(puzzleOf(tiles, { radius: 9 }), new Random("1"));
  assert.throws(() => scramble(["fff", "f7f", "fff"]), /stays fully joined/);
  assert.deepEqual(scramble(["fffff", "ff7ff", "f7f7f", "ff7ff", "fffff"]).tiles[2], "fefbf");
});

Deno.test("the fingerprint tells apart shapes, walls, wrap and radius", () => {
  const base = puzzleOf(["88", "36"]);
  const variants = [
    base,
    puzzleOf(["38", "86"]),
    puzzleOf(["8836"]),
    { ...base, wrap: true },
    { ...base, radius: 2 },
    { ...base, walls: [{ row: 0, col: 0, side: "right" as const }] },
  ];
  assert.equal(new Set(variants.map(kind.fingerprint)).size, variants.length);
});
