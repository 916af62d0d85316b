import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { check, generate, InputError, remake, solve } from "../../mod.ts";
import { naiveGrade } from "../lightemall/naive.ts";

const EXAMPLES = new URL("../../examples/shapes/", import.meta.url);
const RING = [".####.", "######", "##..##", "##..##", "######", ".####."];

const outlineOf = ({ tiles }) => tiles.map((row) => row.replace(/[^0]/g, "#").replaceAll("0", "."));

for (const name of readdirSync(EXAMPLES)) {
  Deno.test(`either kind can be made in ${name}`, () => {
    const shape = readFileSync(new URL(name, EXAMPLES), "utf8");
    const rows = shape.trim().split(/\s+/);
    for (const kind of ["lightemall", "substations"]) {
      const puzzle = generate({ kind, shape, difficulty: "medium", seed: 1 });
      assert.deepEqual([outlineOf(puzzle), puzzle.recipe.options.shape], [rows, rows]);
      assert.equal(puzzle.holes.length, shape.split(".").length - 1);
      assert.equal(puzzle.walls, undefined);
      assert.equal(check(puzzle, { unique: true }).outcome, "pass");
      assert.deepEqual(solve(puzzle), puzzle);
    }
  });
}

Deno.test("a shape goes with every grade, wrapping and walls, and its recipe holds it", () => {
  const shape = [
    "..#####.",
    "########",
    "########",
    "####.###",
    "########",
    "########",
    "#######.",
  ];
  for (const difficulty of ["easy", "medium", "hard"]) {
    for (const more of [{}, { wrap: true }, { walls: 0.2 }]) {
      const puzzle = generate({ shape, difficulty, seed: 1, ...more });
      assert.equal(naiveGrade(puzzle), difficulty);
      assert.deepEqual(remake(JSON.parse(JSON.stringify(puzzle.recipe))), puzzle);
    }
  }
});

Deno.test("the station starts on the tile nearest the centre", () => {
  const shape = ["#####", "#...#", "#..##", "#...#", "#####"];
  assert.deepEqual(generate({ shape, seed: 1 }).station, { row: 2, col: 3 });
});

Deno.test("a picture gives the same puzzle however it was saved", () => {
  const expected = generate({ shape: RING, seed: 1 });
  for (
    const shape of [
      RING.join("\n"),
      `\ufeff${RING.join("\r\n")}\r\n`,
      RING.join("\r"),
      `\n\n${RING.join(" \t\n")}\n \n\n`,
      RING.map((row) => `    ${row}\n`).join(""),
    ]
  ) assert.deepEqual(generate({ shape, seed: 1 }), expected, JSON.stringify(shape));
});

Deno.test("a picture that is no outline is refused, with the place and the cause", () => {
  for (
    const [options, message] of [
      [{ shape: "##.\n..#" }, /several pieces.*row 0, col 0.*row 1, col 2/],
      [{ shape: "\n###\n##\n" }, /line 3 has 2 cells, but line 2 has 3/],
      [{ shape: "###\n\n###" }, /line 2 has 0 cells/],
      [{ shape: " ##\n###" }, /line 1 has " "/],
      [{ shape: "#…#" }, /line 1 has "…"/],
      [{ shape: " \n" }, /empty/],
      [{ shape: "..\n.#" }, /has 1 tile/],
      [{ shape: "..\n.." }, /has 0 tiles/],
      [{ shape: [1] }, /give rows/],
      [{ shape: null }, /shape/],
      [{ shape: RING, size: 7 }, /leave out size/],
      [{ shape: RING, layout: "fractal" }, /random layout/],
    ]
  ) {
    assert.throws(
      () => generate(options),
      (thrown) => thrown instanceof InputError && message.test(thrown.message),
      JSON.stringify(options),
    );
  }
});

Deno.test("pieces that meet round the edge are one where the board wraps", () => {
  const shape = ["##.##", "##.##", "##.##"];
  assert.equal(check(generate({ shape, wrap: true, seed: 1 }), { unique: true }).outcome, "pass");
  assert.throws(() => generate({ shape }), /several pieces/);
});
