import assert from "node:assert/strict";
import { DOWN, LEFT, RIGHT } from "../../src/grid/direction.ts";
import { createGrid } from "../../src/grid/grid.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { rootTree } from "../../src/kinds/wires/trees.ts";
import { Random } from "../../src/core/random.ts";
import { radiusFor, radiusInPlay, walkStation } from "../../src/kinds/lightemall/rules.ts";
import { winningStations } from "../../src/kinds/lightemall/stations.ts";
import { decodeTiles } from "../../src/kinds/wires/tiles.ts";
import { kind, manyGenerated, puzzleOf } from "./boards.ts";
import { flat, neighboursOf, reaches } from "./naive.ts";

const at = (row: number, col: number) => ({ row, col });

Deno.test("the station walks only along a join", () => {
  const tiles = Uint8Array.of(0xd, 0xc, 1, 2);
  const size = { width: 2, height: 2 };
  assert.equal(walkStation(createGrid(size), tiles, 0, RIGHT), 1);
  assert.equal(walkStation(createGrid(size), tiles, 0, DOWN), 0);
  assert.equal(walkStation(createGrid(size), tiles, 0, LEFT), 0);
  const walled = createGrid({ ...size, walls: [{ ...at(0, 0), side: "right" }] });
  assert.equal(walkStation(walled, tiles, 0, RIGHT), 0);
  assert.equal(
    walkStation(createGrid({ width: 3, height: 1, wrap: true }), Uint8Array.of(4, 0, 1), 0, LEFT),
    2,
  );
});

Deno.test("winningStations lists exactly the tiles in reach of all, with loops or without", () => {
  const random = new Random("loops");
  for (const puzzle of manyGenerated({ width: 7, height: 6, wrap: true }, 60)) {
    const key = flat(puzzle.solution!.tiles);
    const grid = createGrid(puzzle);
    const centres = winningStations(grid, Uint8Array.from(key), puzzle.radius!);
    assert.ok(centres.length >= 2 && centres.length <= 5);
    for (const tiles of [key, key.map((tile) => tile | random.below(16))]) {
      const reach = reaches(neighboursOf(puzzle), tiles)!;
      for (let radius = 0; radius < 20; radius++) {
        const expected = [...reach.keys()].filter((cell) => reach[cell] <= radius);
        assert.deepEqual(winningStations(grid, Uint8Array.from(tiles), radius), expected);
      }
    }
    assert.deepEqual(winningStations(grid, decodeTiles(puzzle.tiles, puzzle), 99), []);
  }
});

Deno.test("peeling a tree gives the centre and the radius that floods give", () => {
  const workspace = new Workspace();
  for (let width = 1; width <= 9; width++) {
    for (const puzzle of manyGenerated({ width, height: 5, wrap: width % 2 === 1 }, 10)) {
      const grid = createGrid(puzzle);
      const tiles = decodeTiles(puzzle.solution!.tiles, puzzle);
      const { centre, diameter } = rootTree(grid, tiles, workspace)!;
      const least = Math.ceil(diameter / 2);
      assert.equal(winningStations(grid, tiles, least)[0], centre);
      assert.deepEqual(winningStations(grid, tiles, least - 1), []);
      assert.equal(radiusInPlay(undefined, grid, tiles, 0), radiusFor(diameter));
    }
  }
});

Deno.test("replay passes any win, loops and loose ends included, and says what it verified", () => {
  const puzzle = puzzleOf(["73", "33"], { radius: 2 });
  assert.deepEqual(kind.replay(puzzle, { tiles: ["bc", "36"], station: at(1, 1) }), {
    outcome: "pass",
    message: "all 4 tiles are turns of those dealt and are lit from the station at row 1, col 1, " +
      "within radius 2",
  });
});

Deno.test("replay says where and why an answer fails", () => {
  const puzzle = puzzleOf(["1a554"], { radius: 2 });
  const failures: [string[], number, RegExp][] = [
    [["15554", "15554"], 2, /has 2 rows, but the board has 1/],
    [["1554"], 2, /row 0 of the answer has 4 tiles, but the board has 5 columns/],
    [["17554"], 2, /tile at row 0, col 1 is "7", which is not a turn of the "a" dealt/],
    [["15554"], 5, /station's col 5 is off the board/],
    [["15554"], 1, /1 tile is dark.*1 out of range, beyond radius 2, at \(row, col\) \(0,4\)/],
    [["15551"], 0, /1 cut off, at \(row, col\) \(0,4\); 1 out of range.*\(0,3\)/],
  ];
  for (const [tiles, col, message] of failures) {
    const finding = kind.replay(puzzle, { tiles, station: at(0, col) });
    assert.equal(finding.outcome, "fail");
    assert.match(finding.message, message);
  }
});

Deno.test("without a radius, replay takes it from the answer's wiring", () => {
  const outcomes = [0, 1, 2, 3, 4].map((col) =>
    kind.replay(puzzleOf(["15554"]), { tiles: ["15554"], station: at(0, col) }).outcome
  );
  assert.deepEqual(outcomes, ["fail", "pass", "pass", "pass", "fail"]);
});
