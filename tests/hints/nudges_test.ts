import assert from "node:assert/strict";
import { generateSet, solve } from "../../mod.ts";
import { teachingOf } from "../../src/kinds/lists/teachings.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { AMBIGUOUS, puzzleOf } from "../lightemall/boards.ts";
import { follow, neighboursOf, optionsOf } from "../lightemall/naive.ts";
import { ricochet } from "../print/samples.ts";
import { naiveGame } from "../ricochet/naive.ts";
import { EASY, MEDIUM, turnsLeft, WIRING } from "../substations/naive.ts";
import { Reader } from "./reader.ts";
import { RING } from "./sceptic.ts";

const SPEAKERS = ["en", "de", "es"].map((lang) => createSpeaker(lang));

function nudgeFor(puzzle, speaker = SPEAKERS[0]) {
  return teachingOf(puzzle).nudge(puzzle, { speaker });
}

/** The cells that some words name, found as the page says: from 1, and passing over holes. */
function cellsIn(words, { puzzle: { width, height }, holes }) {
  const rows = Array.from(
    { length: height },
    (_, row) => Array.from({ length: width }, (_, col) => row * width + col),
  ).map((cells) => cells.filter((cell) => !holes.includes(cell))).filter(({ length }) => length);
  return Array.from(
    words.matchAll(/tile (\d+) of row (\d+)/g),
    ([, tile, row]) => rows[row - 1][tile - 1],
  );
}

/** The turns that are left by the rules below the one that a nudge speaks of. */
function stalled(puzzle, words) {
  const isSupposed = words.startsWith("Suppose");
  if (!puzzle.stations) return follow(neighboursOf(puzzle), optionsOf(puzzle), isSupposed ? 1 : 0);
  const below = /reach/.test(words) ? EASY : /too far/.test(words) ? WIRING : 0;
  return turnsLeft(puzzle, isSupposed ? MEDIUM : below);
}

/** Holds a nudge to its map, the key and the sceptic, and returns it. */
function believed(puzzle) {
  const { words, places } = nudgeFor(puzzle);
  const reader = new Reader(puzzle);
  const [cell, victim = cell] = cellsIn(words, reader);
  assert.deepEqual(places.map(({ row, col }) => row * puzzle.width + col), [
    ...new Set([cell, victim]),
  ]);
  const tile = reader.geometry.flat(puzzle.solution.tiles)[cell];
  const sides = reader.sidesIn(words.split(/, it would|, and follow/)[0]);
  assert.ok(sides > 0, words);
  if (/^(If|Suppose) /.test(words)) {
    assert.notEqual(tile & sides, sides, words);
    reader.told = reader.matched(stalled(puzzle, words));
    reader.refute(cell, sides, words, victim);
  } else if (words.startsWith("Even")) assert.equal(tile & sides, /cannot/.test(words) ? 0 : sides);
  else assert.equal(tile, sides, words);
  for (const speaker of SPEAKERS.slice(1)) {
    const translated = nudgeFor(puzzle, speaker).words;
    assert.deepEqual(translated.match(/\d+/g), words.match(/\d+/g), translated);
  }
  return words;
}

const OPENINGS = {
  lightemall: { easy: /^(Work|Even) /, medium: /^If .*(loop|island)/, hard: /^Suppose / },
  substations: { easy: /^If .*too far/, medium: /^If .*reach/, hard: /^Suppose / },
};

for (const [kind, openings] of Object.entries(OPENINGS)) {
  Deno.test(`a nudge is true, and uses its grade's rule where the easier ones stall: ${kind}`, () => {
    const outlines = [{ size: 7 }, { size: 6, wrap: true, walls: 0.1 }, { shape: RING }, {
      grid: "hex",
      size: 7,
      round: true,
    }];
    for (const [difficulty, opening] of Object.entries(openings)) {
      for (const outline of outlines) {
        const depth = difficulty === "hard" ? 0.3 : undefined;
        const options = { kind, difficulty, depth, ...outline, count: 2, seed: "nudge" };
        for (const puzzle of generateSet(options)) assert.match(believed(puzzle), opening);
      }
    }
  });
}

Deno.test("a board that no rule settles is given a tile of its answer", () => {
  const expert = solve(puzzleOf(["86226", "6f7a6", "83d11", "c6e5e", "1c741"], { radius: 6 }));
  assert.equal(expert.analysis.difficulty, "expert");
  const spareWire = puzzleOf(["33", "33"], { radius: 3 });
  for (const puzzle of [expert, solve(puzzleOf(AMBIGUOUS)), solve(spareWire)]) {
    assert.match(believed(puzzle), /^In the answer/);
  }
});

Deno.test("a LightEmAll's nudge holds wherever its station is, and without one", () => {
  for (const puzzle of generateSet({ size: 7, count: 12, seed: "station" })) {
    const moved = { ...puzzle, radius: undefined, station: { row: 0, col: 0 } };
    assert.deepEqual(nudgeFor(moved), nudgeFor(puzzle));
    assert.doesNotMatch(nudgeFor(puzzle).words, /station|radius|step/);
  }
});

const FROM = { up: "below", down: "above", left: "the right", right: "the left" };

Deno.test("a Ricochet's nudge names a stop of its key, by the letters and cells on the paper", () => {
  const sorts = new Set();
  for (const robots of [1, 2, 4]) {
    for (const puzzle of generateSet({ kind: "ricochet", size: 8, robots, count: 12, seed: 1 })) {
      const { words, places } = nudgeFor(puzzle);
      const [row, col] = words.match(/\d+/g).map((number) => number - 1);
      assert.deepEqual(places, [{ row, col }]);
      const [sort] = words.match(/Bring|will stop|rests/);
      const [, letter = "R"] = words.match(/the (\w) robot (as it )?comes/) ?? [];
      const game = naiveGame(puzzle);
      const names = puzzle.robots.map(({ name }) => name);
      let at = game.start;
      const isShown = puzzle.solution.moves.some(({ robot, direction }) => {
        at = game.moves(at).find((move) => move.robot === robot && move.direction === direction).to;
        const rest = at[names.indexOf(robot)];
        const ahead = rest + { up: -8, down: 8, left: -1, right: 1 }[direction];
        const isThere = sort === "rests"
          ? rest === row * 8 + col
          : ahead === row * 8 + col && at.includes(ahead);
        return isThere && robot[0].toUpperCase() === letter &&
          words.includes(`from ${FROM[direction]}`);
      });
      assert.ok(isShown, words);
      sorts.add(sort);
    }
  }
  assert.equal(sorts.size, 3);
});

Deno.test("a Ricochet of one move has a nudge too", () => {
  const { words } = nudgeFor(solve(ricochet({ target: { row: 0, col: 3, robot: "red" } })));
  assert.equal(words, "Look for what could stop a robot on the star.");
});
