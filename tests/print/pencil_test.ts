import assert from "node:assert/strict";
import { createGrid } from "../../src/grid/grid.ts";
import { HEX, TILINGS } from "../../src/grid/tiling.ts";
import { drawingOf } from "../../src/kinds/lists/drawings.ts";
import { markShapes } from "../../src/kinds/wires/drawing/marks.ts";
import { renderSvg } from "../../src/print/render_svg.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { FIRST_CELL, geometryOf } from "../../src/toolkit/graphics/geometry.ts";
import { borderShapes } from "../../src/toolkit/graphics/walls.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { assertTidy, gradedBook, jobFor, strokesOf, trace } from "./geometry.ts";
import { ricochet, textsOf } from "./samples.ts";

const LOOK = { style: "pencil", speaker: createSpeaker(), ink: "black", leastType: 7 };

const wordsOf = (puzzles, options) => renderSvg(puzzles, options).pages.flatMap(textsOf).join(" ");
const textsIn = (shapes) => shapes.flatMap(({ text, shapes = [] }) => text ?? textsIn(shapes));

/** The strokes of a tile's mark, each as its two ends from the middle of the tile. */
function strokesOfMark(geometry, tile) {
  const { x, y } = geometry.centreOf(FIRST_CELL);
  return strokesOf(markShapes(geometry, [{ ...FIRST_CELL, tile }])[0].path)
    .map((ends) => ends.map((at) => ({ x: at[0] - x, y: at[1] - y })));
}

for (const tiling of Object.values(TILINGS)) {
  const geometry = geometryOf({ tiling });
  const tiles = [...tiling.shapes.keys()].filter((tile) => tile & tile - 1);

  Deno.test(`${tiling.name}: no mark lies where a wire or a wall can run`, () => {
    for (const { x, y } of tiles.flatMap((tile) => strokesOfMark(geometry, tile).flat())) {
      for (const heading of tiling.sides.map((side) => geometry.headingOf(side))) {
        const along = x * heading.x + y * heading.y;
        const aside = Math.abs(x * heading.y - y * heading.x);
        assert.ok(along < 42 && (along < 0 || aside > 1.9), `${x}, ${y}`);
      }
    }
  });
}

Deno.test("a hexagon's mark is its piece turned, and never its mirror image", () => {
  for (const tile of [...HEX.shapes.keys()].filter((tile) => tile & tile - 1)) {
    const angles = strokesOfMark(geometryOf({ tiling: HEX }), tile)
      .map(([hub, tip]) => Math.atan2(hub.y - tip.y, tip.x - hub.x) * 180 / Math.PI);
    const bits = angles.map((angle) => (angle - angles[0] + 720) / 60);
    assert.ok(bits.every((bit) => Math.abs(bit - Math.round(bit)) < 1e-6));
    const shown = bits.reduce((all, bit) => all | 1 << Math.round(bit) % 6, 0);
    assert.equal(HEX.shapeOf(shown), HEX.shapeOf(tile));
  }
});

Deno.test("on wrapping hexagons each label stands at just the two edges that meet", () => {
  for (const [width, height] of [[4, 4], [5, 3], [3, 6]]) {
    const grid = createGrid({ grid: "hex", width, height, wrap: true });
    const geometry = geometryOf(grid);
    const edges = borderShapes(grid, "#000000").filter(({ text }) => text).map(({ text, x, y }) => {
      const distanceTo = ({ at, side }) => {
        const middle = geometry.towards(at, side, 68);
        return Math.hypot(middle.x - x, middle.y - (y - 8));
      };
      const all = [...grid.open.keys()].flatMap((cell) => {
        const at = { row: Math.floor(cell / width), col: cell % width };
        return grid.tiling.sides.map((side) => ({ text, cell, at, side }));
      });
      return all.sort((a, b) => distanceTo(a) - distanceTo(b))[0];
    });
    assert.equal(edges.length, 4 * (width + height) - 2);
    for (const [one, other, ...more] of Map.groupBy(edges, ({ text }) => text).values()) {
      assert.deepEqual(
        [other.cell, other.side, more],
        [grid.tiling.neighbour(grid, one.cell, one.side), grid.tiling.opposite(one.side), []],
      );
    }
  }
});

Deno.test("a legend names just what its boards hold", () => {
  const names = (...puzzles) =>
    drawingOf(puzzles[0]).legend(puzzles, LOOK).map(({ label }) => label);
  const board = (tiles, more) => ({ kind: "lightemall", width: 2, height: 1, tiles, ...more });
  assert.deepEqual(names(board(["f1"]), board(["2a"])), ["end", "straight", "cross"]);
  assert.deepEqual(names(board(["1a 30"], { grid: "hex" })), ["sharp bend", "right fork"]);
  const walls = [{ row: 0, col: 0, side: "right" }];
  assert.deepEqual(names(ricochet({ blocks: [], walls })), ["robot", "star", "wall"]);
  const blocks = [{ row: 1, col: 1 }];
  assert.deepEqual(names(ricochet({ blocks, walls: [] })), ["robot", "star", "block"]);
});

Deno.test("without the station, no rule, caption or answer speaks of one", () => {
  const puzzle = generate({ size: 5, seed: 1 });
  assert.match(wordsOf([puzzle], { solutions: "append" }), /station.*Radius.*circled tile/);
  for (const style of ["pencil", "tiles"]) {
    const words = wordsOf([puzzle], { solutions: "append", station: false, style });
    assert.match(words, /one network/);
    assert.doesNotMatch(words, /station|radius|circle/i);
    const shapes = drawingOf(puzzle).answer(puzzle, { ...LOOK, style, station: false }).shapes(20);
    assert.deepEqual(shapes.flatMap(({ path }) => trace(path).circles), []);
  }
  const book = gradedBook(jobFor([puzzle], { solutions: "append", station: false }));
  assert.doesNotMatch(book.flatMap((page) => textsIn(page.draw())).join(" "), /station|radius/i);
  const spare = { ...puzzle, width: 2, height: 2, tiles: ["9c", "36"], radius: 2 };
  const loop = { ...spare, station: FIRST_CELL, solution: undefined };
  assert.match(wordsOf([loop], { station: false }), /Radius 2/);
});

Deno.test("where only some boards have a station, the rules say which", () => {
  const job = jobFor([1, 2].map((seed) => generate({ size: 5, difficulty: "easy", seed })), {
    solutions: "append",
    station: false,
  });
  const entries = [{ ...job.entries[0], station: true }, job.entries[1]];
  const words = gradedBook({ ...job, entries }).flatMap((page) => textsIn(page.draw())).join(" ");
  assert.equal(words.match(/no radius above it needs no station/g).length, 2);
  assert.equal(words.match(/Join all the tiles/g).length, 1);
  assert.equal(words.match(/Radius \d/g).length, 2);
});

Deno.test("every puzzle has its grade as a word, however narrow its card", () => {
  const puzzles = Array(40).fill(generate({ size: 3, difficulty: "easy", seed: 1 }));
  for (const perPage of [4, 40]) {
    assert.equal(wordsOf(puzzles, { perPage }).match(/Easy/g).length, 40);
  }
});

Deno.test("a book teaches hexagons apart from squares, on tidy pages", () => {
  const puzzles = [{}, { grid: "hex", round: true }, {
    grid: "hex",
    kind: "substations",
    wrap: true,
  }]
    .map((options) => generate({ size: 5, seed: 1, ...options }));
  for (const largePrint of [false, true]) {
    const pages = gradedBook(jobFor(puzzles, { solutions: "append", paper: "6x9", largePrint }));
    pages.forEach(assertTidy);
    const lesson = pages.map((page) => textsIn(page.draw())).find((texts) =>
      texts.includes("Open edges")
    );
    assert.equal(lesson.filter((text) => text === "F").length, 2);
    assert.deepEqual(
      pages.flatMap(({ bookmarks = [] }) => bookmarks.map(({ title }) => title)).slice(3, 6),
      ["LightEmAll", "LightEmAll on hexagons", "Substations on hexagons"],
    );
  }
});
