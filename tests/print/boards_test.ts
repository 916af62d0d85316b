import assert from "node:assert/strict";
import { InputError } from "../../src/core/errors.ts";
import { GamePiece } from "../../src/kinds/lightemall/classes/game_piece.ts";
import { answer } from "../../src/kinds/lightemall/drawing/views.ts";
import { robotLooks } from "../../src/kinds/ricochet/drawing/robots.ts";
import { legsOf } from "../../src/kinds/ricochet/drawing/lanes.ts";
import { traceMoves } from "../../src/kinds/ricochet/explain.ts";
import { tileLook, wireColours } from "../../src/kinds/wires/drawing/wires.ts";
import { renderSvg } from "../../src/print/render_svg.ts";
import { check } from "../../src/puzzles/check.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { scramble } from "../../src/puzzles/scramble.ts";
import { solve } from "../../src/puzzles/solve.ts";
import { GAME_PALETTE } from "../../src/shapes/palette.ts";
import type { PathShape } from "../../src/shapes/shapes.ts";
import { createSpeaker } from "../../src/text/speaker.ts";
import { trace } from "./geometry.ts";
import { BOARD_GAMES, ricochet, textsOf, wires } from "./samples.ts";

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

Deno.test("a Ricochet answer numbers every move on the board, and lists them", () => {
  const { moves } = solve(BOARD_GAMES[2]).solution!;
  const numbers = textsOf(bare(BOARD_GAMES[2], { solutions: "only" })).filter((text) =>
    /\d/.test(text)
  );
  assert.deepEqual(numbers, moves.map((_, i) => `${i + 1}`));
  const page = textsOf(renderSvg([BOARD_GAMES[2]], { solutions: "only" }).pages[0]).join(" ");
  const list = moves.map(({ robot, direction }, i) =>
    `${i + 1} ${robot[0].toUpperCase()} ${direction}`
  );
  assert.ok(page.includes(list.join(" ")), page);
  assert.match(page, /as short is right too/);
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
