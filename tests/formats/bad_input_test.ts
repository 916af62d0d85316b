import assert from "node:assert/strict";
import { check, convert, InputError, parseAnswers, parsePuzzles } from "../../mod.ts";
import { Random } from "../../src/core/random.ts";
import { PROJECT } from "../cli/harness.ts";
import { ROBOTS, SUBSTATIONS, WIRES } from "../samples.ts";

const red = ROBOTS.robots[0];
const nested = (depth) =>
  `${JSON.stringify(WIRES).slice(0, -1)},"meta":${"[".repeat(depth)}${"]".repeat(depth)}}`;

const FAULTS = [
  ["", /holds no puzzle/],
  ["[]", /holds no puzzle/],
  ["just some words", /holds no puzzle/],
  ['{"version": 1,\n"kind" 2}', /line 1: puzzle 1: broken JSON on line 2/],
  [`[${JSON.stringify(WIRES)}`, /no closing "\]"/],
  [`// week 3\n${JSON.stringify(WIRES)}`, /line 2: .*JSON starts here/],
  ["[1]", /expected "\{" or "\]" but found "1"/],
  [new Uint8Array([123, 34, 233, 34]), /not UTF-8 or UTF-16/],
  [{ ...WIRES, version: 99 }, /puzzle "u": version: 99 is not known/],
  [{ ...WIRES, kind: "lightemal" }, /kind: .*did you mean "lightemall"/],
  [{ ...WIRES, tiles: ["14", "6"] }, /tiles\[1\]: has 1 tile, but width is 2/],
  [{ ...WIRES, tiles: ["14"] }, /tiles: has 1 row, but height is 2/],
  [{ ...WIRES, tiles: ["14", "6g"] }, /tiles\[1\]: "g" at col 1 is not a hex digit/],
  [{ ...WIRES, station: { row: 2, col: 0 } }, /station: row 2 is off the board/],
  [{ ...WIRES, station: { row: 0.5, col: 0 } }, /station.row: expected a whole number/],
  [{ ...WIRES, station: [0, 1] }, /station: expected an object with row, col but found a list/],
  [{ ...WIRES, station: undefined }, /station: this field is missing/],
  [{ ...WIRES, raduis: 2 }, /raduis: unknown field; did you mean "radius"/],
  [{ ...WIRES, solution: { ...WIRES.solution, staton: 1 } }, /solution.staton: .*"station"/],
  [{ ...WIRES, tiles: ["9c", "36"], radius: undefined }, /radius: .*must state its radius/],
  [{ ...WIRES, width: 1, height: 1, tiles: ["0"] }, /a single cell cannot be unsolved/],
  [{ ...WIRES, width: 1e9 }, /width, height: .*the limit is 2000 cells a side/],
  [{ ...WIRES, holes: [{ row: 0, col: 0 }] }, /holes\[0\]: the tile at row 0, col 0 must be 0/],
  [{ ...WIRES, holes: [{ row: 2, col: 0 }] }, /holes\[0\]: row 2 is off the board/],
  ["station: 0,0\n.╷\n╶┘", /station: there is a hole at row 0, col 0/],
  ["2x1:01", /holes: they leave fewer than 2 tiles/],
  [{ ...SUBSTATIONS, stations: [] }, /stations: there is no station/],
  [{ ...SUBSTATIONS, tiles: ["fff", "c11"] }, /tiles: has more wire ends than a tree for each/],
  ["stations: 0,0 r2; 0,0 r3\n╶╴╶╴", /stations\[1\]: another station is also at/],
  ["stations: 0,0; 1,2\n╶╴╶╴", /line 1, stations: expected a value such as 0,0 radius 2/],
  [{ ...ROBOTS, width: 1e9 }, /the limit is 1000 cells a side/],
  [
    { ...ROBOTS, robots: [{ ...red, row: 0, col: 2 }] },
    /robots\[0\]: there is a block at row 0, col 2/,
  ],
  [{ ...ROBOTS, robots: [red, { ...red, row: 1 }] }, /robots\[1\].name: another robot/],
  [{ ...ROBOTS, robots: [red, { ...red, name: "blue" }] }, /robots\[1\]: "red" is also at/],
  [{ ...ROBOTS, robots: [] }, /robots: there is no robot/],
  [{ ...ROBOTS, target: { row: 0, col: 0, robot: "rde" } }, /target.robot: .*did you mean "red"/],
  [{ ...ROBOTS, walls: [{ row: 0, col: 3, side: "right" }] }, /walls\[0\]: col 3 is off the board/],
  [{ ...ROBOTS, solution: { moves: "up sideways" } }, /solution.moves: move 2: "sideways"/],
  ["[".repeat(1_000_000), /nested too deeply: the limit is 64/],
  [nested(65), /nested too deeply/],
  ["2x2:146c\n2x2:146", /line 2: puzzle 2: Net ID: has 3 tiles, but 2x2 needs 4/],
  ["100000x100000:1", /the limit is 2000/],
  ["..r\n..\nR..", /line 2: has 2 cells, but the first row has 3/],
  ["Raduis: 1\n╶╴\n┘┐", /did you mean "radius"/],
  [".r..\n#0##\nR...", /line 2: "0" is not a cell/],
  ["#0##\n.r..\nR...", /line 1: "0" is not a cell/],
  ["#EASY\n.r#..\nR....", /line 1: "#EASY" could be a title or a row/],
  ["╶╴\n┘┐\n\n2x2:146c", /line 4: .*a Net ID cannot follow a text grid/],
  ["radius: 1\n2x2:146c", /a Net ID cannot follow a text grid or its properties/],
  [`╶╴\n┘┐\n\n${JSON.stringify(WIRES)}`, /line 4: .*JSON starts here/],
  ["2×2:146c\n2x2:146c", /line 1: puzzle 1: Net ID: expected WxH/],
  ["barrier(2,1,east)\ndim(1..3). pos(red,1,3). target(red,2,1).", /line 1: expected a fact/],
  ["radus: 2\n╶╴\n┘┐", /did you mean "radius"/],
  ["dim(1..3). pos(red,1,4). target(red,1,1).", /pos\(red,1,4\).: off the board/],
  ["dim(1..3).\nbarier(1,1,east).", /line 2: unknown fact "barier"; did you mean "barrier"/],
  ["dim(1..99999999). pos(red,1,1).", /the limit is 1000/],
];

for (const [input, message] of FAULTS) {
  Deno.test(`bad input is refused with ${message}`, () => {
    const text = input.constructor === Object ? JSON.stringify(input) : input;
    assert.throws(() => parsePuzzles(text), { name: "InputError", message });
  });
}

Deno.test("meta may nest right up to the limit", () => {
  assert.equal(parsePuzzles(nested(64))[0].meta.flat(63).length, 0);
});

Deno.test("mutated files are read or refused, and what is read can be checked and written", () => {
  const walled = { ...ROBOTS, walls: [{ row: 1, col: 1, side: "right" }], meta: { a: [1] } };
  const samples = [
    ...["json", "jsonl", "text"].map((format) => convert([WIRES, walled], format).text),
    convert(walled, "asp").text,
    "3x3w:2v3c7hb5141\n2x2:146c\n",
    ...["net.sav", "ricochet.pddl", "hexapipes-hole.json", "driftingdroids-dump.txt"]
      .map((name) => Deno.readTextFileSync(`${PROJECT}fixtures/cases/${name}`)),
    "stations: 0,0 radius 2; 1,2 radius 2\n╵╴┌.\n┐╶╶.",
    'id,moves,tiles,station\nr,R U R R,,\nu,,88 36,"1,1"',
    JSON.stringify([{ id: "r", moves: "U R" }, { id: "u", ...WIRES.solution }]),
  ];
  const scraps = [...'{}[]",:\\\n-.#+|019aRr%() ', "null", "1e9", "\ud800", "__proto__", "┼"];
  const random = new Random("mutations");
  let refused = 0;
  let read = 0;
  for (let round = 0; round < 3000; round++) {
    let text = samples[round % samples.length];
    for (let edits = 1 + random.below(3); edits > 0; edits--) {
      const [at, from] = [random.below(text.length), random.below(text.length)];
      const scrap = random.pick(["", random.pick(scraps), text.slice(from, from + 12)]);
      text = text.slice(0, at) + scrap + text.slice(at + random.pick([0, 1, 1, 8]));
    }
    const usePuzzles = () =>
      parsePuzzles(text).forEach((puzzle) => {
        check(puzzle);
        assert.deepEqual(parsePuzzles(convert(puzzle, "json").text), [puzzle]);
      });
    const useAnswers = () =>
      parseAnswers(text).forEach((answer) => [WIRES, ROBOTS].forEach((p) => check(p, { answer })));
    for (const use of [usePuzzles, useAnswers]) {
      try {
        use();
        read++;
      } catch (error) {
        assert.ok(error instanceof InputError, `${error.stack} for ${JSON.stringify(text)}`);
        refused++;
      }
    }
  }
  assert.ok(read > 150 && refused > 150, `${read} read and ${refused} refused`);
});

Deno.test("a slip in a board that is drawn solved is pointed at", () => {
  for (
    const [rows, message] of [
      ["╶┬╴╷ ╷├┬┤ ├┘└│ ╵╶─┘", /tiles: a wire meets nothing at row 2, col 2,/],
      ["╶┬╴┌ ╷├┬┤ ├┘╵│ ╵╶┴┘", /tiles: wires meet nothing at \(row, col\) \(0,3\) \(3,2\),/],
      ["stations:0,0r9 ╶┬╴╷ ╷├┬┤ ├┘└│ ╵╶─┘", /a wire meets nothing at row 2, col 2,/],
      // It is dealt, so its loose wires tell nothing.
      ["╴┴╷╵ ╶┬├┴ ┤┌┐─ ╷╵│└", /radius: .*look for a mistyped tile/],
    ]
  ) assert.throws(() => parsePuzzles(rows.replaceAll(" ", "\n")), message);
});
