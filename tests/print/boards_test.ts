import assert from "node:assert/strict";
import * as fc from "fast-check";
import { InputError } from "../../src/core/errors.ts";
import { createGrid } from "../../src/grid/grid.ts";
import { GamePiece } from "../../src/kinds/lightemall/classes/game_piece.ts";
import { answer, question } from "../../src/kinds/lightemall/drawing/views.ts";
import { robotLooks } from "../../src/kinds/ricochet/drawing/robots.ts";
import { ricochetDrawing } from "../../src/kinds/ricochet/drawing/mod.ts";
import { routeShapes } from "../../src/kinds/ricochet/drawing/routes.ts";
import { countCrossings, legsOf } from "../../src/kinds/ricochet/drawing/lanes.ts";
import { traceMoves } from "../../src/kinds/ricochet/explain.ts";
import { EXAMPLES } from "../../src/kinds/substations/drawing/lesson.ts";
import { substationsDrawing } from "../../src/kinds/substations/drawing/mod.ts";
import { feedingOf } from "../../src/kinds/substations/rules.ts";
import { decodeTiles } from "../../src/kinds/wires/tiles.ts";
import { tileLook, wireColours } from "../../src/kinds/wires/drawing/wires.ts";
import { renderSvg } from "../../src/print/render_svg.ts";
import { check } from "../../src/puzzles/check.ts";
import { generate, generateSet } from "../../src/puzzles/generate.ts";
import { scramble } from "../../src/puzzles/scramble.ts";
import { solve } from "../../src/puzzles/solve.ts";
import { GAME_PALETTE, isGrey, PENCIL_PALETTE } from "../../src/toolkit/graphics/palette.ts";
import { paragraph } from "../../src/toolkit/graphics/paragraph.ts";
import type { PathShape } from "../../src/toolkit/graphics/shapes.ts";
import { svgDocument } from "../../src/toolkit/graphics/svg.ts";
import { borderShapes, innerHoles } from "../../src/toolkit/graphics/walls.ts";
import { widestInSvg } from "../../src/toolkit/graphics/widths.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { strokesOf, trace } from "./geometry.ts";
import { BOARD_GAMES, ricochet, textsOf, wires } from "./samples.ts";

const EXAMPLE = EXAMPLES.square.puzzle;
const BLACK = { style: "pencil", speaker: createSpeaker(), ink: "black", leastType: 7 };

const textsIn = (shapes) => shapes.flatMap(({ text, shapes = [] }) => text ?? textsIn(shapes));

const bare = (puzzle: Parameters<typeof check>[0], options = {}) =>
  renderSvg([puzzle], { bare: true, ...options }).pages[0];

Deno.test("a pencil sheet is the same however the tiles were dealt", () => {
  const [puzzle] = wires(8, 1);
  const sheets = [puzzle, scramble(puzzle, { seed: 1 }), { ...puzzle, ...puzzle.solution }]
    .map((dealt) => renderSvg([dealt]).pages[0]);
  assert.equal(new Set(sheets).size, 1);
});

Deno.test("each shape of tile has a mark of its own", () => {
  const board = (tile: string) => ({ ...wires(2, 1)[0], tiles: [`${tile}1`, "11"] });
  assert.equal(new Set([..."01357f"].map((tile) => bare(board(tile)))).size, 6);
});

Deno.test("walls and wrapping edges show, and are explained only where they occur", () => {
  const walled = generate({ size: 5, wrap: true, walls: 0.4, seed: 1 });
  const boards = [walled, { ...walled, wrap: false }, { ...walled, walls: walled.walls!.slice(1) }];
  assert.equal(new Set(boards.map((board) => bare(board))).size, 3);
  assert.match(textsOf(renderSvg([walled]).pages[0]).join(" "), /thick wall.*opposite side/);
  assert.doesNotMatch(renderSvg(wires(5, 1)).pages[0], /wall|opposite/);
});

Deno.test("an answer circles exactly the tiles from which the checker accepts the station", () => {
  const [loose] = wires(6, 1);
  for (const puzzle of [...wires(7, 6), { ...loose, radius: loose.radius! + 2 }]) {
    const accepted = [];
    for (let row = 0; row < puzzle.height; row++) {
      for (let col = 0; col < puzzle.width; col++) {
        const attempt = { tiles: puzzle.solution!.tiles, station: { row, col } };
        if (check(puzzle, { answer: attempt }).outcome === "pass") accepted.push([col, row]);
      }
    }
    for (const style of ["pencil", "tiles"] as const) {
      const rings = answer(puzzle, { style, speaker: createSpeaker() }).shapes(20).at(
        -1,
      ) as PathShape;
      const circled = trace(rings.path).circles.map(([x, y]) => [x / 100 - 0.5, y / 100 - 0.5]);
      assert.deepEqual(circled, accepted);
    }
  }
});

Deno.test("wires fade with distance, and tiles beyond the radius are dark", () => {
  const brightness = (colour: string) =>
    colour.match(/\w\w/g)!.reduce((sum, channel) => sum + parseInt(channel, 16), 0);
  const looks = [0, 2, 4, 6, 7].map((distance) => tileLook(distance, 6, GAME_PALETTE));
  const fade = looks.slice(0, 4).map(({ colour }) => brightness(colour));
  assert.ok(fade.every((level, i) => i === 0 || level > fade[i - 1]));
  assert.ok(brightness(looks[4].background) < brightness(looks[3].background) / 2);
});

Deno.test("robots of any names get different letters and colours", () => {
  for (
    const names of [["red", "rose", "r", "rr", "rrr"], ["<>", "&", "?", "a", "blue"], ["r1", "r2"]]
  ) {
    const robots = names.map((name, col) => ({ name, row: 0, col }));
    const looks = [...robotLooks(robots, GAME_PALETTE).values()];
    assert.equal(new Set(looks.map(({ letter }) => letter)).size, names.length);
    assert.equal(new Set(looks.map(({ colour }) => colour)).size, names.length);
  }
});

Deno.test("a target keeps its letter on top when another robot starts on it", () => {
  const robots = [{ name: "red", row: 0, col: 0 }, { name: "green", row: 3, col: 3 }];
  assert.deepEqual(textsOf(bare(ricochet({ robots }))).slice(-2), ["G", "R"]);
});

Deno.test("moves along one line never run on top of each other", () => {
  for (const puzzle of BOARD_GAMES.slice(0, 25)) {
    const legs = legsOf(traceMoves(puzzle, solve(puzzle).solution!.moves));
    for (const [across, along] of [["y", "x"], ["x", "y"]] as const) {
      const parallel = legs.filter(({ start, end }) => start[across] === end[across])
        .map((
          { start, end },
        ) => [start[across], ...[start[along], end[along]].sort((a, b) => a - b)]);
      parallel.forEach(([line, low, high], i) => {
        for (const [otherLine, otherLow, otherHigh] of parallel.slice(0, i)) {
          const apart = high <= otherLow || otherHigh <= low || Math.abs(line - otherLine) >= 15;
          assert.ok(apart, puzzle.id);
        }
      });
    }
  }
});

Deno.test("a Ricochet answer lists every move, and numbers them where cells have room", () => {
  const puzzle = { ...BOARD_GAMES[2], solution: solve(BOARD_GAMES[2]).solution };
  const { moves } = puzzle.solution;
  const view = ricochetDrawing.answer(puzzle, BLACK);
  const numbersAt = (cell) => textsIn(view.shapes(cell)).filter((text) => /\d/.test(text));
  assert.deepEqual(numbersAt(30), moves.map((_, i) => `${i + 1}`));
  assert.deepEqual(numbersAt(view.leastCell), []);
  const setText = (text, setting) => paragraph(text, setting, widestInSvg);
  const list = textsIn(view.below(90, setText).draw()).join(" ");
  const names = { "↑": "up", "→": "right", "↓": "down", "←": "left" };
  const read = [...list.matchAll(/([A-Z])([^A-Z]+)/g)].flatMap(([, letter, arrows]) =>
    arrows.match(/\S/g).map((arrow) => `${letter} ${names[arrow]}`)
  );
  assert.deepEqual(
    read,
    moves.map(({ robot, direction }) => `${robot[0].toUpperCase()} ${direction}`),
  );
});

Deno.test("each of five robots has a path of its own pattern, and the last to move a solid one", () => {
  const robots = ["red", "green", "blue", "yellow", "silver"].map((name, row) => ({
    name,
    row,
    col: 0,
  }));
  const slides = robots.map(({ name, row }) => (
    { robot: name, direction: "right", from: { row, col: 0 }, to: { row, col: 4 } }
  ));
  const { lines } = routeShapes(robots, slides, { ...PENCIL_PALETTE, hasNoColour: true }, {
    hasPatterns: true,
  });
  const patterns = robots.map(({ row }) =>
    JSON.stringify(
      lines.filter(({ stroke, path }) => stroke && trace(path).points[0][1] === 100 * row + 50)
        .map(({ width, dash }) => [width, dash ?? "solid"]),
    )
  );
  assert.equal(new Set(patterns).size, 5);
  assert.equal(patterns[4], '[[9,"solid"]]');
});

Deno.test("lanes are ordered so that one robot following another round a corner does not cross it", () => {
  const at = (row, col) => ({ row, col });
  for (const order of [["a", "b"], ["b", "a"]]) {
    const slides = ["right", "down"].flatMap((direction) =>
      (direction === "right" ? ["a", "b"] : order).map((robot) => ({
        robot,
        direction,
        from: direction === "right" ? at(0, robot === "a" ? 1 : 0) : at(0, 5),
        to: direction === "right" ? at(0, 5) : at(robot === "a" ? 5 : 4, 5),
      }))
    );
    assert.equal(countCrossings(legsOf(slides)), 0);
  }
  const cross = [{ start: { x: 0, y: 1 }, end: { x: 2, y: 1 } }, {
    start: { x: 1, y: 0 },
    end: { x: 1, y: 2 },
  }];
  assert.equal(countCrossings(cross), 1);
});

Deno.test("must-turn is stated beside its own boards, and explained only where it occurs", () => {
  const words = (...puzzles) => textsOf(renderSvg(puzzles).pages[0]).join(" ");
  const mixed = words(ricochet(), ricochet({ version: 2, mustTurn: true }));
  assert.equal(mixed.match(/moves, must turn/g).length, 1);
  assert.match(mixed, /both across and up or down/);
  assert.doesNotMatch(words(ricochet()), /turn/);
});

Deno.test("the border parts tiles from all else, and only enclosed holes are hatched", () => {
  const outlines = fc.record({
    width: fc.integer({ min: 1, max: 5 }),
    height: fc.integer({ min: 1, max: 5 }),
    isHole: fc.array(fc.boolean(), { minLength: 25, maxLength: 25 }),
  });
  fc.assert(
    fc.property(outlines, ({ width, height, isHole }) => {
      const cells = Array.from(
        { length: width * height },
        (_, i) => [Math.floor(i / width), i % width],
      );
      const holes = cells.filter(([row, col]) => isHole[5 * row + col]).map(([row, col]) => ({
        row,
        col,
      }));
      fc.pre(holes.length > 0);
      const isOn = (row, col) => row >= 0 && col >= 0 && row < height && col < width;
      const isTile = (row, col) => isOn(row, col) && !isHole[5 * row + col];
      const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
      const expected = cells.filter((at) => isTile(...at)).flatMap(([row, col]) =>
        steps.filter(([down, across]) => !isTile(row + down, col + across))
          .map(([down, across]) => `${2 * col + 1 + across} ${2 * row + 1 + down}`)
      );
      const grid = createGrid({ width, height, holes });
      const middles = strokesOf(borderShapes(grid, "#000000")[0].path).flatMap(([from, to]) => {
        const sides = Math.hypot(to[0] - from[0], to[1] - from[1]) / 100;
        return Array.from(
          { length: sides },
          (_, i) =>
            from.map((at, axis) => (at + (to[axis] - at) * (i + 0.5) / sides) / 50).join(" "),
        );
      });
      assert.deepEqual(new Set(middles), new Set(expected));

      const escapes = (row, col, seen) =>
        !isOn(row, col) ||
        !isTile(row, col) && !seen.has(5 * row + col) && seen.add(5 * row + col) &&
          steps.some(([down, across]) => escapes(row + down, col + across, seen));
      const enclosed = holes.filter(({ row, col }) => !escapes(row, col, new Set()));
      assert.deepEqual(innerHoles(grid), enclosed);
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("a hole has no mark or wire, and the sheet says what it means", () => {
  const ring = generate({ shape: ["####", "#..#", "####", "####"], seed: 1 });
  // Only the hatching is 3 wide.
  const paths = answer(ring, BLACK).shapes(20).concat(question(ring, BLACK).shapes(20))
    .filter(({ stroke, width }) => stroke && width !== 3).map(({ path }) => trace(path));
  const inside = paths.flatMap(({ points, circles }) => [...points, ...circles])
    .filter(([x, y]) => x > 100 && x < 300 && y > 100 && y < 200);
  assert.deepEqual(inside, []);
  assert.match(textsOf(renderSvg([ring]).pages[0]).join(" "), /enters a hole/);
});

Deno.test("a station shows its radius and its tile's shape in both styles", () => {
  for (const style of ["pencil", "tiles"]) {
    const pictures = [..."137f5"].map((digit) => {
      const puzzle = { ...EXAMPLE, tiles: [`83${digit}2`, ...EXAMPLE.tiles.slice(1)] };
      const shapes = substationsDrawing.question(puzzle, { ...BLACK, style }).shapes(24);
      assert.deepEqual(textsIn(shapes), ["4", "3"]);
      return svgDocument(shapes, { width: 400, height: 400, title: "" });
    });
    assert.equal(new Set(pictures).size, 5);
  }
});

Deno.test("an answer gives each station's tiles one grey, which no station beside them has", () => {
  for (const puzzle of generateSet({ kind: "substations", size: 8, count: 4, seed: "districts" })) {
    const grid = createGrid(puzzle);
    const greys = [];
    const { feeders } = feedingOf(
      grid,
      decodeTiles(puzzle.solution.tiles, puzzle),
      puzzle.stations,
    );
    for (const { fill, path } of substationsDrawing.answer(puzzle, BLACK).shapes(20)) {
      if (!path || !fill || ["#000000", "#ffffff"].includes(fill)) continue;
      assert.ok(isGrey(fill));
      for (const [x, y] of trace(path).points.filter(([x, y]) => x % 100 && y % 100)) {
        greys[8 * Math.floor(y / 100) + Math.floor(x / 100)] = fill;
      }
    }
    feeders.forEach((feeder, cell) => {
      for (const next of [cell % 8 < 7 ? cell + 1 : cell, cell < 56 ? cell + 8 : cell]) {
        assert.equal(greys[cell] === greys[next], feeder === feeders[next]);
      }
    });
  }
});

Deno.test("a tile's picture has its size, its colour as text, and a station only when asked", () => {
  const bend = new GamePiece(0, 0, false, true, true, false);
  const plain = bend.tileImage(40, 6, '"><script>', false);
  assert.match(plain, /^<svg[^>]* width="40" height="40"/);
  assert.doesNotMatch(plain, /<script>/);
  assert.ok(!plain.includes(wireColours(GAME_PALETTE).station));
  assert.ok(bend.tileImage(40, 6, "gold", true).includes(wireColours(GAME_PALETTE).station));
  assert.throws(() => bend.tileImage(0, 6, "gold", false), InputError);
});
