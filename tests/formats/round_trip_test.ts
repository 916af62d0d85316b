import * as fc from "fast-check";
import assert from "node:assert/strict";
import { convert, generate, parsePuzzles, solve } from "../../mod.ts";
import { spareWire } from "../../src/kinds/wires/joins.ts";
import { decodeTiles } from "../../src/kinds/wires/tiles.ts";
import { PROJECT, workspace } from "../cli/harness.ts";
import { anyRobots, anyWires, plain, ROBOTS, SUBSTATIONS, WIRES } from "../samples.ts";

const SEEDED = { seed: 1, numRuns: 300 };
const anyPuzzle = fc.oneof(anyWires, anyRobots());

function trip(puzzles, format) {
  return plain(parsePuzzles(convert(puzzles, format).text));
}

for (const format of ["json", "jsonl"]) {
  Deno.test(`${format} keeps everything, in ASCII`, () => {
    const withMeta = fc.tuple(anyPuzzle, fc.jsonValue()).map(([puzzle, meta]) => ({
      ...puzzle,
      meta,
    }));
    fc.assert(
      fc.property(fc.array(withMeta, { minLength: 1, maxLength: 3 }), (set) => {
        assert.deepEqual(trip(set, format), plain(set));
        assert.match(convert(set, format).text, /^[ -~\n]*\n$/);
      }),
      SEEDED,
    );
  });
}

Deno.test("text grids keep the board and the id", () => {
  fc.assert(
    fc.property(fc.array(anyPuzzle, { minLength: 1, maxLength: 3 }), (set) => {
      assert.deepEqual(trip(set, "text"), plain(set));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

Deno.test("text grids keep holes, stations and the must-turn rule", () => {
  const shape = [".#####.", "#######", "###.###", "#######", ".#####.", "..###.."];
  const set = [
    { shape },
    { shape, walls: 0.5 },
    { kind: "substations", size: 7 },
    { kind: "substations", shape, walls: 0.3 },
    { kind: "substations", size: 7, wrap: true, walls: 0.3 },
    { kind: "ricochet", mustTurn: true },
  ].map((options) => generate({ ...options, seed: 1, solution: false }))
    .map(({ analysis: _, ...board }) => board);
  assert.deepEqual(trip(set, "text"), plain(set));
  assert.deepEqual(convert(set, "text").dropped, []);
});

Deno.test("ASP facts have no length when the search for a key runs out of time", async () => {
  const set = parsePuzzles(Deno.readFileSync(`${PROJECT}fixtures/ricochet.jsonl`));
  const { solution: _, ...puzzle } = set.at(-1);
  using dir = workspace({ "hard.json": puzzle });
  const { code, out, err } = await dir.run("convert hard.json --to asp --timeout 0.000001");
  assert.deepEqual([code, /^target/m.test(out), /^length/m.test(out)], [3, true, false]);
  assert.match(err, /written with no length.*time limit/);
});

Deno.test("Net IDs keep tiles, walls and wrapping", () => {
  const fitsNet = anyWires.filter(({ tiles }) =>
    !tiles.join().includes("0") &&
    spareWire(decodeTiles(tiles, { width: tiles[0].length, height: tiles.length })) <= 0
  );
  fc.assert(
    fc.property(fitsNet, (puzzle) => {
      const station = { row: puzzle.height >> 1, col: puzzle.width >> 1 };
      const kept = { ...puzzle, id: undefined, radius: undefined, station };
      assert.deepEqual(trip(puzzle, "net"), plain([kept]));
    }),
    SEEDED,
  );
});

Deno.test("ASP facts keep walls, robots and target, and blocks play the same", () => {
  const fitsAsp = anyRobots({ isSquare: true, hasPlainNames: true })
    .filter(({ target, robots }) => target.robot && robots.length < 4);
  fc.assert(
    fc.property(fitsAsp, (puzzle) => {
      const [back] = trip(puzzle, "asp");
      assert.deepEqual([back.robots, back.target], plain([puzzle.robots, puzzle.target]));
      if (puzzle.blocks.length === 0) assert.deepEqual(back.walls, plain(puzzle.walls));
      assert.deepEqual(solve(back).solution, solve(puzzle).solution);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

Deno.test("ASP facts count (column, row) from 1", () => {
  const [puzzle] = parsePuzzles("dim(1..3). barrier(2,1,east). pos(red,1,3). target(red,2,1).");
  assert.deepEqual(puzzle.walls, [{ row: 0, col: 1, side: "right" }]);
  assert.deepEqual(puzzle.robots, ROBOTS.robots);
  assert.deepEqual(puzzle.target, ROBOTS.target);
  assert.match(convert(puzzle, "asp").text, /^length\(2\)\.$/m);
});

Deno.test("meta comes out as it went in, long numbers and key order included", () => {
  const meta = '{"z":12345678901234567890,"2":1.0,"1":[1e400,-0],"__proto__":{"a":null}}';
  const line = `${JSON.stringify(WIRES).slice(0, -1)},"meta":${meta}}\n`;
  assert.equal(
    convert(solve(parsePuzzles(line)[0]), "jsonl").text.split('"meta":')[1],
    `${meta}}\n`,
  );
});

Deno.test("a format says what it drops", () => {
  assert.deepEqual(convert(WIRES, "json").dropped, []);
  assert.deepEqual(convert(WIRES, "text").dropped, ["solution"]);
  assert.deepEqual(convert(WIRES, "net").dropped, ["id", "radius", "solution", "station"]);
});

Deno.test("a format refuses what it cannot express, with the reason", () => {
  const twoRobots = [...ROBOTS.robots, { name: "blue", row: 1, col: 1 }];
  for (
    const [puzzle, format, reason] of [
      [ROBOTS, "net", /wire puzzles only/],
      [{ ...WIRES, tiles: ["9c", "36"] }, "net", /spare wire/],
      [WIRES, "asp", /Ricochet only/],
      [{ ...ROBOTS, width: 4 }, "asp", /square boards only, and this is 4x3/],
      [{ ...ROBOTS, robots: twoRobots, target: { row: 0, col: 1 } }, "asp", /takes any/],
      [{ ...ROBOTS, mustTurn: true }, "asp", /no rule that a robot must turn/],
      [SUBSTATIONS, "net", /with one station/],
      [[ROBOTS, ROBOTS], "asp", /several puzzles/],
      [WIRES, "jsno", /did you mean "json"/],
    ]
  ) assert.throws(() => convert(puzzle, format), reason);
});
