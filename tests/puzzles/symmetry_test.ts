import assert from "node:assert/strict";
import * as fc from "fast-check";
import { generateSet } from "../../mod.ts";
import { exactDigest, symmetricDigest } from "../../src/puzzles/digest.ts";
import { jsonLines, workspace } from "../cli/harness.ts";
import { anyRobots, anyWires, ROBOTS, WIRES } from "../samples.ts";

const digestOf = (puzzle) => symmetricDigest(puzzle);

/** The puzzle with each place moved, and each tile's sides (right, up, left, down) made `sides`. */
function moved(puzzle, size, place, wall, sides) {
  const all = (places) => places?.map((item) => ({ ...item, ...place(item) }));
  const tiles = Array.from({ length: size.height }, () => []);
  puzzle.tiles?.forEach((text, row) =>
    [...text].forEach((digit, col) => {
      const to = place({ row, col });
      const tile = parseInt(digit, 16);
      tiles[to.row][to.col] = sides.reduce((sum, side, i) => sum + (tile >> i & 1) * side, 0)
        .toString(16);
    })
  );
  return {
    ...puzzle,
    ...size,
    tiles: puzzle.tiles && tiles.map((row) => row.join("")),
    walls: puzzle.walls?.map(wall),
    target: puzzle.target && all([puzzle.target])[0],
    ...Object.fromEntries(
      ["holes", "blocks", "robots", "stations"].map((name) => [name, all(puzzle[name])]),
    ),
  };
}

function mirrored(puzzle) {
  const { width, height } = puzzle;
  const place = ({ row, col }) => ({ row, col: width - 1 - col });
  const wall = ({ row, col, side }) => ({
    ...place({ row, col: side === "right" ? (col + 1) % width : col }),
    side,
  });
  return moved(puzzle, { width, height }, place, wall, [4, 2, 1, 8]);
}

function transposed(puzzle) {
  const place = ({ row, col }) => ({ row: col, col: row });
  const wall = (wall) => ({ ...place(wall), side: wall.side === "right" ? "bottom" : "right" });
  return moved(puzzle, { width: puzzle.height, height: puzzle.width }, place, wall, [8, 4, 2, 1]);
}

function imagesOf(puzzle) {
  const images = [puzzle];
  while (images.length < 8) images.push((images.length % 2 ? mirrored : transposed)(images.at(-1)));
  return images;
}

const anySubstations = fc.tuple(anyWires, fc.nat(5)).map(([{ station, ...board }, radius]) => ({
  ...board,
  kind: "substations",
  stations: [{ ...station, radius }],
}));

Deno.test("the eight images of any puzzle share one digest", () => {
  fc.assert(
    fc.property(fc.oneof(anyWires, anyRobots(), anySubstations), (puzzle) => {
      assert.equal(new Set(imagesOf(puzzle).map(digestOf)).size, 1);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("boards share a digest only if one is an image of the other", () => {
  for (
    const options of [
      { size: 3 },
      { width: 3, height: 4, wrap: true, walls: 0.2 },
      { kind: "ricochet", size: 4, robots: 1, moves: 2 },
    ]
  ) {
    const set = [...generateSet({ ...options, seed: 1, count: 300 })];
    const firstLike = (keys) => keys.map((key) => keys.indexOf(key));
    const expected = firstLike(set.map((puzzle) => imagesOf(puzzle).map(exactDigest).sort()[0]));
    assert.deepEqual(firstLike(set.map(digestOf)), expected);
    if (options.size) assert.ok(new Set(expected).size < new Set(set.map(exactDigest)).size);
  }
});

Deno.test("robots' names and order do not count, but the rules and who must arrive do", () => {
  const [a, b] = [{ row: 2, col: 0 }, { row: 1, col: 1 }];
  const digest = (robots, robot, more = {}) =>
    symmetricDigest({
      ...ROBOTS,
      ...more,
      robots: Object.entries(robots).map(([name, at]) => ({ name, ...at })),
      target: { ...ROBOTS.target, robot },
    });
  const first = digest({ red: a, blue: b }, "red");
  assert.equal(digest({ red: b, green: a }, "green"), first);
  assert.notEqual(digest({ red: a, blue: b }, "blue"), first);
  assert.notEqual(digest({ red: a, blue: b }, undefined), first);
  assert.notEqual(digest({ red: a, blue: b }, "red", { mustTurn: true }), first);
  assert.notEqual(symmetricDigest({ ...WIRES, radius: 3 }), symmetricDigest(WIRES));
});

Deno.test("a board is the same with its radius left to be worked out", () => {
  for (const difficulty of ["easy", "medium", "hard"]) {
    for (const puzzle of generateSet({ size: 6, difficulty, seed: 1, count: 5 })) {
      assert.equal(digestOf({ ...puzzle, radius: undefined }), digestOf(puzzle));
    }
  }
});

Deno.test("check --symmetry names the earlier board, in whichever file", async () => {
  const turned = { ...transposed(ROBOTS), id: undefined, solution: undefined };
  using here = workspace({ a: WIRES, b: jsonLines([turned, ROBOTS]) });
  assert.equal((await here.run("check a b --distinct")).code, 0);
  assert.match(
    (await here.run("check a b --distinct --symmetry -q")).out,
    /^FAIL b:2: puzzle "r": repeats the board of puzzle 1 at b:1, up to symmetry\n(GROUP .*\n)+2 passed/,
  );
});
