import assert from "node:assert/strict";
import { generated, kind } from "./boards.ts";
import { flat, neighboursOf, reaches, wiresOf } from "./naive.ts";

Deno.test("the fractal is wired as documented", () => {
  const [two, four] = [2, 4].map((side) =>
    generated({ width: side, height: side, layout: "fractal" })
  );
  assert.deepEqual([two.solution!.tiles, two.radius], [["88", "36"], 2]);
  assert.deepEqual([four.solution!.tiles, four.radius], [["8888", "b63e", "a88a", "3776"], 6]);
  assert.deepEqual(four.station, { row: 0, col: 2 });
});

Deno.test("the top and left quadrants of a fractal take the odd row and column", () => {
  const { solution } = generated({ width: 3, height: 3, layout: "fractal" });
  assert.deepEqual(solution!.tiles, ["888", "b6a", "356"]);
});

Deno.test("the vertical and horizontal layouts have one bar through the middle", () => {
  const vertical = generated({ width: 3, height: 4, layout: "vertical" });
  const horizontal = generated({ width: 4, height: 3, layout: "horizontal" });
  assert.deepEqual(vertical.solution!.tiles, ["888", "aaa", "bfe", "222"]);
  assert.deepEqual(horizontal.solution!.tiles, ["15d4", "15f4", "1574"]);
  assert.deepEqual([vertical.station, horizontal.station], [{ row: 2, col: 1 }, {
    row: 1,
    col: 2,
  }]);
});

Deno.test("every fixed layout is a tree at every size, with the solver's key and analysis", () => {
  for (const layout of ["fractal", "vertical", "horizontal"] as const) {
    for (let width = 1; width <= 9; width++) {
      for (let height = width === 1 ? 2 : 1; height <= 9; height++) {
        const puzzle = generated({ width, height, layout });
        const key = flat(puzzle.solution!.tiles);
        assert.equal(key.flatMap(wiresOf).length, 2 * (key.length - 1));
        const diameter = Math.max(...reaches(neighboursOf(puzzle), key)!);
        assert.equal(puzzle.radius, Math.floor(diameter / 2) + 1);
        assert.deepEqual(kind.solve(puzzle, {}), puzzle);
      }
    }
  }
});
