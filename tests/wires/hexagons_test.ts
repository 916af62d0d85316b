import assert from "node:assert/strict";
import {
  check,
  findMistakes,
  generate,
  generateSet,
  InputError,
  nextStep,
  scramble,
  solve,
  validatePuzzle,
} from "../../mod.ts";
import { symmetricDigest } from "../../src/puzzles/digest.ts";
import { playThrough } from "../hints/sceptic.ts";
import { neighboursOf } from "../lightemall/naive.ts";
import * as stations from "../substations/trials.ts";
import { HEXAGONS } from "./geometry.ts";
import {
  assertExplained,
  assertFair,
  compareWithBruteForce,
  compareWithNaiveRules,
  hexagonal,
} from "./hexagon_trials.ts";

const { centreOf, flat, moved, placeAt, rowsOf, turnsOf } = HEXAGONS;
const grid = "hex";
const kind = "substations";
const RING = [".####.", "######", "##..##", "##.###", "######", ".####."];

const EXAMPLE = validatePuzzle({
  version: 3,
  kind: "lightemall",
  grid,
  width: 3,
  height: 3,
  tiles: ["10 08 04", "2d 09 01", "08 23 22"],
  station: { row: 1, col: 1 },
});
const KEY = ["20 10 10", "36 12 10", "02 07 0a"];

Deno.test("a board of hexagons is solved, and answers to it are judged", () => {
  const station = { row: 2, col: 1 };
  assert.deepEqual(solve(EXAMPLE).solution.tiles, KEY);
  assert.equal(check(EXAMPLE, { answer: { tiles: KEY, station }, unique: true }).outcome, "pass");
  const mirrored = { tiles: KEY.with(2, "02 07 03"), station };
  assert.match(
    check(EXAMPLE, { answer: mirrored }).message,
    /"03", which is not a turn of the "22"/,
  );
  const short = { tiles: KEY.with(1, "36 12"), station };
  assert.match(check(EXAMPLE, { answer: short }).message, /row 1 of the answer has 2 tiles/);
});

Deno.test("the solver finds the wins that brute force finds", () => {
  assert.ok(compareWithBruteForce(4).every((count) => count > 0));
  const sketches = [{ width: 2, height: 2, stations: 2, slack: 1 }];
  assert.ok(stations.compareWithBruteForce(12, hexagonal(sketches))[1] > 0);
});

Deno.test("each grade's rules leave exactly what the naive rules leave", () => {
  assert.ok(compareWithNaiveRules(3).size >= 3);
  const sketches = [{ width: 5, height: 4, stations: 3, slack: 1, holes: 1 }];
  assert.ok(stations.compareWithNaiveRules(3, hexagonal(sketches)).size > 0);
});

for (
  const options of hexagonal([
    { size: 6, difficulty: "easy" },
    { width: 7, height: 4, difficulty: "medium", walls: 0.2 },
    { size: 5, difficulty: "hard", depth: 0.6, round: true },
    { size: 4, difficulty: "hard", wrap: true },
    { width: 4, height: 5, wrap: true, walls: 0.1 },
    { shape: RING, difficulty: "medium", depth: 0.5 },
    { kind, size: 5, difficulty: "easy", wrap: true, walls: 0.2 },
    { kind, shape: RING, difficulty: "medium" },
    { kind, size: 5, difficulty: "hard", round: true },
  ])
) {
  Deno.test(`a generated board is fair, and explained: ${JSON.stringify(options)}`, () => {
    const puzzle = generate({ ...options, seed: "fair" });
    assertFair(puzzle, options);
    assertExplained(puzzle);
    assert.ok(playThrough([puzzle]).has("narrowed"));
  });
}

Deno.test("asking for squares changes nothing", () => {
  for (const options of [{ seed: 1 }, { seed: 1, layout: "fractal" }, { kind, seed: 1 }]) {
    assert.deepEqual(generate({ ...options, grid: "square", round: false }), generate(options));
  }
});

Deno.test("a round board is the tiles that are few enough steps from its middle", () => {
  for (const [size, count] of [[3, 7], [5, 19], [7, 37], [9, 61], [11, 91]]) {
    const { tiles, station } = generate({ grid, size, round: true, seed: 1 });
    const neighbours = neighboursOf({ grid, width: size, height: size });
    let near = [station.row * size + station.col];
    for (let steps = 0; steps < size >> 1; steps++) {
      near = [...new Set(near.flatMap((cell) => [cell, ...Object.values(neighbours[cell])]))];
    }
    assert.equal(near.length, count);
    assert.deepEqual(
      new Set(flat(tiles).flatMap((tile, cell) => tile ? [cell] : [])),
      new Set(near),
    );
  }
});

Deno.test("a shape may be drawn as its hexagons lie", () => {
  const made = (shape) => generate({ grid, shape, seed: 1 });
  assert.deepEqual(made("  . # #\r\n   # # #\r\n  . # #\r\n"), made([".##", "###", ".##"]));
});

Deno.test("what cannot be made is refused with what to change", () => {
  for (
    const [options, message] of [
      [{ grid: "hexagon" }, /hex/],
      [{ round: true }, /add grid hex/],
      [{ grid, round: true, size: 8 }, /one odd size, such as 9/],
      [{ grid, round: true, width: 5, height: 7 }, /one odd size, such as 7/],
      [{ grid, round: true, shape: ["###", "###", "###"] }, /leave out one/],
      [{ grid, layout: "fractal" }, /only to the random layout/],
      [{ grid, wrap: true, width: 1, height: 9 }, /each side 3 or more/],
      [{ grid, wrap: true, width: 9, height: 2 }, /each side 3 or more/],
      [{ grid, shape: ["#.", ".#"] }, /several pieces/],
      [{ grid, shape: ["# #", "# #"] }, /line 1 has a space/],
      [{ shape: ["# #", " # #"] }, /line 1 has " "/],
    ]
  ) {
    const isRefusal = (error) => error instanceof InputError && message.test(error.message);
    assert.throws(() => generate(options), isRefusal, JSON.stringify(options));
  }
  assert.equal(generate({ grid, shape: [".#", "#."] }).analysis.solutions, 1);
});

Deno.test("keys favour no way and no hand, and a deal shows nothing of them", () => {
  const ways = Array(6).fill(0);
  const offsets = Array(6).fill(0);
  const forks = [0, 0];
  for (const puzzle of generateSet({ grid, size: 11, round: true, seed: 1, count: 600 })) {
    const dealt = flat(puzzle.tiles);
    flat(puzzle.solution.tiles).forEach((tile, cell) => {
      const turns = turnsOf(tile);
      for (let place = 0; place < 6; place++) ways[place] += tile >> place & 1;
      if (turns.length === 6) offsets[turns.indexOf(dealt[cell])]++;
      [0b1011, 0b1101].forEach((fork, hand) => forks[hand] += Number(turns.includes(fork)));
    });
  }
  for (const counts of [ways, offsets, forks]) {
    assert.ok(Math.max(...counts) / Math.min(...counts) < 1.08, String(counts));
  }
});

Deno.test("a scramble keeps the shapes and the key", () => {
  const puzzle = generate({ grid, seed: 1 });
  const again = scramble(puzzle, { seed: 2 });
  assert.notDeepEqual(again.tiles, puzzle.tiles);
  assert.equal(check(again).outcome, "pass");
  assert.deepEqual(flat(again.tiles).map(shapeOf), flat(puzzle.tiles).map(shapeOf));
});

function shapeOf(tile) {
  return Math.min(...turnsOf(tile));
}

/** A board that is mirrored or not, turned anticlockwise, and laid in a frame of holes. */
function imageOf(puzzle, steps, isMirrored, size = 24) {
  const turn = (tile) => moved(tile, (angle) => (isMirrored ? -angle : angle) + steps);
  const place = (at) => {
    const { x, y } = centreOf(at);
    const angle = Math.atan2(isMirrored ? y : -y, x) + steps * Math.PI / 3;
    const middle = centreOf({ row: size / 2 + steps % 2, col: size / 2 });
    const length = Math.hypot(x, y);
    return placeAt({
      x: middle.x + length * Math.cos(angle),
      y: middle.y - length * Math.sin(angle),
    });
  };
  const tiles = Array(size * size).fill(0);
  flat(puzzle.tiles).forEach((tile, cell) => {
    const { row, col } = place({ row: Math.floor(cell / puzzle.width), col: cell % puzzle.width });
    tiles[row * size + col] = turn(tile);
  });
  const names = ["right", "top-right", "top-left", "left", "bottom-left", "bottom-right"];
  return validatePuzzle({
    version: 3,
    kind,
    grid,
    width: size,
    height: size,
    tiles: rowsOf(tiles, size),
    holes: tiles.flatMap((tile, cell) =>
      tile ? [] : [{ row: Math.floor(cell / size), col: cell % size }]
    ),
    walls: puzzle.walls.map((wall) => (
      { ...place(wall), side: names[Math.log2(turn(2 ** names.indexOf(wall.side)))] }
    )),
    stations: puzzle.stations.map((station) => ({ ...station, ...place(station) })),
  });
}

Deno.test("the twelve images of a board are the same up to symmetry, and no other board is", () => {
  const puzzles = [
    ...generateSet({ kind, grid, width: 6, height: 5, walls: 0.1, seed: 1, count: 3 }),
  ];
  for (const puzzle of puzzles) {
    for (let image = 0; image < 12; image++) {
      assert.equal(
        symmetricDigest(imageOf(puzzle, image % 6, image >= 6)),
        symmetricDigest(puzzle),
      );
    }
  }
  const otherHand = (tile) => moved(tile, (angle) => -angle);
  const forked = puzzles.find(({ tiles }) => flat(tiles).map(shapeOf).includes(0b1011));
  const others = [
    { ...forked, tiles: rowsOf(flat(forked.tiles).map(otherHand), 6) },
    { ...forked, walls: forked.walls.slice(1) },
    { ...forked, wrap: true },
  ];
  assert.equal(new Set([...puzzles, ...others].map((one) => symmetricDigest(one))).size, 6);
});

Deno.test("a wrapping board is the same after a half turn, which keeps the twist of its seam", () => {
  const puzzle = generate({ grid, width: 5, height: 4, wrap: true, seed: 1 });
  const turned = { ...puzzle, tiles: rowsOf(flat(puzzle.tiles).reverse(), 5) };
  assert.deepEqual(solve(turned).analysis.depth, puzzle.analysis.depth);
  assert.equal(symmetricDigest(turned), symmetricDigest(puzzle));
});

Deno.test("the library's hints take and give two digits a tile", () => {
  const settled = [];
  for (let step; (step = nextStep(EXAMPLE, settled));) settled.push(step);
  const given = settled.sort((a, b) => a.row - b.row || a.col - b.col).map(({ tile }) => tile);
  assert.equal(given.join(" "), KEY.join(" "));
  assert.equal(nextStep(EXAMPLE, [], { shown: KEY }), undefined);
  assert.deepEqual(findMistakes(EXAMPLE, [{ row: 0, col: 0, tile: "01" }]), [{ row: 0, col: 0 }]);
  for (const tile of ["1", "40"]) {
    assert.throws(() => findMistakes(EXAMPLE, [{ row: 0, col: 0, tile }]), /from 00 to 3f/);
  }
});

Deno.test("each language has its own names for the thirteen shapes", () => {
  const puzzle = generate({ grid, size: 22, seed: 1 });
  const { holes } = generate({ grid, size: 3, round: true, seed: 1 });
  const star = { ...EXAMPLE, holes, tiles: ["00 01 01", "01 3f 01", "00 01 01"] };
  for (const lang of ["en", "de", "es"]) {
    const names = new Map();
    for (const board of [puzzle, star]) {
      const dealt = flat(board.tiles);
      for (const { row, col, reason } of solve(board, { explain: true, lang }).analysis.steps) {
        assert.match(reason, /^\p{Lu}[\p{L}\d ,:;().-]+\.$/u);
        if (lang !== "en") assert.doesNotMatch(reason, /\b(the|and|up|left|undefined)\b| {2}/);
        names.set(
          shapeOf(dealt[row * board.width + col]),
          reason.split(/ at row| in Zeile| de la fila/)[0],
        );
      }
    }
    assert.equal(new Set(names.values()).size, 13, [...names.values()].join());
  }
});
