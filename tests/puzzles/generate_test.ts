import assert from "node:assert/strict";
import { check, generate, generateSet, remake, scramble } from "../../mod.ts";

for (const kind of ["lightemall", "ricochet"]) {
  Deno.test(`a ${kind} depends on its index, not on the count or the start`, () => {
    const whole = [...generateSet({ kind, seed: "s", count: 6 })];
    assert.deepEqual([...generateSet({ kind, seed: "s", start: 4, count: 2 })], whole.slice(4));
    assert.deepEqual(generate({ kind, seed: "s", index: 3 }), whole[3]);
    assert.deepEqual(whole.map(({ id }) => id.split("-")[1]), ["0", "1", "2", "3", "4", "5"]);
  });

  Deno.test(`a ${kind} is made again from its recipe, scrambles and a drawn seed included`, () => {
    const puzzle = scramble(scramble(generate({ kind }), { seed: "a" }));
    assert.deepEqual(remake(JSON.parse(JSON.stringify(puzzle.recipe))), puzzle);
    assert.equal(check(puzzle, { requireSolution: true, optimal: true }).outcome, "pass");
  });

  Deno.test(`a ${kind} for publishing is the same puzzle, with no key and no trace of the seed`, () => {
    const { solution, recipe, ...rest } = generate({ kind, seed: "top secret" });
    assert.ok(solution && recipe);
    assert.deepEqual(generate({ kind, seed: "top secret", solution: false }), rest);
    assert.doesNotMatch(JSON.stringify(rest), /secret/);
  });
}

Deno.test("ids differ with the seed and with the options, so sets can be merged", () => {
  const ids = [{ seed: 1 }, { seed: 2 }, { seed: 1, size: 9 }, { seed: 1, wrap: true }]
    .map((options) => generate(options).id);
  assert.equal(new Set(ids).size, 4);
});

Deno.test("a default that is spelt out changes nothing", () => {
  assert.deepEqual(
    generate({ kind: "lightemall", width: 6, height: 6, layout: "random", wrap: false, seed: "1" }),
    generate({ size: 6, seed: 1 }),
  );
});

Deno.test("solved leaves the tiles as the key has them", () => {
  const { tiles, solution } = generate({ seed: 1, solved: true });
  assert.deepEqual(tiles, solution.tiles);
  assert.deepEqual(solution, generate({ seed: 1 }).solution);
});

Deno.test("a scramble keeps a LightEmAll's id, and gives a Ricochet a new one", () => {
  const [wires, robots] = [generate({ seed: 1 }), generate({ kind: "ricochet", seed: 1 })];
  assert.equal(scramble(wires, { seed: 1 }).id, wires.id);
  assert.notEqual(scramble(robots, { seed: 1 }).id, robots.id);
  assert.deepEqual(scramble({ ...robots, meta: [1] }, { seed: 1 }).meta, [1]);
});

Deno.test("an option that does not apply is an error", () => {
  for (
    const [options, message] of [
      [{ robots: 2 }, /--robots .* only to --kind ricochet/],
      [{ kind: "ricochet", layout: "fractal" }, /--layout .* only to --kind lightemall/],
      [{ kind: "ricochet", solved: true }, /--solved/],
      [{ dificulty: "easy" }, /did you mean "difficulty"/],
      [{ kind: "ricochett" }, /did you mean "ricochet"/],
      [{ index: -1 }, /index -1/],
    ]
  ) assert.throws(() => generate(options), { name: "InputError", message });
});

Deno.test("a recipe from a later generator is refused", () => {
  assert.throws(() => remake({ ...generate().recipe, generator: 99 }), /generator 99/);
});

Deno.test("leaving out the analysis changes nothing else", () => {
  const options = { kind: "ricochet", seed: 1 };
  const { analysis, ...rest } = generate(options);
  assert.ok(analysis.optimal > 0);
  assert.deepEqual(generate({ ...options, analysis: false }), rest);
});
