import assert from "node:assert/strict";
import { createGrid, neighbour, tileCells } from "../../src/grid/grid.ts";
import { WIRE_EMBLEM, WIRE_EXAMPLE } from "../../src/kinds/lightemall/drawing/lesson.ts";
import { drawingOf } from "../../src/kinds/lists/drawings.ts";
import {
  HELPER_EXAMPLE,
  ROBOT_EXAMPLE,
  TURN_EXAMPLE,
} from "../../src/kinds/ricochet/drawing/lesson.ts";
import { EMBLEM, EXAMPLE, WRONG_TURNS } from "../../src/kinds/substations/drawing/lesson.ts";
import { VARIANTS } from "../../src/kinds/wires/drawing/rules.ts";
import { decodeTiles, encodeTiles, turn } from "../../src/kinds/wires/tiles.ts";
import { check } from "../../src/puzzles/check.ts";
import { solve } from "../../src/puzzles/solve.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";

function lessonFor(puzzles, language = "en") {
  const look = { style: "pencil", speaker: createSpeaker(language), ink: "black", leastType: 7 };
  return drawingOf(puzzles[0]).lesson(puzzles, look);
}

/** Every way to turn a plain board's tiles so that each wire meets another. */
function waysToMeet({ width, height, tiles: rows }, laid = []) {
  const cell = laid.length, row = Math.floor(cell / width), col = cell % width;
  if (row === height) return [encodeTiles(Uint8Array.from(laid), width)];
  const turns = new Set([0, 1, 2, 3].map((quarters) => turn(decodeTiles(rows)[cell], quarters)));
  return [...turns].filter((tile) =>
    Boolean(tile & 4) === Boolean(col > 0 && laid[cell - 1] & 1) &&
    Boolean(tile & 2) === Boolean(row > 0 && laid[cell - width] & 8) &&
    !(col === width - 1 && tile & 1) && !(row === height - 1 && tile & 8)
  ).flatMap((tile) => waysToMeet({ width, height, tiles: rows }, [...laid, tile]));
}

Deno.test("the worked examples are sound puzzles with their best answers", () => {
  const examples = [
    WIRE_EXAMPLE,
    WIRE_EMBLEM,
    ROBOT_EXAMPLE,
    HELPER_EXAMPLE,
    TURN_EXAMPLE,
    EXAMPLE,
    EMBLEM,
  ];
  for (const example of examples) {
    const { outcome, message } = check(example, {
      unique: example !== TURN_EXAMPLE,
      optimal: true,
    });
    assert.equal(outcome, "pass", message);
  }
});

Deno.test("Substations' example is as its words say: six tiles, two ways, one corner too far", () => {
  assert.deepEqual(waysToMeet(EXAMPLE).sort(), [WRONG_TURNS, EXAMPLE.solution.tiles].sort());
  const right = decodeTiles(EXAMPLE.solution.tiles);
  assert.equal(decodeTiles(WRONG_TURNS).filter((tile, cell) => tile !== right[cell]).length, 6);
  const answer = { tiles: WRONG_TURNS };
  assert.match(check(EXAMPLE, { answer }).message, /1 out of range, at .* \(0,0\)$/);
  const stations = EXAMPLE.stations.map((station) => ({ ...station, radius: 4 }));
  assert.equal(check({ ...EXAMPLE, stations }, { answer }).outcome, "pass");
  const counts = lessonFor([EXAMPLE]).example[2].figure.shapes(20).filter(({ text }) => text).slice(
    2,
  );
  assert.deepEqual(counts.map(({ text }) => text), ["4", "3", "2", "1"]);
});

Deno.test("the must-turn example would take one move without the rule", () => {
  const { moves } = solve({ ...TURN_EXAMPLE, mustTurn: false, solution: undefined }).solution;
  assert.deepEqual(moves, [{ robot: "red", direction: "right" }]);
  assert.equal(check(TURN_EXAMPLE, { answer: { moves } }).outcome, "fail");
});

Deno.test("the pictures of walls, wrapping and holes are each one network that obeys its rule", () => {
  for (const { example, applies } of VARIANTS) {
    const grid = createGrid(example), tiles = decodeTiles(example.tiles), cells = tileCells(grid);
    const reached = new Set([cells[0]]);
    let ends = 0;
    for (const cell of reached) {
      for (const side of [1, 2, 4, 8].filter((side) => tiles[cell] & side)) {
        const next = neighbour(grid, cell, side);
        assert.ok(grid.open[cell] & side && tiles[next] & turn(side, 2));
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
