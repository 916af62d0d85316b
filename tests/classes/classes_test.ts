import assert from "node:assert/strict";
import { convert, GamePiece, generate, LightEmAll, parsePuzzles, Ricochet } from "../../mod.ts";

const digitOf = ({ right, top, left, bottom }) =>
  (right + 2 * top + 4 * left + 8 * bottom).toString(16);

/** Clicks each tile until it is as these rows have it. */
function turnTo(game, rows) {
  for (const piece of game.nodes) {
    const { row, col } = piece;
    for (let clicks = 0; digitOf(piece) !== rows[row][col]; clicks++) {
      assert.ok(clicks < 3);
      game.onMouseClicked({ x: (col + 0.5) * game.tileSize, y: row * game.tileSize });
    }
  }
}

Deno.test("a new game is column-major, scrambled, and has one station", () => {
  const game = new LightEmAll(5, 3, { seed: 1, layout: "random" });
  assert.deepEqual([game.board.length, game.board[0].length, game.nodes.length], [5, 3, 15]);
  const { tiles, radius } = generate({ width: 5, height: 3, seed: 1 });
  game.board.forEach((column, col) =>
    column.forEach((piece, row) => {
      assert.deepEqual([piece.col, piece.row, digitOf(piece)], [col, row, tiles[row][col]]);
    })
  );
  assert.deepEqual(game.nodes.filter((piece) => piece.powerStation), [game.board[2][1]]);
  assert.deepEqual([game.radius, game.allPowered()], [radius, false]);
});

Deno.test("a game is won by turning tiles and then walking the station within range", () => {
  const game = new LightEmAll(4, 4, { seed: 1, tileSize: 10 });
  turnTo(game, ["8888", "b63e", "a88a", "3776"]);
  assert.deepEqual([game.powerCol, game.powerRow], [2, 0]);
  assert.deepEqual([game.isPoweredAt(3, 3), game.isPoweredAt(0, 0)], [true, false]);
  for (const key of ["left", "up", "x", "constructor"]) game.onKeyEvent(key);
  assert.deepEqual([game.powerCol, game.powerRow], [2, 0]);
  for (const key of ["down", "right", "down", "down"]) game.onKeyEvent(key);
  assert.equal(game.allPowered(), false);
  game.onKeyEvent("left");
  assert.equal(game.allPowered(), true);
  assert.deepEqual(game.nodes.filter((piece) => piece.powerStation), [game.board[2][3]]);
});

Deno.test("a click outside the board does nothing", () => {
  const game = new LightEmAll(3, 2, { seed: 1, tileSize: 10 });
  const before = JSON.stringify(game);
  for (const [x, y] of [[-1, 0], [0, -0.5], [30, 0], [0, 20], [NaN, 0]]) {
    game.onMouseClicked({ x, y });
  }
  assert.equal(JSON.stringify(game), before);
});

Deno.test("wires that are set directly count after updatePower, and the radius stays", () => {
  const game = new LightEmAll(2, 1);
  Object.assign(game.board[0][0], { left: false, right: true, top: false, bottom: false });
  Object.assign(game.board[1][0], { left: true, right: false, top: false, bottom: false });
  assert.equal(game.allPowered(), false);
  game.updatePower();
  assert.deepEqual([game.allPowered(), game.radius], [true, 1]);
});

Deno.test("a game of one tile is refused", () => {
  assert.throws(() => new LightEmAll(1, 1), /single cell/);
});

Deno.test("a piece turns clockwise, and its picture follows its wires and station", () => {
  const piece = new GamePiece(1, 2, true, false, true, false);
  const before = piece.tileImage(40, 4, "teal", false);
  piece.rotate();
  assert.deepEqual({ ...piece }, {
    row: 1,
    col: 2,
    left: false,
    right: true,
    top: true,
    bottom: false,
    powerStation: false,
  });
  const after = piece.tileImage(40, 4, "teal", false);
  assert.match(after, /teal/);
  assert.equal(new Set([before, after, piece.tileImage(40, 4, "teal", true)]).size, 3);
  assert.doesNotMatch(piece.tileImage(40, 4, '"><script>', false), /<script/);
});

Deno.test("the Ricochet class solves the reference case, and starts afresh on newPuzzle", () => {
  const game = new Ricochet();
  game.newPuzzle(8, 8);
  for (const [row, col] of [[0, 4], [1, 1], [2, 5], [4, 4], [4, 7], [5, 0], [6, 2], [7, 6]]) {
    game.setBlock(row, col);
  }
  game.setRobot(6, 4);
  game.setTarget(2, 4);
  assert.deepEqual(game.solve(), ["up", "left", "up", "right"]);

  game.newPuzzle(3, 5);
  assert.throws(() => game.solve(), /call setRobot first/);
  game.setRobot(0, 4);
  game.setTarget(1, 2);
  assert.equal(game.solve(), null);
  game.setTarget(0, 4);
  assert.deepEqual(game.solve(), []);
});

Deno.test("the Ricochet class says why a piece cannot be placed", () => {
  const game = new Ricochet();
  assert.throws(() => game.setBlock(0, 0), /call newPuzzle first/);
  game.newPuzzle(8, 8);
  game.setBlock(1, 1);
  game.setRobot(2, 2);
  assert.throws(() => game.setRobot(9, 0), /Cannot place robot at row 9, col 0: row 9 is off/);
  assert.throws(() => game.setTarget(1, 1), /there is a block there/);
  assert.throws(() => game.setBlock(2, 2), /the robot is there/);
});

Deno.test("a game starts from a puzzle, with its walls, wrap and holes", () => {
  const shape = ["####.", "#####", ".####", "#####"];
  const puzzle = generate({ shape, wrap: true, walls: 0.5, seed: 2 });
  for (const given of [puzzle, parsePuzzles(convert(puzzle, "net").text)[0]]) {
    const game = new LightEmAll(given, { tileSize: 10 });
    assert.deepEqual([game.radius, game.tileSize, game.allPowered()], [puzzle.radius, 10, false]);
    turnTo(game, puzzle.solution.tiles);
    ({ row: game.powerRow, col: game.powerCol } = puzzle.solution.station);
    game.updatePower();
    assert.deepEqual([game.allPowered(), game.isPoweredAt(4, 0)], [true, false]);
  }
  const walls = [{ row: 0, col: 0, side: "right" }];
  const parted = { ...generate({ width: 2, height: 1, layout: "fractal", solved: true }), walls };
  assert.equal(new LightEmAll(parted).allPowered(), false);
  assert.throws(() => new LightEmAll(generate({ grid: "hex" })), /use createGame/);
  assert.throws(() => new LightEmAll(4, 4, { grid: "hex", layout: "random" }), /use createGame/);
  assert.throws(() => new LightEmAll(puzzle, { seed: 1 }), /unknown option "seed"/);
  assert.throws(
    () => new LightEmAll(generate({ kind: "ricochet" })),
    /Cannot use that puzzle: kind/,
  );
});
