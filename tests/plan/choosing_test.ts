import assert from "node:assert/strict";
import {
  buildPlan,
  check,
  convert,
  GaveUpError,
  generateSet,
  remake,
  UnsolvableError,
} from "../../mod.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { carryOut } from "../../src/plan/build.ts";
import { readPlan } from "../../src/plan/plan.ts";
import { idsOf, naiveForm, puzzlesOf, section, textOf } from "./plans.ts";

const SEED = 'seed = "one"\n';
const WIRES = { count: 7, size: [5, 6, 7], difficulty: "easy" };
const ROBOTS = { count: 4, kind: "ricochet", size: "7x6", moves: "3-7" };
const BOTH = section(WIRES) + section(ROBOTS);

const changedPlaces = (a, b) => [...a.keys()].filter((at) => a[at] !== b[at]).map((at) => at + 1);

Deno.test("lists are spread in equal runs, each rising, and every recipe makes its puzzle", async () => {
  const puzzles = await puzzlesOf(SEED + BOTH);
  assert.deepEqual(puzzles.map(({ width }) => width), [5, 5, 5, 6, 6, 7, 7, 7, 7, 7, 7]);
  for (const [from, to] of [[0, 3], [3, 5], [5, 7], [7, 11]]) {
    const efforts = puzzles.slice(from, to).map(({ analysis }) =>
      analysis.score ?? analysis.optimal
    );
    assert.deepEqual(efforts, efforts.toSorted((a, b) => a - b));
  }
  for (const puzzle of puzzles) {
    assert.equal(convert(remake(puzzle.recipe), "json").text, convert(puzzle, "json").text);
    assert.equal(check(puzzle, { optimal: true, requireSolution: true }).outcome, "pass");
  }
});

Deno.test("two lists of different lengths are each spread over the whole section", async () => {
  const puzzles = await puzzlesOf(
    SEED + section({ count: 6, size: [5, 6, 7], difficulty: ["easy", "medium"] }),
  );
  assert.deepEqual(
    puzzles.map(({ width, analysis }) => `${width} ${analysis.difficulty}`),
    ["5 easy", "5 easy", "6 easy", "6 medium", "7 medium", "7 medium"],
  );
});

Deno.test("rounds take one from each section in turn, until each runs out", async () => {
  const ids = await idsOf(SEED + BOTH);
  assert.deepEqual(
    await idsOf(`${SEED}order = "rounds"\n${BOTH}`),
    [0, 7, 1, 8, 2, 9, 3, 10, 4, 5, 6].map((at) => ids[at]),
  );
});

Deno.test("titles, language and other sections change no puzzle of a section", async () => {
  const robots = (await idsOf(SEED + BOTH)).slice(7);
  for (
    const plan of [
      `title = "Other"\nlanguage = "de"\n${section(WIRES)}${section({ title: "New", ...ROBOTS })}`,
      section({ ...WIRES, count: 9, size: 8 }) + section(ROBOTS),
      section({ ...ROBOTS, moves: 3 }) + BOTH,
      section(ROBOTS),
    ]
  ) assert.deepEqual((await idsOf(SEED + plan)).slice(-4), robots, plan);
  assert.notDeepEqual((await idsOf(`seed = 2\n${BOTH}`)).slice(7), robots);
});

Deno.test("a section that asks for the same as another does not depend on its count", async () => {
  const lastOf = async (count) =>
    (await idsOf(SEED + section({ ...WIRES, count }) + section(WIRES))).slice(-7);
  assert.deepEqual(await lastOf(3), await lastOf(12));
});

Deno.test("replace changes that puzzle alone, and naming it twice draws twice", async () => {
  const withReplaced = (...numbers) => idsOf(`${SEED}replace = [${numbers}]\n${BOTH}`);
  const [none, once, twice] = [
    await withReplaced(),
    await withReplaced(2),
    await withReplaced(2, 2),
  ];
  assert.deepEqual(changedPlaces(none, once), [2]);
  assert.deepEqual(changedPlaces(once, twice), [2]);
  assert.notEqual(twice[1], none[1]);
  assert.deepEqual(changedPlaces(once, await withReplaced(1, 9, 2)), [1, 9]);
});

Deno.test("a replacement has its place's options, and keeps its run rising", async () => {
  const plan = `${SEED}replace = [2, 5]\n${section({ count: 6, size: 7, difficulty: "medium" })}`;
  const scores = (await puzzlesOf(plan)).map(({ width, analysis }) => {
    assert.deepEqual([width, analysis.difficulty], [7, "medium"]);
    return analysis.score;
  });
  assert.deepEqual(scores, scores.toSorted((a, b) => a - b));
});

Deno.test("no puzzle is another, a guest or an excluded one, turned or mirrored", async () => {
  const others = [...generateSet({ size: 3, seed: "others", count: 12 })];
  const files = {
    "old.json": convert(others.slice(0, 8), "json").text,
    "mine.net": convert(others.slice(8), "net").text,
  };
  const puzzles = await puzzlesOf(
    `${SEED}exclude = ["old.json"]\n${section({ count: 5, size: 3 }).repeat(2)}${
      section({ files: ["mine.net"] })
    }`,
    { files },
  );
  const drawn = puzzles.slice(0, 10).map(naiveForm);
  const known = others.map(naiveForm);
  assert.equal(new Set(drawn).size, 10);
  assert.deepEqual(drawn.filter((form) => known.includes(form)), []);
  assert.deepEqual(puzzles.slice(10).map(naiveForm), known.slice(8));
  assert.ok(puzzles.every(({ solution }) => solution), "a guest gets its key");
});

Deno.test("a section that cannot be filled says how many there are", async () => {
  const all = new Set([...generateSet({ size: 3, seed: 1, count: 2000 })].map(naiveForm));
  await assert.rejects(
    buildPlan(SEED + section({ title: "Tiny", count: 100, size: 3 })),
    (error) =>
      error instanceof GaveUpError &&
      error.message.includes(`section 1 ("Tiny"): found ${all.size} of its 100`),
  );
});

Deno.test("a guest keeps its meta to the letter, loses a wrong key, and must have a solution", async () => {
  const [puzzle] = generateSet({ size: 4, seed: 1, count: 1 });
  const meta = '"meta":{"n":1.0}';
  const wrong = JSON.stringify({
    ...puzzle,
    solution: { ...puzzle.solution, tiles: puzzle.tiles },
  });
  const plan = SEED + section({ files: ["mine.json"] });
  const built = await buildPlan(plan, { files: { "mine.json": wrong.replace(/}$/, `,${meta}}`) } });
  assert.ok(textOf(built, "puzzles.jsonl").includes(meta));
  assert.deepEqual(
    JSON.parse(textOf(built, "puzzles.jsonl")).solution.tiles,
    puzzle.solution.tiles,
  );
  assert.match(built.warnings[0], /puzzle 1 .* of mine.json: the stored key does not win/);
  await assert.rejects(buildPlan(plan, { files: { "mine.json": "2x2:1111" } }), UnsolvableError);
});

Deno.test("a section that cannot be filled is given up after few draws, whatever its count", async () => {
  const workspace = new Workspace();
  let draws = 0;
  const host = {
    async *run(task, items, settings) {
      draws += items.length;
      yield items.map((item) => task.run(item, settings, workspace));
    },
  };
  const plan = await readPlan(SEED + section({ count: 200_000, size: 3 }), host);
  await assert.rejects(carryOut(plan, host), GaveUpError);
  assert.ok(draws < 5000, `${draws} draws`);
});
