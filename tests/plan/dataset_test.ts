import assert from "node:assert/strict";
import { buildPlan, generate } from "../../mod.ts";
import { ALL_MAKERS } from "../../src/kinds/lists/makers.ts";
import { illustrate } from "../../src/print/illustration.ts";
import { section, textOf } from "./plans.ts";

Deno.test("the card lists each split that Hugging Face would take, and never the seed", async () => {
  const built = await buildPlan(
    `seed = "secret"\ntitle = "a: <b>\\n---"\n${section({ count: 4, size: 4 })}
    [dataset]\nsplits = { a-b = 0.25, a_b = 0.25, all = 0.499, none = 0.001 }`,
  );
  const card = textOf(built, "README.md");
  assert.deepEqual(
    [...card.matchAll(/split: "(.*)"\n +path: "(.*)"/g)].map((match) => match.slice(1)),
    [["a_b_", "a-b.jsonl"], ["a_b", "a_b.jsonl"], ["all_", "all.jsonl"]],
  );
  assert.deepEqual(
    built.warnings.map((warning) => warning.match(/^([\w-]+).*Hugging Face refuses/)[1]),
    ["a-b", "all", "none"],
  );
  assert.deepEqual(
    [...card.matchAll(/- name: (\w+)/g)].map(([, name]) => name),
    Object.keys(JSON.parse(textOf(built, "a_b.jsonl"))),
  );
  assert.equal(card.match(/^---$/gm).length, 2);
  assert.doesNotMatch(card, /secret/);
});

Deno.test("a picture's prompt leaves the board to it, and the picture does not show the key", () => {
  for (const { name: kind, unscramble } of ALL_MAKERS) {
    const puzzle = generate({ kind, size: 6, seed: 1, walls: 0.2 });
    const { svg, prompt } = illustrate(puzzle);
    assert.match(prompt, /The picture shows .* wall.*<answer>/s);
    assert.doesNotMatch(prompt, /\([1-5],\d\)|^\S( \S){5}$/m);
    assert.equal(illustrate({ ...puzzle, solution: undefined }).svg, svg);
    if (!unscramble) continue;
    const solved = generate({ kind, size: 6, seed: 1, solved: true });
    assert.notEqual(illustrate(solved).svg, illustrate({ ...solved, solution: undefined }).svg);
  }
});
