import assert from "node:assert/strict";
import {
  check,
  generate,
  InputError,
  mend,
  parsePuzzles,
  scramble,
  solve,
  UnsolvableError,
  validatePuzzle,
} from "../../mod.ts";
import { PROJECT, workspace } from "../cli/harness.ts";
import { puzzleOf, sketched as sketchedTree } from "../lightemall/boards.ts";
import { bruteForce, countJoined, neighboursOf } from "../lightemall/naive.ts";
import { sketched as sketchedForest } from "../substations/boards.ts";
import { countWins } from "../substations/naive.ts";

const DRAWN = Deno.readTextFileSync(`${PROJECT}fixtures/cases/two-solutions.txt`);
const [TWO] = parsePuzzles(DRAWN);
const RIVAL = ["1c1c1c", "8bc3d6", "beb5e8", "a2a8be", "a83e2a", "235742"];

/** Mends those of some boards that have several solutions, and returns the most walls it added. */
function assertMended(boards, count) {
  const added = boards.map(validatePuzzle).filter((board) => count(board) > 1).map((board) => {
    const fair = mend(board);
    const name = JSON.stringify(board);
    const had = new Set(board.walls?.map((wall) => JSON.stringify(wall)));
    const walls = fair.walls.filter((wall) => !had.has(JSON.stringify(wall)));
    assert.deepEqual(fair.tiles, board.tiles);
    assert.deepEqual(
      neighboursOf(fair),
      neighboursOf({ ...fair, walls: walls.concat(board.walls ?? []) }),
    );
    assert.deepEqual([count(fair), fair.analysis.solutions], [1, 1], name);
    assert.deepEqual(fair.solution.tiles, solve(board).solution.tiles, name);
    for (const wall of walls) {
      assert.ok(count({ ...fair, walls: fair.walls.filter((other) => other !== wall) }) > 1, name);
    }
    return walls.length;
  });
  return Math.max(0, ...added);
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

Deno.test("a mended board has one solution by the naive solvers, and needs each added wall", () => {
  const trees = (sketch, count) => seeds(count).map((seed) => sketchedTree(sketch, seed));
  assert.ok(assertMended(trees({ width: 9, height: 9, walls: 1 }, 16), countJoined) > 0);
  assert.ok(assertMended(trees({ width: 2, height: 4, wrap: true }, 5), countJoined) > 1);
  assert.ok(assertMended(trees({ grid: "hex", width: 6, height: 6 }, 12), countJoined) > 0);
  const forest = { width: 4, height: 4, stations: 3, slack: 9, wrap: true };
  assert.ok(assertMended(seeds(8).map((seed) => sketchedForest(forest, seed)), countWins) > 0);
});

Deno.test("it keeps the key, or else the wiring as drawn", () => {
  const key = { tiles: RIVAL, station: { row: 2, col: 3 } };
  assert.equal(mend(TWO).walls.length, 1);
  assert.deepEqual(mend(TWO).solution.tiles, TWO.tiles);
  assert.deepEqual(mend({ ...TWO, tiles: RIVAL }).solution.tiles, RIVAL);
  assert.deepEqual(mend({ ...TWO, solution: key }).solution.tiles, RIVAL);
  const losing = { ...key, tiles: scramble(TWO, { seed: 1 }).tiles };
  assert.deepEqual(mend({ ...TWO, tiles: RIVAL, solution: losing }).solution.tiles, RIVAL);
});

Deno.test("a fair board stays as it is, and only one that changes loses its recipe", () => {
  const puzzle = { ...generate({ seed: 1 }), meta: { by: "Setter A" } };
  assert.deepEqual(mend(puzzle), puzzle);
  const { recipe, meta, id } = mend({ ...TWO, recipe: puzzle.recipe, meta: puzzle.meta });
  assert.deepEqual([recipe, meta, id], [undefined, puzzle.meta, "h7"]);
});

Deno.test("what walls cannot mend is refused with the cause", () => {
  assert.throws(() => mend(puzzleOf(["11", "11"])), UnsolvableError);
  assert.throws(() => mend(generate({ kind: "ricochet", seed: 1 })), InputError);
  assert.throws(() => mend(puzzleOf(["13"], { radius: 1 })), /differ only in spare wire/);
});

Deno.test("solve lists the solutions when there are several, up to 100", () => {
  const { analysis, solution, version } = solve(TWO, { all: true });
  assert.deepEqual(analysis.arrangements, [{ tiles: TWO.tiles }, { tiles: RIVAL }]);
  assert.deepEqual([solution.tiles, analysis.moreArrangements, version], [TWO.tiles, undefined, 3]);
  assert.deepEqual(solve(mend(TWO), { all: true }), mend(TWO));

  const some = puzzleOf(["737", "333"], { radius: 3 });
  const listed = solve(some, { all: true }).analysis.arrangements.map(({ tiles }) => tiles.join());
  assert.deepEqual(listed.sort(), bruteForce(some).sort());

  const many = solve(puzzleOf(["777", "777", "777"], { radius: 8 }), { all: true });
  assert.equal(new Set(many.analysis.arrangements.map(({ tiles }) => tiles.join())).size, 100);
  assert.equal(many.analysis.moreArrangements, true);
  assert.equal(check(many).outcome, "pass");
});

Deno.test("the commands show the rival, mend it, and warn of a board that is dealt solved", async () => {
  using here = workspace({ "drawn.txt": DRAWN, "none.txt": "2x2:1111" });
  assert.match((await here.run("solve drawn.txt --all --format text")).out, /Solution 2:\n╶┐╶┐╶┐/);
  assert.equal((await here.run("mend drawn.txt -o fair.json")).code, 0);
  assert.equal((await here.run("mend none.txt")).code, 1);
  for (const command of ["play", "render-svg"]) {
    const { code, err } = await here.run(`${command} fair.json`);
    assert.equal(code, 0);
    assert.match(err, /Puzzle 1 \("h7"\): the board is dealt solved; the scramble command/);
  }
  here.write("dealt.json", scramble(JSON.parse(here.read("fair.json")), { seed: 1 }));
  assert.equal((await here.run("play dealt.json")).err, "");
});
