import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseAnswers } from "../../src/formats/answers.ts";
import { Store } from "../../src/web/board/store.ts";
import { GameSet } from "../../src/web/page/game_set.ts";
import { check } from "../../src/puzzles/check.ts";
import type { Puzzle } from "../../src/kinds/mod.ts";
import { dataOf, emptyShelf, startGame } from "./games.ts";
import { PAIR, ROBOT, ROBOT_ROUTE, WIRES } from "./puzzles.ts";

const storeOn = (shelf = emptyShelf()) => new Store(() => shelf);

function load(puzzles: Puzzle[], shelf = emptyShelf(), tab = emptyShelf()): GameSet {
  return new GameSet(dataOf(puzzles), storeOn(shelf), storeOn(tab), startGame);
}

function play(set: GameSet, index: number, route = ROBOT_ROUTE): void {
  set.open(index);
  for (const direction of route) set.current.game.history.act([0, direction]);
  set.current.save();
}

Deno.test("a set opens where it was left, with each game as it was", () => {
  const shelf = emptyShelf();
  const puzzles = [WIRES, ROBOT, PAIR];
  const before = load(puzzles, shelf);
  play(before, 1);
  play(before, 2, ["down"]);
  const after = load(puzzles, shelf);
  assert.equal(after.index, 2);
  assert.deepEqual([0, 1, 2].map((index) => after.progress(index)), ["new", "solved", "started"]);
  assert.equal(load([WIRES, ROBOT], shelf).progress(1), "new");
});

Deno.test("a tab that is reloaded stays on its own puzzle, and a new one opens the latest", () => {
  const puzzles = [WIRES, ROBOT, PAIR];
  const [shelf, tab] = [emptyShelf(), emptyShelf()];
  load(puzzles, shelf, tab).open(0);
  load(puzzles, shelf).open(2);
  assert.deepEqual([load(puzzles, shelf, tab).index, load(puzzles, shelf).index], [0, 2]);
});

Deno.test("the next unsolved puzzle is sought round the set", () => {
  const set = load([ROBOT, ROBOT, ROBOT]);
  play(set, 0);
  play(set, 2);
  assert.equal(set.nextUnsolved(), 1);
  play(set, 1);
  assert.equal(set.nextUnsolved(), undefined);
});

Deno.test("the export is read as answers, and only the puzzles that are won pass", () => {
  const puzzles = [WIRES, { ...ROBOT, id: "caf\u00e9 </script>" }, PAIR];
  const set = load(puzzles);
  play(set, 1);
  const answers = parseAnswers(set.exportAnswers());
  assert.deepEqual(answers.map(({ id }) => id), puzzles.map(({ id }) => id));
  const outcomes = answers.map((answer, i) => check(puzzles[i], { answer }).outcome);
  assert.deepEqual(outcomes, ["fail", "pass", "fail"]);
});

Deno.test("answers have no ids when the puzzles' ids are missing or repeated", () => {
  for (const id of [undefined, ROBOT.id]) {
    const answers = parseAnswers(load([ROBOT, { ...WIRES, id }]).exportAnswers());
    assert.deepEqual(answers.map((answer) => answer.id), [undefined, undefined]);
  }
});

Deno.test("damaged progress is kept as far as it is sound", () => {
  const log = [[0, "up"], [0, "left"], [7, "up"], [0, "up"]];
  const shelf = { ...emptyShelf(), getItem: () => JSON.stringify({ log, done: 4 }) };
  assert.deepEqual(load([ROBOT], shelf).current.game.positions(), [{ row: 5, col: 1 }]);
});

Deno.test("whatever storage holds, the games load and can be exported", () => {
  const data = dataOf([WIRES, PAIR]);
  const word = fc.constantFrom("turn", "lock", "walk", "settle", "up", "down", "constructor");
  const entry = fc.array(fc.oneof(word, fc.integer({ min: -9, max: 20 }), fc.jsonValue()));
  const saved = fc.record({ log: fc.array(entry), done: fc.jsonValue() });
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), saved.map((s) => JSON.stringify(s))), (text) => {
      const set = new GameSet(
        data,
        new Store(() => ({ ...emptyShelf(), getItem: () => text })),
        storeOn(),
        startGame,
      );
      parseAnswers(set.exportAnswers()).forEach((answer, i) => {
        assert.doesNotMatch(check([WIRES, PAIR][i], { answer }).message, /illegal|not a turn/);
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("play goes on where storage is blocked, and the loss is known", () => {
  const store = new Store(() => {
    throw new DOMException("Access is denied", "SecurityError");
  });
  const set = new GameSet(dataOf([ROBOT]), store, storeOn(), startGame);
  play(set, 0);
  assert.ok(set.current.best && store.failing);
});

Deno.test("however two tabs take turns, unheard of each other, the best win is kept", () => {
  const puzzle = { ...PAIR, target: { row: 5, col: 5 } };
  const data = dataOf([puzzle]);
  const move = fc.tuple(fc.nat(1), fc.constantFrom("up", "right", "down", "left"));
  const deed = fc.oneof({ weight: 4, arbitrary: move }, fc.constantFrom("undo", "restart", "save"));
  const bests = new Set();
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), deed), { size: "medium" }), (turns) => {
      const shelf = emptyShelf();
      const open = () => new GameSet(data, storeOn(shelf), storeOn(), startGame);
      const tabs = [open().current, open().current];
      let best;
      for (const [tab, deed] of turns) {
        const { game } = tabs[tab];
        if (Array.isArray(deed)) game.history.act(deed);
        else game.history[deed]();
        tabs[tab].save();
        if (game.isWon()) best = Math.min(best ?? Infinity, game.moves());
      }
      assert.equal(open().current.best?.moves, best);
      const [answer] = parseAnswers(open().exportAnswers());
      assert.equal(check(puzzle, { answer }).outcome, best ? "pass" : "fail");
      if (best) assert.equal(answer.moves.length, best);
      bests.add(best);
    }),
    { seed: 1 },
  );
  assert.ok(bests.size > 3);
});

Deno.test("a tab that has changed nothing writes nothing over another's moves", () => {
  const shelf = emptyShelf();
  const idle = load([ROBOT], shelf).current;
  play(load([ROBOT], shelf), 0, ["up"]);
  idle.save();
  assert.ok(idle.catchUp());
  assert.equal(idle.game.moves(), 1);
  assert.ok(!idle.catchUp());
});

Deno.test("a stored win that does not win is not believed", () => {
  const shelf = emptyShelf();
  const win = JSON.stringify({ moves: 1, log: [[0, "up"]] });
  shelf.setItem(`gridpress:${dataOf([ROBOT]).setId}:0:win`, win);
  assert.equal(load([ROBOT], shelf).progress(0), "new");
});

Deno.test("progress that release 1 saved is found, and its win is kept from then on", () => {
  const shelf = emptyShelf();
  const log = ROBOT_ROUTE.map((direction) => [0, direction]);
  shelf.setItem("gridpress:cfa05csshanmpm30:1", JSON.stringify({ log, done: 4 }));
  const saved = load([WIRES, ROBOT], shelf).at(1);
  saved.game.history.restart();
  saved.save();
  assert.equal(load([WIRES, ROBOT], shelf).progress(1), "solved");
});

Deno.test("what hints have noted is kept with the game, as far as it is sound", () => {
  const shelf = emptyShelf();
  const before = load([WIRES], shelf).current;
  const sound = { cell: 5, wired: 1, bare: 0, struck: [3] };
  before.game.notes.sure = [sound, { ...sound, cell: 16 }, { ...sound, wired: "1" }];
  before.save();
  assert.deepEqual(load([WIRES], shelf).current.game.position().notes, [sound]);
});
