// Small files as people and other programs write them, each with its right value.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { check, convert, parseAnswers, parsePuzzles, solve } from "../../mod.ts";
import { PROJECT } from "../cli/harness.ts";

const bytesOf = (name) => readFileSync(`${PROJECT}fixtures/cases/${name}`);
const puzzlesIn = (name) => parsePuzzles(bytesOf(name));

const refused = (message) => (name) =>
  assert.throws(() => puzzlesIn(name), { name: "InputError", message });

const sized = (...sizes) => (name) =>
  assert.deepEqual(puzzlesIn(name).map(({ width, height }) => `${width}x${height}`), sizes);

const wins = (board, moves = 2) => (name) => {
  const { outcome, message } = check(puzzlesIn(board)[0], {
    answer: parseAnswers(bytesOf(name))[0],
  });
  assert.equal(outcome, "pass");
  assert.match(message, new RegExp(`after ${moves} legal moves`));
};

const wiredAs = (...tiles) => (name) => {
  const { solution, analysis } = solve(puzzlesIn(name)[0]);
  assert.deepEqual([solution.tiles, analysis.solutions], [tiles, 1]);
};

const rightThenDown = (name) =>
  assert.deepEqual(
    solve(puzzlesIn(name)[0]).solution.moves.map(({ direction }) => direction),
    ["right", "down"],
  );

const ALL_FORMATS = /JSON, a text grid, hexapipes.*Net.*ASP facts, PDDL or DriftingDroids/;

const CASES = {
  "quoted.net": sized("3x3", "2x2"),
  "labelled.net": sized("3x3", "2x2"),
  "underscores.txt": refused(/line 5: .*"_ r #" looks like part of a puzzle/),
  "ellipsis.txt": sized("3x3"),
  "nocolon.txt": (name) => {
    const [puzzle] = puzzlesIn(name);
    assert.deepEqual([puzzle.radius, puzzle.station], [1, { row: 0, col: 1 }]);
    assert.equal(check(puzzle).outcome, "fail");
  },
  "range.txt": refused(/line 1: unknown property "range"; did you mean "radius"/),
  "datetitle.txt": sized("3x3"),
  "one.txt": sized("3x3"),
  "two.txt": sized("3x3"),
  "initials.json": wins("one.txt"),
  "answers.csv": wins("one.txt"),
  "arrows.json": wins("two.txt"),
  "glued.json": wins("two.txt", 3),
  "moves-puzzle.json": sized("4x3"),
  "moves-answer-compact.json": wins("moves-puzzle.json"),
  "moves-answer-dd.json": wins("moves-puzzle.json"),
  "moves-answer-letters.json": wins("moves-puzzle.json"),
  "moves-answer-numbered.json": wins("moves-puzzle.json"),
  "losing.json": (name) => assert.match(convert(puzzlesIn(name), "asp").text, /^length\(2\)\.$/m),
  "hexapipes-square.json": wiredAs("9dc", "222"),
  "hexapipes-comment.json": (name) => {
    const text = textOf(name);
    // A field that hexapipes does not have is no source for ours.
    for (const [puzzle] of [text, text.replace("{", '{"meta": 1.0, ')].map(parsePuzzles)) {
      assert.deepEqual(JSON.parse(convert(puzzle, "json").text).meta, { comment: "Tuesday" });
    }
  },
  "net-link.txt": wiredAs("9dc", "222"),
  "net-full-params.txt": wiredAs("9dc", "222"),
  "net.sav": wiredAs("9dc", "222"),
  "hexapipes-hole.json": wiredAs("95c", "a0a", "202"),
  "ricochet.pddl": rightThenDown,
  "driftingdroids-dump.txt": rightThenDown,
  "hexapipes-hexagonal.json": wiredAs("20 10", "07 08"),
  "hexagons.txt": wiredAs("20 20", "04 04"),
  "two-solutions.txt": (name) => assert.equal(solve(puzzlesIn(name)[0]).analysis.solutions, 2),
  "net-seed.txt": refused(/random seed.*copy the specific game ID/),
  "driftingdroids-id.txt": refused(/use DriftingDroids' full dump/),
  "roboyard.txt": refused(ALL_FORMATS),
  "ice-pass-over.txt": refused(ALL_FORMATS),
};

for (const name of readdirSync(`${PROJECT}fixtures/cases`)) {
  Deno.test(`${name} has its right value`, () => CASES[name](name));
}

const textOf = (name) => bytesOf(name).toString();
const [DUMP, PDDL, SAVE] = ["driftingdroids-dump.txt", "ricochet.pddl", "net.sav"].map(textOf);
const GRID = ". r #\n. . .\nR . .\n";
const WIRES = "╶╴\n┘┐\n";

Deno.test("other programs' puzzles are found among what surrounds them", () => {
  const net = parsePuzzles("3x2:376414");
  for (
    const text of [
      "https://example.org/js/net.html#3x2%3A376414",
      "Try this (https://example.org/js/net.html#3x2:376414).",
      "sgtpuzzles:net:3x2:376414",
      "1. 3x2:376414 (easy)",
      "Monday,3x2:376414,done",
      "Monday 3x2: 376414",
      '["3x2:376414"]',
      "# 2x2:146c\n3x2:376414",
      SAVE.replaceAll("\n", "\r\n"),
    ]
  ) assert.deepEqual(parsePuzzles(text), net, text);
  assert.equal(parsePuzzles("3x3wb0.25:23c7b5141")[0].wrap, true);

  const [game] = parsePuzzles(DUMP);
  const wrapped = DUMP.trim().replace(/.{30}/g, "$&\n> ");
  assert.deepEqual(parsePuzzles(`Try these:\n${wrapped}\nAnd again\n${DUMP}Good luck`), [
    game,
    game,
  ]);
  assert.deepEqual(game, {
    ...puzzlesIn("moves-puzzle.json").map(({ id: _, ...rest }) => rest)[0],
  });
  assert.deepEqual(parsePuzzles(`;; +--+\n;; |R1|\n${PDDL.toUpperCase()}`), parsePuzzles(PDDL));
});

Deno.test("a tile with no wire is a hole in Net, and the station starts beside it", () => {
  const [puzzle] = parsePuzzles("3x3:3a6505401");
  assert.deepEqual(puzzle.holes, [{ row: 1, col: 1 }, { row: 2, col: 1 }]);
  assert.deepEqual([puzzle.version, puzzle.station], [2, { row: 0, col: 1 }]);
  assert.deepEqual(convert(puzzle, "net"), { text: "3x3:3a6505401\n", dropped: [] });
});

Deno.test("what is recognised but cannot be read is refused with its cause", () => {
  for (
    const [text, message] of [
      ["https://example.org/js/net.html#5x5%23123456", /random seed/],
      ["https://example.org/js/loopy.html#3x3t0:a2b3", /"loopy".*only Net/],
      ["3x2:376414 2x2:146c", /the line has 2/],
      [SAVE.replace("3:Net", "8:Netslide"), /"Netslide".*only Net/],
      [SAVE.replace("376414", "37641"), /line 6: DESC has 5 characters, not 6/],
      [SAVE + SAVE, /a second game starts here/],
      ['{"width":2,"height":1,"tiles":[1,64]}', /tiles\[1\]: .* 0 to 63/],
      ['{"grid":"square","width":2,"height":1,"tiles":[1,16]}', /tiles\[1\]: .*0 to 15/],
      ['{"grid":"square","width":2,"height":2,"tiles":[1,4]}', /2 tiles, but 2x2 needs 4/],
      ["(define (domain ricochet-robots))", /a PDDL domain.*give a problem file/],
      [PDDL.replace("ricochet-robots", "sokoban"), /"sokoban" is not read/],
      [PDDL.replace("(BLOCKED cell-3-1 west)", ""), /line 43: .*one-way walls/],
      [PDDL.replace("(and", "(and (at robot-2 cell-1-1)"), /this goal has 2/],
      [PDDL.replace("BLOCKED cell-2-1 east", "BLOKED cell-2-1 east"), /"bloked" is not a fact/],
      [PDDL.slice(0, -9), /never closed/],
      [PDDL + PDDL, /a file holds one PDDL problem/],
      [DUMP.replace("AAAAV3", "AAAAV4"), /checksum is wrong/],
      [DUMP.slice(0, 60), /cut short/],
    ]
  ) assert.throws(() => parsePuzzles(text), { name: "InputError", message }, text);
});

Deno.test("a line that looks like a row or a rule is never taken for a title", () => {
  for (
    const [text, message] of [
      [`${GRID}\n-r#\n---\nR--\n\n${GRID}`, /line 5: .*looks like part of a puzzle/],
      [`23c\n7b5\n141\n\n${WIRES}`, /line 1: .*looks like part of a puzzle/],
      [`0 0 1\n0 2 0\n2x2:146c`, /looks like part of a puzzle/],
      [`_ _ _\n${GRID}`, /line 1: "_ _ _" could be a title or a row/],
      [`0 r 0\n${GRID}`, /could be a title or a row/],
      ["xx┐\n╶─╴\n└─┘", /line 1: "x" is not a cell/],
      [`Reach 2\n${WIRES}`, /did you mean "radius"/],
      [`Max distance = 2\n${WIRES}`, /did you mean "radius"/],
      [`Limit: 2\n\n${WIRES}`, /unknown property "limit"/],
      [`Torus: yes\n${WIRES}`, /did you mean "wrap"/],
      [`Goal: 0,0\n${GRID}`, /did you mean "target"/],
      [`${WIRES}radius: 1\n\n${WIRES}`, /line 3: a property stands above its grid/],
    ]
  ) assert.throws(() => parsePuzzles(text), { name: "InputError", message }, text);
  for (const rule of ["must-turn: yes", "Must turn", "mustTurn = true", "must turn yes"]) {
    assert.equal(parsePuzzles(`${rule}\n${GRID}`)[0].mustTurn, true, rule);
  }
  for (const rule of ["Radius is 3", "- radius: 3", '"radius": 3']) {
    assert.equal(parsePuzzles(`${rule}\n${WIRES}`)[0].radius, 3, rule);
  }
});

Deno.test("ordinary titles still read", () => {
  for (
    const title of [
      "Level: 3",
      "Date: 2024-05-01",
      "May 1, 2024",
      "Station 5",
      "Woche 3",
      "[1]",
      "{Draft}",
      "Day\n---",
      "=====\nTitle\n=====",
      "Monday 10:30",
      "Board 3x3: a first try",
      "Author: the maths club\nDifficulty: easy",
      "── Week 3 ──",
      "my_first_puzzle",
    ]
  ) {
    for (const board of [GRID, WIRES, "2x2:146c"]) {
      assert.deepEqual(parsePuzzles(`${title}\n${board}`), parsePuzzles(board), title);
    }
  }
});

Deno.test("a trailing comma or a comment in JSON is named", () => {
  const json = textOf("moves-puzzle.json").trim();
  for (
    const [text, message] of [
      [json.replace(/}$/, ",\n}"), /on line 1: a trailing comma/],
      [json.replace("}]", "},]"), /a trailing comma/],
      [`${json},\n${json}`, /a trailing comma/],
      [json.replace('"id"', '\n// it\'s "new\n"id"'), /on line 2: a comment/],
      [json.replace('"id"', '/* [ */ "id"'), /a comment/],
      [`[${json}, // first\n${json}]`, /a comment/],
      [`/* week 3 */ ${json}`, /allows no comment/],
      [json.replace('"m",', '"a,]//#"'), /expected ',' or '}'/],
    ]
  ) assert.throws(() => parsePuzzles(text), { message }, text);
});
