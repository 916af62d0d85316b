import assert from "node:assert/strict";
import { createGrid, neighbour, tileCells } from "../../src/grid/grid.ts";
import {
  EXAMPLES as WIRE_EXAMPLES,
  WIRE_EMBLEMS,
} from "../../src/kinds/lightemall/drawing/lesson.ts";
import { drawingOf } from "../../src/kinds/lists/drawings.ts";
import {
  HELPER_EXAMPLE,
  ROBOT_EXAMPLE,
  TURN_EXAMPLE,
} from "../../src/kinds/ricochet/drawing/lesson.ts";
import { EMBLEMS, EXAMPLES } from "../../src/kinds/substations/drawing/lesson.ts";
import { VARIANTS } from "../../src/kinds/wires/drawing/rules.ts";
import { decodeTiles, encodeTiles } from "../../src/kinds/wires/tiles.ts";
import { check } from "../../src/puzzles/check.ts";
import { solve } from "../../src/puzzles/solve.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";

const WIRE_EXAMPLE = WIRE_EXAMPLES.square.puzzle;
const EXAMPLE = EXAMPLES.square.puzzle;

function lessonFor(puzzles, language = "en") {
  const look = { style: "pencil", speaker: createSpeaker(language), ink: "black", leastType: 7 };
  return drawingOf(puzzles[0]).lesson(puzzles, look);
}

/** Every way to turn a board's tiles so that each wire meets another. */
function waysToMeet(board, laid = []) {
  const grid = createGrid(board);
  const { tiling } = grid;
  const cell = laid.length;
  if (cell === grid.open.length) return [encodeTiles(Uint8Array.from(laid), board)];
  const fits = (tile, side) => {
    if (!(grid.open[cell] & side)) return !(tile & side);
    const other = laid[neighbour(grid, cell, side)];
    return other === undefined || !(tile & side) === !(other & tiling.opposite(side));
  };
  return tiling.turnsOf(decodeTiles(board.tiles, board)[cell])
    .filter((tile) => tiling.sides.every((side) => fits(tile, side)))
    .flatMap((tile) => waysToMeet(board, [...laid, tile]));
}

Deno.test("the worked examples are sound puzzles with their best answers", () => {
  const examples = [
    WIRE_EXAMPLE,
    WIRE_EXAMPLES.hex.puzzle,
    EXAMPLES.hex.puzzle,
    ...Object.values(WIRE_EMBLEMS),
    ROBOT_EXAMPLE,
    HELPER_EXAMPLE,
    TURN_EXAMPLE,
    EXAMPLE,
    ...Object.values(EMBLEMS),
  ];
  for (const example of examples) {
    const { outcome, message } = check(example, {
      unique: example !== TURN_EXAMPLE,
      optimal: true,
    });
    assert.equal(outcome, "pass", message);
  }
});

Deno.test("Substations' examples are as their words say: two ways, one corner too far", () => {
  for (const [grid, unsettled, dark] of [["square", 6, "(0,0)"], ["hex", 4, "(2,1)"]]) {
    const { puzzle, wrongTurns } = EXAMPLES[grid];
    assert.deepEqual(waysToMeet(puzzle).sort(), [wrongTurns, puzzle.solution.tiles].sort());
    const right = decodeTiles(puzzle.solution.tiles, puzzle);
    const wrong = decodeTiles(wrongTurns, puzzle);
    assert.equal(wrong.filter((tile, cell) => tile !== right[cell]).length, unsettled);
    const answer = { tiles: wrongTurns };
    assert.equal(check(puzzle, { answer }).message.match(/1 out of range, at .* (\S+)$/)[1], dark);
    const stations = puzzle.stations.map((station) => ({ ...station, radius: 4 }));
    assert.equal(check({ ...puzzle, stations }, { answer }).outcome, "pass");
    const counts = lessonFor([puzzle]).example[2].figure.shapes(20).filter(({ italic }) => italic);
    assert.deepEqual(counts.map(({ text }) => text).sort(), ["1", "2", "3", "4"]);
  }
});

Deno.test("the must-turn example would take one move without the rule", () => {
  const { moves } = solve({ ...TURN_EXAMPLE, mustTurn: false, solution: undefined }).solution;
  assert.deepEqual(moves, [{ robot: "red", direction: "right" }]);
  assert.equal(check(TURN_EXAMPLE, { answer: { moves } }).outcome, "fail");
});

Deno.test("the pictures of walls, wrapping and holes are each one network that obeys its rule", () => {
  for (const { example, applies } of Object.values(VARIANTS).flat()) {
    const grid = createGrid(example);
    const tiles = decodeTiles(example.tiles, grid);
    const cells = tileCells(grid);
    const reached = new Set([cells[0]]);
    let ends = 0;
    for (const cell of reached) {
      for (const side of grid.tiling.sides.filter((side) => tiles[cell] & side)) {
        const next = neighbour(grid, cell, side);
        assert.ok(grid.open[cell] & side && tiles[next] & grid.tiling.opposite(side));
        reached.add(next);
        ends++;
      }
    }
    assert.deepEqual([applies(example), reached.size, ends], [
      true,
      cells.length,
      2 * cells.length - 2,
    ]);
  }
});

Deno.test("a lesson covers the rules of its puzzles, and no others", () => {
  const titles = (...puzzles) => lessonFor(puzzles).variants.map(({ title }) => title.en);
  for (const plain of [WIRE_EXAMPLE, EXAMPLE]) {
    const walled = { ...plain, walls: [{ row: 0, col: 0, side: "right" }] };
    assert.deepEqual(titles(plain), []);
    assert.deepEqual(titles(plain, walled), ["Walls"]);
    assert.deepEqual(titles({ ...plain, wrap: true }, { ...plain, holes: [{ row: 0, col: 0 }] }), [
      "Open edges",
      "Shapes and holes",
    ]);
    for (const [language, noLoops] of [["en", /no loops/], ["de", /Schleifen/], ["es", /bucles/]]) {
      assert.match(lessonFor([plain], language).rules.join(" "), noLoops);
    }
  }
  assert.deepEqual(titles(ROBOT_EXAMPLE), []);
  assert.deepEqual(titles(ROBOT_EXAMPLE, TURN_EXAMPLE), ["Must turn"]);
});
