import { Ajv } from "ajv";
import assert from "node:assert/strict";
import { generate, parseAnswers, scramble, solve, validatePuzzle } from "../../mod.ts";
import { jsonSchema } from "../../src/formats/json/json_schema.ts";
import { plain, ROBOTS, UNSOLVABLE, WIRES } from "../samples.ts";

function published(subject) {
  return JSON.parse(
    Deno.readTextFileSync(new URL(`../../schema/${subject}.schema.json`, import.meta.url)),
  );
}

Deno.test("the published schemas are current; `deno task gridpress schema` writes them", () => {
  for (const subject of ["puzzle", "answer"]) {
    assert.deepEqual(published(subject), plain(jsonSchema(subject)));
  }
});

Deno.test("another validator accepts all that gridpress writes, and so does the reader", () => {
  const accepts = new Ajv().compile(published("puzzle"));
  const made = [
    generate({ size: 7, seed: 1, wrap: true, walls: 0.2, difficulty: "hard" }),
    generate({ size: 4, seed: 1, layout: "fractal", solved: true }),
    generate({ kind: "ricochet", seed: 1, robots: 2, moves: 4, unique: true }),
  ];
  const puzzles = plain([
    ...made,
    ...made.map((puzzle) => scramble(puzzle, { seed: 1 })),
    ...[...made, UNSOLVABLE].map((puzzle) => solve(puzzle, { explain: true })),
  ]);
  for (const file of [puzzles, ...puzzles]) {
    assert.ok(accepts(file), JSON.stringify(accepts.errors));
  }
  assert.deepEqual(puzzles.map(validatePuzzle), puzzles);
});

Deno.test("the schema and the reader agree on the shape of a puzzle", () => {
  const accepts = new Ajv().compile(published("puzzle"));
  for (
    const change of [{ width: "2" }, { tiles: ["14", "6C"] }, { kind: "LightEmAll" }, { id: 4 }]
  ) {
    assert.ok(accepts({ ...WIRES, ...change }));
    validatePuzzle({ ...WIRES, ...change });
  }
  for (const change of [{ width: -1 }, { tiles: ["14", "6g"] }, { raduis: 2 }, { version: 99 }]) {
    assert.ok(!accepts({ ...WIRES, ...change }));
    assert.throws(() => validatePuzzle({ ...WIRES, ...change }));
  }
});

Deno.test("the schema and the reader agree on the shape of an answer", () => {
  const accepts = new Ajv().compile(published("answer"));
  const lines = [{ id: "u", ...WIRES.solution }, { moves: "U R" }, { answer: "U R" }, ROBOTS];
  for (const file of [lines, lines.map((line) => ({ ...line, model: "m" })), { id: "r" }]) {
    assert.ok(accepts(file), JSON.stringify(accepts.errors));
    parseAnswers(JSON.stringify(file));
  }
  for (const line of [{ id: "r", mvoes: [] }, { id: "r", response: "U R" }, { tiles: true }]) {
    assert.ok(!accepts(line));
    assert.throws(() => parseAnswers(JSON.stringify(line)));
  }
});
