// A stored plan gives the same puzzles for ever. Its golden files are never written again.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { workspace } from "../cli/harness.ts";
import { GOLDEN, outputOf } from "../golden.ts";

const PLANS = `${GOLDEN[2]}/plans`;

for (const name of ["book", "worksheets", "site", "dataset"]) {
  Deno.test(`${name}.toml gives the same puzzles as ever`, async () => {
    using here = workspace();
    await outputOf(PLANS, ["build", `${name}.toml`, "--out-dir", here.dir]);
    const stored = readdirSync(`${PLANS}/${name}`, { recursive: true })
      .filter((path) => path.endsWith(".jsonl"));
    assert.ok(stored.includes("puzzles.jsonl"));
    for (const path of stored) {
      assert.equal(here.read(path), Deno.readTextFileSync(`${PLANS}/${name}/${path}`), path);
    }
  });
}
