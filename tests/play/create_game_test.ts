import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  check,
  convert,
  createGame,
  GaveUpError,
  generate,
  InputError,
  parsePuzzles,
  UnsolvableError,
} from "../../mod.ts";
import { GOLDEN } from "../golden.ts";
import { DEAD_END, PAIR, RING, STATIONS, WALK_HOME, WIRED, WIRES } from "./puzzles.ts";

const made = (options) => generate({ seed: 1, size: 5, ...options });
const TURNING = { ...PAIR, version: 2, mustTurn: true, target: { row: 0, col: 5, robot: "red" } };

const SEVERAL = "2x2w:1313";

const PUZZLES = [
  made({ wrap: true, walls: 0.2 }),
  made({ difficulty: "hard", size: 7 }),
  made({ kind: "substations" }),
  made({ grid: "hex", wrap: true, walls: 0.2 }),
  made({ grid: "hex", round: true }),
  made({ grid: "hex", kind: "substations" }),
  made({ kind: "ricochet", size: 8 }),
  made({ kind: "ricochet", size: 8, robots: 3, mustTurn: true, moves: 4 }),
  ...parsePuzzles(convert(made({}), "net").text),
  // One has several solutions and no radius, and the other has wire to spare.
  ...parsePuzzles(SEVERAL),
  { ...WIRES, width: 3, height: 3, tiles: ["373", "7f7", "373"], radius: 2 },
  RING,
  DEAD_END,
  TURNING,
];

/** Plays by numbers: mostly a legal move, and now and then an undo, a redo or a restart. */
function wander(game, picks, afterEach = () => {}) {
  for (const pick of picks) {
    const moves = game.actions();
    const type = ["undo", "redo", "restart", "undo"][pick % 20];
    if (type) game.act({ type });
    else assert.ok(game.act(moves[pick % moves.length]));
    afterEach();
  }
}

function forAllPlay(test, numRuns) {
  for (const puzzle of PUZZLES) {
    const property = fc.property(
      fc.array(fc.nat(), { size: "medium", maxLength: 25 }),
      (picks) => test(puzzle, picks),
    );
    fc.assert(property, { seed: 1, numRuns });
  }
}

Deno.test("a game is won, and lit, just as check says of its answer", () => {
  forAllPlay((puzzle, picks) => {
    const game = createGame(puzzle);
    wander(game, picks, () => {
      const { outcome, score } = check(puzzle, { answer: game.answer() });
      const { won, lit } = game.state;
      assert.equal(won, outcome === "pass");
      if (!lit || puzzle.kind === "lightemall" && !puzzle.radius) return;
      const tiles = puzzle.width * puzzle.height - (puzzle.holes?.length ?? 0);
      assert.equal(lit.flat().filter(Boolean).length / tiles, score);
    });
  }, 4);
});

Deno.test("following hints wins from wherever play has led, and asking changes nothing", () => {
  forAllPlay((puzzle, picks) => {
    const game = createGame(puzzle);
    wander(game, picks);
    const before = game.save();
    game.hint();
    assert.deepEqual(game.save(), before);
    for (let hint, count = 0; (hint = game.hint()); count++) {
      assert.ok(count < 60 && /\.$/.test(hint.text), hint.text);
      for (const action of hint.actions) assert.ok(game.act(action));
    }
    assert.equal(check(puzzle, { answer: game.answer() }).outcome, "pass");
  }, 4);
});

Deno.test("a saved game comes back with all that can be undone and redone", () => {
  forAllPlay((puzzle, picks) => {
    const game = createGame(puzzle);
    wander(game, picks);
    const again = createGame(puzzle, { saved: JSON.parse(JSON.stringify(game.save())) });
    for (const type of ["redo", "undo"]) {
      do assert.deepEqual(again.state, game.state); while (again[type]() & game[type]());
    }
    assert.deepEqual(again.save(), game.save());
  }, 4);
});

Deno.test("stored games open as they stood", () => {
  const lines = Deno.readTextFileSync(`${GOLDEN[3]}/saved-games.jsonl`).trim().split("\n");
  for (const { puzzle, saved, state } of lines.map((line) => JSON.parse(line))) {
    assert.deepEqual(createGame(puzzle, { saved }).state, state);
  }
});

Deno.test("a saved game that is damaged, or is of another deal, is refused", () => {
  const game = createGame(WIRES);
  game.act({ type: "turn", row: 0, col: 0 });
  const saved = game.save();
  const refuses = (saved, message, puzzle = WIRES) =>
    assert.throws(() => createGame(puzzle, { saved }), { name: "InputError", message });
  refuses(saved, /another puzzle/, WIRED);
  refuses({ version: 2, other: 1 }, /version: 2 is not known/);
  refuses({ ...saved, done: 2 }, /done: it is more/);
  refuses({ ...saved, lgo: [] }, /did you mean "log"/);
  refuses(JSON.stringify(saved), /saved game/);
  for (const action of [null, { type: "undo" }, { type: "turn", row: 4, col: 0 }, ["lock", 0]]) {
    refuses({ ...saved, log: [...saved.log, action] }, /log\[1\]: that is no legal move/);
  }
});

Deno.test("a turn goes clockwise by any steps, and a walk follows a join", () => {
  const game = createGame(WIRED);
  const after = (by) => game.act({ type: "turn", row: 0, col: 0, by }) && game.state.tiles[0][0];
  assert.deepEqual([undefined, 2, -1, 6].map(after), ["4", "1", "2", "8"]);
  assert.deepEqual(game.actions().slice(15), [
    { type: "turn", row: 3, col: 3 },
    { type: "walk", direction: "down" },
  ]);
  assert.deepEqual(
    game.hint().actions,
    WALK_HOME.map((direction) => ({ type: "walk", direction })),
  );
  game.hint().actions.forEach(game.act);
  assert.deepEqual([game.state.moves, game.state.station], [9, { row: 3, col: 2 }]);
});

Deno.test("a hexagon turns by sixths, and its station walks six ways", () => {
  const board = { version: 3, kind: "lightemall", grid: "hex", width: 3, height: 3 };
  const tiles = ["20 10 10", "36 12 10", "02 07 0a"];
  const game = createGame({ ...board, tiles, station: { row: 1, col: 0 } });
  assert.deepEqual(
    game.actions().slice(9).map(({ direction }) => direction),
    ["up-right", "down-right", "down-left", "up-left"],
  );
  assert.equal(game.act({ type: "walk", direction: "up" }), false);
  assert.ok(game.act({ type: "walk", direction: "down-right" }));
  assert.deepEqual([game.state.station, game.state.won], [{ row: 2, col: 1 }, true]);
  game.act({ type: "turn", row: 0, col: 0 });
  assert.deepEqual([game.state.tiles[0], game.state.lit[0]], ["10 10 10", [false, true, true]]);
});

Deno.test("what is not legal gives false and changes nothing", () => {
  const actions = [
    ...[null, "undo", {}, { type: "undo" }, { type: "redo" }, { type: "restart" }, {
      type: "lock",
    }],
    ...[{ row: -1 }, { col: 3 }, { row: "0" }, { by: 0.5 }, { by: null }]
      .map((fault) => ({ type: "turn", row: 0, col: 0, ...fault })),
    ...["up", "up-left", "constructor", undefined].flatMap((direction) => [
      { type: "walk", direction },
      { type: "slide", robot: "red", direction },
    ]),
    { type: "slide", robot: "green", direction: "down" },
  ];
  for (const puzzle of [RING, STATIONS, PAIR]) {
    const game = createGame(puzzle);
    assert.deepEqual(actions.filter(game.act), []);
    assert.deepEqual(game.save().log, []);
  }
  assert.equal(createGame(RING).act({ type: "turn", row: 1, col: 1 }), false);
});

Deno.test("a game shares nothing with its caller", () => {
  const puzzle = structuredClone(PAIR);
  const game = createGame(puzzle);
  game.act({ type: "slide", robot: "red", direction: "down" });
  const [state, answer] = structuredClone([game.state, game.answer()]);
  puzzle.robots[0].name = game.state.robots[0].name = game.answer().moves[0].robot = "pink";
  assert.deepEqual([game.state, game.answer()], [state, answer]);
});

Deno.test("under the must-turn rule, a hint remembers how the robot has moved", () => {
  const game = createGame(TURNING);
  for (const direction of ["down", "up"]) game.act({ type: "slide", robot: "red", direction });
  game.hint().actions.forEach(game.act);
  assert.deepEqual([game.state.won, game.state.moves], [true, 3]);
});

Deno.test("from a dead end a hint goes back, in the game's language", () => {
  const game = createGame(DEAD_END, { lang: "de" });
  for (const direction of ["up", "down"]) game.act({ type: "slide", robot: "red", direction });
  const { actions, text } = game.hint();
  assert.ok(actions.every(({ type }) => type === "undo"));
  assert.match(text, /^Von hier führt kein Weg zum Stern/);
  actions.forEach(game.act);
  assert.equal(game.hint().actions[0].type, "slide");
});

Deno.test("where the search gives up, hints follow the stored key, or else say so", () => {
  const puzzle = generate({ kind: "ricochet", robots: 4, moves: 12, seed: 1 });
  const game = createGame(puzzle, { timeout: 0 });
  wander(game, [5, 6]);
  for (let count = 0; count < 30; count++) game.hint()?.actions.forEach(game.act);
  assert.ok(game.state.won);
  const keyless = createGame({ ...puzzle, solution: undefined }, { timeout: 0 });
  assert.throws(keyless.hint, GaveUpError);
});

Deno.test("a puzzle with no solution can be played, but has no hint", () => {
  for (const [puzzle] of ["2x2:1111", "R..\n.r.\n..."].map(parsePuzzles)) {
    const game = createGame(puzzle);
    wander(game, [5]);
    assert.throws(game.hint, UnsolvableError);
    assert.equal(game.state.moves, 1);
  }
});

Deno.test("a picture shows the position, and a title stays text", () => {
  for (const puzzle of PUZZLES) {
    const game = createGame(puzzle);
    const dealt = game.svg();
    game.hint().actions.forEach(game.act);
    assert.notEqual(game.svg(), dealt);
    game.restart();
    assert.equal(game.svg(), dealt);
  }
  const widthOf = (cell) => Number(createGame(PAIR).svg({ cell }).match(/width="([\d.]+)"/)[1]);
  assert.ok(Math.abs(widthOf(80) - 2 * widthOf(40)) < 0.1);
  assert.doesNotMatch(createGame(PAIR).svg({ title: "<b>" }), /<b>/);
  assert.throws(() => createGame(PAIR).svg({ cell: 0 }), InputError);
});
