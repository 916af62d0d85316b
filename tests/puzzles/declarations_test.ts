import assert from "node:assert/strict";
import { generate, remake } from "../../mod.ts";
import { listOf, objectOf, since, versionUsed, WHOLE } from "../../src/core/fields.ts";
import { SHARE, SWITCH } from "../../src/core/options.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { stringifyPuzzle } from "../../src/formats/json/write.ts";
import { drawPuzzle, settleSet } from "../../src/kinds/making.ts";
import { ALL_KINDS, KINDS } from "../../src/kinds/mod.ts";
import { GENERATE_FLAGS, PUZZLE_FIELDS, RECIPE_FIELD } from "../../src/puzzles/declarations.ts";

Deno.test("the JSON writer keeps every declared field, in the declared order", () => {
  const filled = (fields) => Object.fromEntries(Object.keys(fields).reverse().map((f) => [f, 1]));
  for (const { name: kind, fields } of ALL_KINDS) {
    const puzzle = { ...filled(PUZZLE_FIELDS[kind]), kind, analysis: filled(fields.analysis) };
    const written = JSON.parse(stringifyPuzzle(puzzle));
    assert.deepEqual(Object.keys(written), Object.keys(PUZZLE_FIELDS[kind]));
    assert.deepEqual(Object.keys(written.analysis), Object.keys(fields.analysis));
  }
});

Deno.test("a recipe is read in each kind's own order, so that it is written back the same", () => {
  const read = Object.keys(RECIPE_FIELD.fields.options.fields);
  for (const { options } of ALL_KINDS) {
    assert.deepEqual(read.filter((name) => name in options), Object.keys(options));
  }
});

Deno.test("kinds that share an option agree on its flag and its stored form", () => {
  for (const { options } of ALL_KINDS) {
    for (const [name, option] of Object.entries(options)) {
      const flag = GENERATE_FLAGS.find((flag) => flag.name === name);
      for (const part of ["help", "read", "field"]) assert.equal(flag[part], option[part], name);
    }
  }
});

Deno.test("a value has a later version only when it uses a later field", () => {
  const field = objectOf({
    holes: since(2, listOf(WHOLE)),
    steps: listOf(objectOf({ row: WHOLE, depth: since(3, WHOLE) })),
  });
  assert.equal(versionUsed(field, { holes: [], steps: [{ row: 1 }] }), 1);
  assert.equal(versionUsed(field, { holes: [0], steps: [] }), 2);
  assert.equal(versionUsed(field, { steps: [{ row: 1 }, { row: 1, depth: 0 }] }), 3);
});

const { lightemall } = KINDS;

/** LightEmAll as it would be with two later options and a second generator. */
const later = {
  ...lightemall,
  options: {
    ...lightemall.options,
    depth: { ...SHARE, since: 2 },
    twisted: { ...SWITCH, since: 2 },
  },
  settle: ({ depth, twisted = false, ...rest }) => ({ twisted, depth, ...lightemall.settle(rest) }),
  generators: { ...lightemall.generators, 2: { generate: () => ({ madeBy: 2 }) } },
};

const draw = (options, generator) =>
  drawPuzzle(later, settleSet(later, { seed: 1, ...options }, generator), 0, new Workspace());

Deno.test("a later option that is not used changes no puzzle", () => {
  assert.deepEqual(draw({ twisted: false }), generate({ seed: 1 }));
});

Deno.test("a later option selects the later generator, and takes its place in the recipe", () => {
  const { madeBy, recipe } = draw({ depth: 0.5, twisted: true });
  assert.deepEqual([madeBy, recipe.generator], [2, 2]);
  assert.deepEqual(Object.keys(recipe.options).slice(-2), ["walls", "twisted"]);
  assert.equal(recipe.options.depth, 0.5);
});

Deno.test("a recipe's version selects its generator, or is refused", () => {
  assert.equal(draw({}, 2).madeBy, 2);
  assert.throws(() => draw({ depth: 0.5 }, 1), /its options need generator 2/);
  const { recipe } = generate({ seed: 1 });
  assert.throws(() => remake({ ...recipe, generator: 99 }), /generator 99: this gridpress has/);
});
